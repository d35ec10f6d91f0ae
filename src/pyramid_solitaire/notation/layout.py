"""Stage 4: a deal's cards are put in their places, each pile from its top, though they may not be sound."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, takewhile
from typing import NamedTuple

from ..game import MalformedError, Rules, deal
from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT, STOCK_SIZE
from ..game.rules import reserve_shape, stock_size
from ..game.validity import reserve_faults
from .errors import Fault, counted, quoted, refusal, unreadable
from .fields import (
    APEX_FIRST,
    BASE_FIRST,
    LONGEST_FAULTY_ROW,
    PILES,
    PYRAMIDS,
    Field,
    cards_in,
    has_gaps,
    says_backwards,
    triangle,
)
from .finding import deal_id_in
from .links import rules_in
from .reading import Order, from_the_apex
from .splitting import SETTING_LIKE
from .tokens import GONE, UNSEEN, Token, count_cards, sizes, tokens_of

_MOST_FAULTY_ROWS = 3
_WRAP_SLACK = 2
"""How far lines wrapped to one width can differ in cards, since a ten may be wider than the rest."""
_GAPS = "write -- for a card that is gone"


class Request(NamedTuple):
    """What the caller says of every deal in a source."""

    rules: Rules | str | None
    switches: Mapping[str, object]
    unseen: bool = False
    """Whether unseen stock cards are acceptable."""
    order: Order = Order()

    def rules_for(self, own: Rules | None) -> Rules:
        return Rules.of((own or "standard") if self.rules is None else self.rules, **self.switches)


@dataclass
class Layout:
    line: int
    """The first line of its cards."""
    given: defaultdict[str, list[Field]] = field(default_factory=lambda: defaultdict(list))
    """Its fields by name, with unlabelled cards under the label above them."""
    rules: Rules = field(default_factory=Rules)
    """Those under which the cards lie as they do."""
    wanted: Rules = field(default_factory=Rules)
    """Those to play on under."""
    id: str | None = None
    pyramid: list[Token] = field(default_factory=list)
    stock: list[Token] | None = None
    """None when nothing was said of it, which is not the same as an empty one."""
    stock_line: int | None = None
    """Where the stock begins, if it is set apart from the pyramid."""
    reserve: list[list[Token]] | None = None
    """If None, it is dealt from the stock."""
    waste: list[Token] = field(default_factory=list)
    in_progress: bool = False
    """Whether anything shows that play has begun. If not, all 52 cards are due."""
    backwards: dict[str, bool] = field(default_factory=dict)
    """By part, such as "stock": whether its top, or apex, was given last. Absent where nothing shows."""
    assumed: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    is_misshapen: bool = False
    """Whether a fault has put cards out of their places, so that more checks of places would mislead."""
    crowded: int | None = None
    """The index of a fault that a row or pile has too many cards, which accounts for any repeats."""

    @property
    def cards(self) -> list[Token]:
        return [*self.pyramid, *chain(*self.reserve or ()), *(self.stock or ()), *self.waste]

    def fault(self, line: int, message: str, *, ambiguous: bool = False) -> None:
        self.faults.append(Fault(line, message, ambiguous))

    def misshapen(self, line: int, message: str, cards: Sequence[Token] = (), size: int = 0) -> None:
        """A fault, unless `cards` exceed `size` only by text that is no card, and so a fault already."""
        self.is_misshapen = True
        if len(cards) > size:
            if count_cards(cards) <= size:
                return
            self.crowded = len(self.faults)
        self.fault(line, message)

    def settled(self, cards: Sequence[Token], size: int) -> list[Token]:
        """Reads each ``10`` in a run of ranks as one card or two, to make `size` cards if that can be."""
        if size == len(cards) or size not in sizes(cards):
            return list(cards)
        doubtful = [index for index, card in enumerate(cards) if card.may_split]
        if size != sizes(cards)[-1]:
            self.fault(
                cards[doubtful[0]].line,
                f"'10' comes {len(doubtful)} times, as a ten and as an Ace then a ten, "
                "and the length does not tell which is which; write T for ten and A for Ace",
                ambiguous=True,
            )
        split = doubtful[: size - len(cards)]
        return [part for at, card in enumerate(cards) for part in (card.halves() if at in split else [card])]

    def refuse_doubtful_tens(self, cards: Sequence[Token]) -> bool:
        """For runs of ranks whose length is not known. Says whether there were any."""
        for card in (doubtful := [card for card in cards if card.may_split]):
            message = f"'{card.text}' may be one card, or an Ace and another; write A, T, J, Q and K"
            self.fault(card.line, message, ambiguous=True)
        return bool(doubtful)


def laid_out(fields: list[Field], request: Request) -> Layout:
    """Raises UnreadableError if there is no pyramid. Other faults are left in the layout."""
    layout = Layout(fields[0].line)
    given = _sort(fields, layout)
    own_rules = _take_settings(layout)
    if given["fault"] or given["doubt"]:
        found = given["fault"] + given["doubt"]
        raise unreadable(Fault(each.line, each.text, each.name == "doubt") for each in found)
    if not (rows := given["pyramid"]):
        message = "there is no pyramid for this line to belong to; put it straight above the cards"
        raise unreadable(layout.faults or [Fault(layout.line, message)])
    layout.line = rows[0].line
    if len(fields) == 1 and re.fullmatch(r"\d{1,16}", number := rows[0].text.strip()):
        raise refusal(
            layout.line, f"{number} is a number, not cards; if it is a deal's ID, write Deal {number}"
        )
    layout.waste = cards_in(given["waste"])
    layout.in_progress = any(given[name] for name in ("waste", "removed", "redeals_left"))
    layout.in_progress |= has_gaps(cards_in(rows))
    rest = _take_wrapped(rows, layout) if _is_wrapped(rows) else _take_rows(rows, layout)
    if layout.in_progress and len(rest) > 1 and not layout.is_misshapen:
        message = "these lines may be the stock, or the stock and the waste; label them 'stock:' and 'waste:'"
        layout.fault(rest[0].line, message, ambiguous=True)
    if given["stock"]:
        layout.stock, layout.stock_line = cards_in(given["stock"]), given["stock"][0].line
    has_deck = any(each.name == "deck" for each in fields)
    if layout.id and has_deck and [card.name for card in layout.cards] != list(deal(layout.id).deck):
        layout.fault(layout.line, f"the deck is not that of deal {layout.id}; give only one", ambiguous=True)
    _hide(cards_in(given["unseen"]), layout)

    layout.rules = layout.wanted = request.rules_for(own_rules)
    has_piles = bool(cards_in(given["reserve"]))
    if own_rules and (layout.in_progress or has_piles):  # Such cards are checked by their own rules first.
        layout.rules = Rules.of(
            own_rules, reserve=own_rules.reserve or (layout.wanted.reserve if has_piles else 0)
        )
    if given["reserve"]:
        _take_reserve(given["reserve"], layout)
    _turn_round(layout, request.order)
    if not (layout.is_misshapen and layout.stock_line is None):
        _complete_stock(layout, request.unseen)
    return layout


def _sort(fields: list[Field], layout: Layout) -> defaultdict[str, list[Field]]:
    given, section = layout.given, "pyramid"
    has_cards = any(each.name in (*PYRAMIDS, *PILES) for each in fields)
    for each in fields:
        if each.name == "prose":
            is_half_cards = 2 * count_cards(each.cards) >= len(each.cards) > 0
            is_above_the_cards = has_cards and section == "pyramid" and not given["pyramid"]
            if is_above_the_cards and not SETTING_LIKE.search(each.text):
                given["title"].append(each)
                continue
            if not (given["pyramid"] and is_half_cards and ":" not in each.text):  # Or else a faulty row.
                advice = "give cards, 'stock:', 'waste:', 'redeals left:' or a # comment"
                layout.fault(each.line, f"{quoted(each.text)} is not understood; {advice}")
                continue
        elif each.name not in (*PYRAMIDS, *PILES):
            given[each.name].append(each)
            continue
        elif each.name == "deck":
            section = "stock" if given["pyramid"] else "pyramid"
        elif each.name != "cards":
            section = each.name
        if each.backwards is not None:
            layout.backwards[section] = each.backwards
        if each.backwards and each.name == "deck" and section == "pyramid":
            message = "this order may be the pyramid's, the stock's or the deck's; label those apart"
            layout.fault(each.line, message, ambiguous=True)
        if each.cards or section != "pyramid":
            given[section].append(each)
    return given


def _take_settings(layout: Layout) -> Rules | None:
    """Returns the deal's own rules. A deal's ID gives its cards, too."""
    given, rules = layout.given, None
    for name, parts in (("stock_order", ("stock", "waste")), ("pyramid_order", ("pyramid",))):
        for each in given[name]:
            if (backwards := says_backwards(each.text)) is None:
                advice = "write top-first or top-last, apex-first or base-first"
                layout.fault(each.line, f"{quoted(each.text)} is no order; {advice}")
            layout.backwards = dict.fromkeys(parts, bool(backwards)) | layout.backwards
    for each in (*given["deal"], *given["rules"]):
        try:
            if each.name == "rules":
                rules = rules_in(each.text, rules or Rules())
                continue
            numbered = deal(deal_id_in(each.text) or each.text)
        except MalformedError as error:
            layout.fault(each.line, str(error))
            continue
        given["pyramid"] = given["pyramid"] or [Field("cards", each.line, " ".join(numbered.deck))]
        layout.id, rules, layout.backwards = numbered.id, numbered.rules, {"pyramid": False, "stock": False}
    return rules


def _is_wrapped(lines: list[Field]) -> bool:
    """Whether the pyramid is given in deck order, on one line or on lines of one width, and not as rows."""
    widths: list[int] = []
    for line in lines:
        if sum(widths) < PYRAMID_SIZE:
            widths.append(len(line.cards))
    *full, last = widths
    if not full:
        return True
    slack = _WRAP_SLACK if min(full) > ROW_COUNT else 0
    is_start_of_rows = widths in ([1, 2], [ROW_COUNT, ROW_COUNT - 1])
    return max(full) - min(full) <= slack and last <= max(full) + slack and not is_start_of_rows


def _take_wrapped(lines: list[Field], layout: Layout) -> list[Field]:
    """Takes the pyramid, and the stock if it follows with no label. Returns the lines that hold that."""
    cards = cards_in(lines)
    if layout.given["stock"] or len(cards) <= PYRAMID_SIZE:
        layout.pyramid = cards = layout.settled(cards, PYRAMID_SIZE)
        if len(cards) != PYRAMID_SIZE and layout.given["stock"]:
            message = f"the pyramid has {counted(len(cards))}, not {PYRAMID_SIZE}"
            layout.misshapen(layout.line, message, cards, PYRAMID_SIZE)
        elif len(cards) != PYRAMID_SIZE:
            _miscounted(layout)
        return []
    if layout.in_progress:
        layout.refuse_doubtful_tens(cards[:PYRAMID_SIZE])
    else:
        cards = layout.settled(cards, DECK_SIZE)
    layout.pyramid, layout.stock = cards[:PYRAMID_SIZE], cards[PYRAMID_SIZE:]
    ends = accumulate(len(line.cards) for line in lines)
    rest = [line for line, end in zip(lines, ends, strict=True) if end > PYRAMID_SIZE]
    if len(lines[0].cards) == PYRAMID_SIZE:
        layout.stock_line = rest[0].line
    return rest


def _miscounted(layout: Layout) -> None:
    message = f"{counted(len(layout.cards))} given, but a deck has {DECK_SIZE}"
    layout.misshapen(layout.line, message, layout.cards, DECK_SIZE)


def _take_rows(lines: list[Field], layout: Layout) -> list[Field]:
    """Takes the pyramid, and the stock if it follows with no label. Returns the lines that hold that."""
    rows = list(takewhile(lambda line: len(line.cards) <= LONGEST_FAULTY_ROW, lines[:ROW_COUNT])) or lines
    rest = lines[len(rows) :]
    lengths = triangle(rows, _MOST_FAULTY_ROWS) if len(rows) == ROW_COUNT else None
    if lengths is None:
        layout.pyramid = cards_in(rows)
        layout.misshapen(layout.line, _shape_message([len(row.cards) for row in rows]))
    else:
        if lengths == BASE_FIRST and not layout.backwards.get("pyramid"):
            layout.notes.append("The first line was taken as the base row, and the seventh as the apex.")
        may_have_gaps = layout.in_progress or len(rows[lengths.index(ROW_COUNT)].cards) < ROW_COUNT
        for length, row in sorted(zip(lengths, rows, strict=True), key=lambda pair: pair[0]):
            layout.pyramid += (cards := layout.settled(row.cards, length))
            if len(cards) != length:
                advice = f"; {_GAPS}" * (may_have_gaps and len(cards) < length)
                message = f"row {length} has {counted(len(cards))}, not {length}{advice}"
                layout.misshapen(row.line, message, cards, length)
    layout.backwards["pyramid"] = False
    if rest and layout.given["stock"]:
        if not layout.is_misshapen:
            layout.misshapen(rest[0].line, "these cards are after the pyramid's rows but in no pile")
        layout.pyramid += cards_in(rest)
    elif rest:
        layout.stock, layout.stock_line = cards_in(rest), rest[0].line
    return rest


def _shape_message(lengths: list[int]) -> str:
    absent = [str(length) for length in APEX_FIRST if length not in lengths]
    if absent and len(absent) + len(lengths) == ROW_COUNT:
        rows = f"row {absent[0]} is" if len(absent) == 1 else f"rows {', '.join(absent)} are"
        return f"{rows} missing; give all {ROW_COUNT} rows, and {_GAPS}"
    return (
        f"the lines hold {', '.join(map(str, lengths))} cards, but a pyramid's rows hold 1 up to "
        f"{ROW_COUNT}, or {ROW_COUNT} down to 1, and the stock comes after them; {_GAPS}"
    )


def _hide(unseen: list[Token], layout: Layout) -> None:
    """Our own JSON fills the unseen cards in, and lists them."""
    stock = layout.stock or []
    names = [card.name for card in stock]
    for card in unseen:
        if card.name in names:
            stock[names.index(card.name)] = Token("??", card.line, UNSEEN)
        else:
            layout.fault(card.line, f"{quoted(card.text)} is listed as unseen, but is not in the stock")


def _take_reserve(lines: list[Field], layout: Layout) -> None:
    """Lines, slashes, bars, semicolons and brackets all set piles apart."""
    groups: list[list[Token]] = []
    for line in lines:
        groups += filter(None, (tokens_of(part, line.line) for part in re.split(r"[/|;\])}]", line.text)))
    count, depth = reserve_shape(layout.rules)
    layout.in_progress |= has_gaps(chain(*groups))
    layout.refuse_doubtful_tens(list(chain(*groups)))
    if len(groups) == 1 and (depth == 1 or len(groups[0]) == count):
        groups = [[card] for card in groups[0]]
    elif [len(group) for group in groups] == [count] * depth:
        groups = [list(pile[::-1]) for pile in zip(*groups, strict=True)]
        layout.notes.append("The reserve was read as rows, with the last row on top.")
    elif depth > 1 and "reserve" not in layout.backwards:
        layout.notes.append("Each pile of the reserve was read from its top card.")
    step = -1 if layout.backwards.get("reserve") else 1
    layout.reserve = [[card for card in group[::step] if card.rank != GONE] for group in groups]
    advice = (
        "put / between piles, and -- for an empty one" if count else "choose rules with one, such as giza"
    )
    for message in reserve_faults([len(pile) for pile in layout.reserve], layout.rules):
        layout.misshapen(lines[0].line, f"{message}; {advice}")
    # With no stock there is no waste to show that play has begun, and a short pile has to.
    layout.in_progress |= not stock_size(layout.rules) and any(len(pile) < depth for pile in layout.reserve)


def _turn_round(layout: Layout, order: Order) -> None:
    """Puts every part top first. Where the text shows no order, the caller's is assumed."""
    orders = {"pyramid": order.pyramid, "stock": order.stock, "waste": order.stock}
    layout.assumed |= {part: each for part, each in orders.items() if part not in layout.backwards}
    backwards = {part: each in ("base-first", "top-last") for part, each in orders.items()} | layout.backwards
    if layout.stock and not layout.in_progress:
        size = STOCK_SIZE if layout.reserve is None else stock_size(layout.rules)
        layout.stock = layout.settled(layout.stock, size)
    if backwards["pyramid"] and len(layout.pyramid) == PYRAMID_SIZE:
        layout.pyramid = from_the_apex(layout.pyramid)
    for part, pile in (("stock", layout.stock), ("waste", layout.waste)):
        if pile and backwards[part]:
            pile.reverse()


