"""From a draft to a reading, or to one error that lists every fault, each slip once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from ..game import UNLIMITED, Card, MalformedError, Position, Rules
from ..game.cards import FAMILIES, KING, PACK, PAIR_TOTAL, RANKS, SUITS, rank_name
from ..game.history import position_of
from ..game.places import DECK_SIZE, PYRAMID_SIZE, STOCK_SIZE
from ..game.position import opening
from ..game.rules import MAX_REDEALS, is_redeals, reserve_shape, stock_size
from ..game.validity import balance_faults, cover_faults, reserve_faults
from .draft import Draft
from .errors import Fault, counted, listed, quoted, unreadable
from .reading import Order, Reading, from_the_apex
from .tokens import GONE, JUNK, UNSEEN, Token

_ACE = 1
_MOST_MISSING_LISTED = 24
_GROUPS = (*((low, PAIR_TOTAL - low) for low in FAMILIES), (KING,))
"""The ranks that leave the table together."""


class Request(NamedTuple):
    """What the caller says of every deal in a source."""

    rules: Rules | str | None
    switches: Mapping[str, object]
    unseen: bool = False
    """Whether unseen stock cards are acceptable."""
    order: Order = Order()

    def rules_for(self, own: Rules | None) -> Rules:
        return Rules.of((own or "standard") if self.rules is None else self.rules, **self.switches)


def checked(draft: Draft, request: Request) -> Reading:
    """Raises UnreadableError."""
    wanted = request.rules_for(draft.rules)
    # Cards that lie as the deal's own rules left them are checked by those, and then carry over to others.
    rules = draft.rules if draft.rules and (draft.in_progress or draft.reserve) else wanted
    if draft.reserve and not rules.reserve:
        rules = Rules.of(rules, reserve=wanted.reserve)
    _arrange_reserve(draft, rules)
    assumed = _arrange(draft, rules, request)
    _check_cards(draft)
    redeals_left = _redeals_left(draft, rules)
    if not draft.is_misshapen:
        _check_places(draft, rules)
    hidden = [token for token in draft.stock or () if token.rank == UNSEEN]
    if hidden and not request.unseen and not draft.is_misshapen:
        what = "some stock cards are unseen" if hidden[0].text else "there is no stock"
        message = (
            f"{what}, and solving needs every card; for the best move without them, use `pyramid advise`"
        )
        draft.fault(hidden[0].line, message)
    ranks = _unseen_ranks(draft, hidden) if hidden and not draft.faults else []
    if draft.faults:
        raise unreadable(draft.faults)
    position, unseen, suits = _position(draft, ranks, redeals_left, rules)
    try:
        position = position_of(position, wanted)
    except MalformedError as error:
        raise unreadable([Fault(draft.line, str(error))]) from None
    if not unseen.issubset(position.stock):
        raise unreadable([Fault(draft.line, "the reserve lies face up, so give its cards")])
    notes = (*draft.notes, *unused_note(draft.unused))
    return Reading(
        position, suits, unseen, draft.id, draft.line, draft.label, draft.title, notes=notes, assumed=assumed
    )


def unused_note(unused: Sequence[str]) -> tuple[str, ...]:
    return (f"Not used: {listed(unused)}.",) if unused else ()


def _arrange_reserve(draft: Draft, rules: Rules) -> None:
    """Makes piles, top card first, of the groups that were given."""
    if draft.reserve is None:
        return
    groups, (count, depth) = draft.reserve, reserve_shape(rules)
    draft.in_progress |= any(token.rank == GONE for token in chain(*groups))
    draft.refuse_doubtful_tens(list(chain(*groups)))
    if len(groups) == 1 and (depth == 1 or len(groups[0]) == count):
        groups = [[token] for token in groups[0]]
    elif [len(group) for group in groups] == [count] * depth:
        groups = [list(pile[::-1]) for pile in zip(*groups, strict=True)]
        draft.notes.append("The reserve was read as rows, with the last row on top.")
    step = -1 if draft.backwards.get("reserve") else 1
    draft.reserve = [[token for token in group[::step] if token.rank != GONE] for group in groups]
    for message in reserve_faults([len(pile) for pile in draft.reserve], rules):
        advice = (
            "put / between piles, and -- for an empty one" if count else "choose rules with one, such as giza"
        )
        draft.misshapen(draft.reserve_line, f"{message}; {advice}")
    # With no stock there is no waste to show that play has begun, and a short pile has to.
    draft.in_progress |= not stock_size(rules) and any(len(pile) < depth for pile in draft.reserve)


def _arrange(draft: Draft, rules: Rules, request: Request) -> dict[str, str]:
    """Puts every part top first, and completes the stock. Returns the orders that were assumed."""
    orders = {"pyramid": request.order.pyramid, "stock": request.order.stock, "waste": request.order.stock}
    backwards = {
        part: order in ("base-first", "top-last") for part, order in orders.items()
    } | draft.backwards
    if draft.stock and not draft.in_progress:
        draft.stock = draft.settled(draft.stock, STOCK_SIZE if draft.reserve is None else stock_size(rules))
    if backwards["pyramid"] and len(draft.pyramid) == PYRAMID_SIZE:
        draft.pyramid = from_the_apex(draft.pyramid)
    for part, pile in (("stock", draft.stock), ("waste", draft.waste)):
        if pile and backwards[part]:
            pile.reverse()
    if draft.pyramid and not (draft.is_misshapen and draft.stock_line is None):
        _complete_stock(draft, rules, request.unseen)
    return {part: order for part, order in orders.items() if part not in draft.backwards}


def _complete_stock(draft: Draft, rules: Rules, may_be_unseen: bool) -> None:
    """Decides what it means that the stock, or a part of it, was not given."""
    size, stock = stock_size(rules), draft.stock
    last_line = max(token.line for token in draft.cards)
    if rules.reserve and draft.reserve is None:
        # The reserve is then the first of the cards that follow the pyramid.
        is_whole = len(draft.cards) == DECK_SIZE and not draft.waste
        is_untouched = is_whole and all(token.rank != GONE for token in draft.pyramid)
        is_reserve_alone = len(stock or ()) == STOCK_SIZE - size and not draft.in_progress
        if is_reserve_alone and stock:
            stock += [Token("", last_line, UNSEEN)] * size
        elif not is_untouched and (draft.in_progress or len(stock or ()) <= size):
            draft.misshapen(last_line, "these rules have a reserve; give it on a 'reserve:' line")
            return
        size = STOCK_SIZE
    if stock is None:
        if not draft.in_progress:
            draft.stock = [Token("", last_line, UNSEEN)] * size
        elif len(draft.waste) == size:
            draft.stock = []
        else:
            message = "the stock may be empty or unseen; add a 'stock:' line, with ?? for each unseen card"
            draft.fault(last_line, message, ambiguous=True)
    elif len(stock) != size and not draft.in_progress:
        if draft.stock_line is None:
            draft.miscounted_deck()
        # One card short is more likely a card skipped than the last one unseen.
        elif may_be_unseen and len(stock) < size - 1:
            draft.notes.append(
                f"The stock's other {size - len(stock)} cards were taken as unseen, below those given."
            )
            stock += [Token("??", last_line, UNSEEN)] * (size - len(stock))
        else:
            advice = " (write ?? for an unseen card; in a game in progress, add a 'waste:' line)"
            message = f"the stock has {counted(len(stock))}, not {size}{advice * (len(stock) < size)}"
            draft.miscounted(stock, size, draft.stock_line, message)


def _check_cards(draft: Draft) -> None:
    """Unknown, repeated and missing cards, wherever they lie."""
    for token in (*draft.cards, *draft.removed):
        if token.rank == JUNK:
            draft.fault(token.line, f"{quoted(token.text)} is not a card")
    if not draft.is_misshapen:
        for token in (*(draft.stock or ()), *draft.waste, *draft.removed):
            if token.rank == GONE:
                draft.fault(
                    token.line, f"{token.text} is for the pyramid; a pile lists only the cards still in it"
                )
        for token in (*draft.pyramid, *chain(*draft.reserve or ()), *draft.waste, *draft.removed):
            if token.rank == UNSEEN:
                draft.fault(token.line, f"{token.text} is for the stock; every other card has been seen")
    cards = [token for token in draft.cards if token.is_card]
    suited, plain = [token for token in cards if token.suit], [token for token in cards if not token.suit]
    with_suits = len(suited) >= len(plain) and not (draft.may_mix_suits and plain)
    if suited and plain and not draft.may_mix_suits:
        odd, what = (plain, "has no suit") if with_suits else (suited, "has a suit")
        for line, token in {token.line: token for token in reversed(odd)}.items():
            draft.fault(line, f"{quoted(token.text)} {what}; give suits for all the cards or for none")
    _check_repeats(
        [*(suited if with_suits else cards), *(token for token in draft.removed if token.is_card)], draft
    )
    is_whole = draft.stock is not None and all(token.rank != UNSEEN for token in draft.cards)
    if is_whole and not draft.in_progress and len(cards) >= PYRAMID_SIZE:
        missing = _missing_cards(suited) if with_suits else _missing_ranks(cards)
        if 0 < len(missing) <= _MOST_MISSING_LISTED:
            _add_sign(f"missing from the deal: {', '.join(missing)}", draft)


def _add_sign(message: str, draft: Draft) -> None:
    """What any slip leaves behind is a fault of its own only when no slip has been found."""
    if draft.faults:
        draft.add_to_fault(
            max(range(len(draft.faults)), key=lambda index: (draft.faults[index].line, index)), message
        )
    else:
        draft.fault(max(token.line for token in draft.cards), message)


def _check_repeats(cards: list[Token], draft: Draft) -> None:
    by_rank: defaultdict[int, list[Token]] = defaultdict(list)
    for token in cards:
        by_rank[token.rank].append(token)
    for rank, tokens in by_rank.items():
        by_suit = {suit: [token for token in tokens if token.suit == suit] for suit in SUITS}
        repeats = {
            f"{RANKS[rank - 1]}{suit} appears {len(same)} times": same
            for suit, same in by_suit.items()
            if len(same) > 1
        }
        if not repeats and len(tokens) > len(SUITS):
            repeats = {f"there are {len(tokens)} {rank_name(rank)}s, but a deck has {len(SUITS)}": tokens}
        for message, same in repeats.items():
            lines = sorted({token.line for token in same})
            crowded = [
                index for index, group in draft.too_long.items() if any(token in group for token in same)
            ]
            if crowded:
                draft.add_to_fault(crowded[0], message)
            else:
                # Nothing tells which of them is the slip.
                draft.fault(lines[0], f"lines {listed(lines)}: {message}" if lines[1:] else message)


def _missing_cards(cards: list[Token]) -> list[str]:
    given = {(token.rank, token.suit) for token in cards}
    return [card for card in PACK if (card.rank, card.suit) not in given]


def _missing_ranks(cards: list[Token]) -> list[str]:
    missing = Counter(card.rank for card in PACK) - Counter(token.rank for token in cards)
    return [
        f"{('one', 'two', 'three', 'four')[count - 1]} {rank_name(rank)}{'s' * (count > 1)}"
        for rank, count in missing.items()
    ]


def _redeals_left(draft: Draft, rules: Rules) -> Any:  # noqa: ANN401 (checked here, at run time)
    if draft.redeals_left is None:
        return None
    left: Any
    left, line = draft.redeals_left
    if not is_redeals(left):
        draft.fault(line, f"redeals left must be 0 to {MAX_REDEALS} or 'unlimited', not {quoted(left)}")
    elif rules.redeals != UNLIMITED and (left == UNLIMITED or left > rules.redeals):
        draft.fault(line, f"redeals left is {left}, but the rules allow {rules.redeals}; choose other rules")
    return left


def _check_places(draft: Draft, rules: Rules) -> None:
    for place, message in cover_faults([token.rank != GONE for token in draft.pyramid]).items():
        draft.fault(draft.pyramid[place].line, message)
    talon = [*(draft.stock or ()), *draft.waste]
    most = STOCK_SIZE if draft.reserve is None else stock_size(rules)
    if len(talon) > most:
        draft.fault(talon[-1].line, f"the stock and waste hold at most {most} cards, not {len(talon)}")
    is_known = draft.stock is not None and all(token.rank not in (JUNK, UNSEEN) for token in draft.cards)
    if draft.in_progress and is_known:
        ranks = [token.rank for token in draft.cards]
        # Each "10" was read as a ten, which is right if that leaves an Ace for every Queen.
        if ranks.count(_ACE) < ranks.count(PAIR_TOTAL - _ACE) and draft.refuse_doubtful_tens(talon):
            return
        if messages := balance_faults(ranks):
            _add_sign("; ".join(messages), draft)


def _unseen_ranks(draft: Draft, hidden: list[Token]) -> list[int]:
    """In a game in progress, a card that is not in sight may be unseen or already gone."""
    if draft.in_progress and draft.refuse_doubtful_tens([*(draft.stock or ()), *draft.waste, *draft.removed]):
        return []
    seen = Counter(token.rank for token in draft.cards if token.is_card)
    removed = Counter(token.rank for token in draft.removed)
    fewest = {group: max(removed[rank] for rank in group) for group in _GROUPS}
    ways = list(
        islice(_ways({group: (gone, len(SUITS)) for group, gone in fewest.items()}, seen, len(hidden)), 2)
    )
    if len(ways) > 1 and removed:
        # A 6 and a 7 in the list may be one pair, or one card each of two.
        bounds = {group: (gone, sum(removed[rank] for rank in group)) for group, gone in fewest.items()}
        if len(others := list(islice(_ways(bounds, seen, len(hidden)), 2))) == 1:
            draft.notes.append("Some removed cards that total 13 were taken to be from different pairs.")
            ways = others
    if not ways:
        message = f"{counted(len(hidden), 'unseen card')} cannot give every card a partner; count them again"
        draft.fault(hidden[0].line, message + (", and check the removed cards" if removed else ""))
    elif len(ways) > 1:
        gone = DECK_SIZE - seen.total() - len(hidden)
        known = sum(len(group) * times for group, times in fewest.items())
        advice = (
            f"the 'removed:' line shows only {known} of them; list them all"
            if removed
            else "list them on a 'removed:' line"
        )
        message = f"the unseen cards depend on which {counted(gone)} left the table; {advice}"
        draft.fault((draft.removed or hidden)[0].line, message, ambiguous=True)
    return ways[0] if ways else []


def _ways(
    gone: Mapping[tuple[int, ...], tuple[int, int]], seen: Counter[int], count: int
) -> Iterator[list[int]]:
    """The ranks of `count` unseen cards, given the fewest and most times that each group may have left."""
    if not gone:
        yield from [[]] if count == 0 else []
        return
    (group, (fewest, most)), *others = gone.items()
    room = sum(len(SUITS) - seen[rank] for other, _ in others for rank in other)
    for each in range(max(len(SUITS) - most, *(seen[rank] for rank in group)), len(SUITS) - fewest + 1):
        ranks = [rank for rank in group for _ in range(each - seen[rank])]
        if len(ranks) <= count <= len(ranks) + room:
            yield from (ranks + rest for rest in _ways(dict(others), seen, count - len(ranks)))


def _position(
    draft: Draft,
    ranks: Sequence[int],
    redeals_left: Any,  # noqa: ANN401
    rules: Rules,
) -> tuple[Position, frozenset[Card], bool]:
    """Fills in what was not given from the spare cards. Gives the unseen too, and if suits are known."""
    named = {(token.rank, token.suit) for token in (*draft.cards, *draft.removed)}
    spare = [card for card in PACK if (card.rank, card.suit) not in named]
    choices = Counter(card.rank for card in spare)
    unseen: list[Card] = []

    def card_for(token: Token) -> Card:
        if token.suit:
            return Card(RANKS[token.rank - 1] + token.suit)
        rank = ranks[len(unseen)] if token.rank == UNSEEN else token.rank
        spare.remove(card := next(card for card in spare if card.rank == rank))
        if token.rank == UNSEEN:
            unseen.append(card)
        return card

    pyramid = [None if token.rank == GONE else card_for(token) for token in draft.pyramid]
    reserve = [list(map(card_for, pile)) for pile in draft.reserve or ()]
    stock, waste = list(map(card_for, draft.stock or ())), list(map(card_for, draft.waste))
    if rules.reserve and draft.reserve is None:
        dealt = opening((*filter(None, pyramid), *stock), rules)
        reserve, stock = list(map(list, dealt.reserve)), list(dealt.stock)
    suits = all(token.suit or choices[token.rank] == 1 for token in draft.cards if token.is_card)
    position = Position(pyramid, stock, waste, redeals_left, rules, reserve)
    return position, frozenset(unseen), suits and not draft.suits_invented