def _complete_stock(layout: Layout, may_be_unseen: bool) -> None:
    """Decides what it means that the stock, or a part of it, was not given."""
    size, stock = stock_size(layout.rules), layout.stock
    last_line = max(card.line for card in layout.cards)
    if layout.rules.reserve and layout.reserve is None:
        # The reserve is then the first of the cards that follow the pyramid.
        is_untouched = len(layout.cards) == DECK_SIZE and not layout.waste and not has_gaps(layout.pyramid)
        if stock and len(stock) == STOCK_SIZE - size and not layout.in_progress:
            stock += [Token("", last_line, UNSEEN)] * size
        elif not is_untouched and (layout.in_progress or len(stock or ()) <= size):
            layout.misshapen(last_line, "these rules have a reserve; give it on a 'reserve:' line")
            return
        size = STOCK_SIZE
    if stock is None:
        if not layout.in_progress:
            layout.stock = [Token("", last_line, UNSEEN)] * size
        elif len(layout.waste) == size:
            layout.stock = []
        else:
            message = "the stock may be empty or unseen; add a 'stock:' line, with ?? for each unseen card"
            layout.fault(last_line, message, ambiguous=True)
    elif len(stock) != size and not layout.in_progress:
        if layout.stock_line is None:
            _miscounted(layout)
        # One card short is more likely a card skipped than the last one unseen.
        elif may_be_unseen and len(stock) < size - 1:
            unseen = size - len(stock)
            layout.notes.append(f"The stock's other {unseen} cards were taken as unseen, below those given.")
            stock += [Token("??", last_line, UNSEEN)] * unseen
        else:
            advice = " (write ?? for an unseen card; in a game in progress, add a 'waste:' line)"
            message = f"the stock has {counted(len(stock))}, not {size}{advice * (len(stock) < size)}"
            layout.misshapen(layout.stock_line, message, stock, size)
