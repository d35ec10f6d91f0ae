"""Stage 5: from a layout to a reading, or to one error that lists its faults, each slip once."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from ..game import PRESETS, UNLIMITED, Card, MalformedError, Position
from ..game.cards import FAMILIES, KING, PACK, PAIR_TOTAL, SUITS, rank_name
from ..game.history import position_of
from ..game.places import DECK_SIZE, PYRAMID_SIZE, STOCK_SIZE
from ..game.position import opening
from ..game.rules import MAX_REDEALS, is_redeals, stock_size
from ..game.validity import balance_faults, cover_faults
from .errors import counted, listed, quoted, refusal, unreadable
from .fields import cards_in
from .layout import Layout
from .reading import Reading
from .tokens import GONE, JUNK, UNSEEN, Token, words_of

_ACE = 1
_MOST_MISSING_LISTED = 24
_OWN_ID = re.compile(r"id: *(.+)", re.IGNORECASE)
_GROUPS = (*((low, PAIR_TOTAL - low) for low in FAMILIES), (KING,))
"""The ranks that leave the table together."""


def checked(layout: Layout, may_be_unseen: bool) -> Reading:
    """Raises UnreadableError."""
    given = layout.given
    _check_cards(layout)
    redeals_left = _redeals_left(layout)
    hidden = [token for token in layout.stock or () if token.rank == UNSEEN]
    if not layout.is_misshapen:
        _check_places(layout)
        if hidden and not may_be_unseen:
            what = "some stock cards are unseen" if hidden[0].text else "there is no stock"
            advice = "for the best move without them, use `pyramid advise`"
            layout.fault(hidden[0].line, f"{what}, and solving needs every card; {advice}")
    ranks = _unseen_ranks(layout, hidden) if hidden and not layout.faults else []
    if layout.is_misshapen and len(layout.pyramid) < PYRAMID_SIZE:
        for row in given["title"][-1:]:
            if any(token.suit for token in row.cards):
                layout.fault(row.line, f"{quoted(row.text)} is not all cards, so it was taken for a title")
    if layout.faults:
        raise unreadable(layout.faults)
    position, unseen, suits = _position(layout, ranks, redeals_left)
    try:
        position = position_of(position, layout.wanted)
    except MalformedError as error:
        raise refusal(layout.line, str(error)) from None
    if not unseen.issubset(position.stock):
        raise refusal(layout.line, "the reserve lies face up, so give its cards")
    titles = [each.text for each in given["title"]]
    ids = [found[1] for title in titles if (found := _OWN_ID.fullmatch(title))]
    label = [None, *ids, *(each.text for each in given["id"])][-1]
    title = " ".join(title for title in titles if not _OWN_ID.fullmatch(title)).strip()
    unused = [f"Not used: {listed(each.text for each in given['unused'])}."] if given["unused"] else []
    notes = (*layout.notes, *_pysol_note(layout), *(each.text for each in given["note"]), *unused)
    return Reading(position, suits, unseen, layout.id, layout.line, label, title, {}, notes, layout.assumed)


def _pysol_note(layout: Layout) -> Iterator[str]:
    """PySolFC's numbers serve all its games, which need not deal or play as our presets of their names do."""
    game, _, number = (layout.id or "").partition(":")
    if game == "pysol" and layout.wanted.reserve == "8x3":
        yield f"PySolFC's Giza deals its piles first. For that game, use pysol-giza:{number}."
    if game == "pysol" and layout.wanted == PRESETS["tuts-tomb"]:
        yield "PySolFC's King Tut has no overlap. For that game, use --rules tuts-tomb --no-overlap."


def _removed(layout: Layout) -> list[Token]:
    return cards_in(layout.given["removed"])


def _check_cards(layout: Layout) -> None:
    """Unknown, repeated and missing cards, wherever they lie."""
    for token in (*layout.cards, *_removed(layout)):
        if token.rank == JUNK:
            in_doubt = "is marked as in doubt; check it, and take the ? away"
            what = in_doubt if re.fullmatch(r"(\w{1,3}|--)\?", token.text) else "is not a card"
            layout.fault(token.line, f"{quoted(token.text)} {what}")
    if not layout.is_misshapen:
        for token in (*(layout.stock or ()), *layout.waste, *_removed(layout)):
            if token.rank == GONE:
                layout.fault(
                    token.line, f"{token.text} is for the pyramid; a pile lists only the cards still in it"
                )
        for token in (*layout.pyramid, *chain(*layout.reserve or ()), *layout.waste, *_removed(layout)):
            if token.rank == UNSEEN:
                layout.fault(token.line, f"{token.text} is for the stock; every other card has been seen")
    cards = [token for token in layout.cards if token.is_card]
    suited, plain = [token for token in cards if token.suit], [token for token in cards if not token.suit]
    may_mix = bool(layout.given["link"])
    with_suits = len(suited) >= len(plain) and not (may_mix and plain)
    if suited and plain and not may_mix:
        odd, what = (plain, "has no suit") if with_suits else (suited, "has a suit")
        for line, token in {token.line: token for token in reversed(odd)}.items():
            layout.fault(line, f"{quoted(token.text)} {what}; give suits for all the cards or for none")
    _check_repeats(
        [*(suited if with_suits else cards), *(token for token in _removed(layout) if token.is_card)], layout
    )
    is_whole = layout.stock is not None and all(token.rank != UNSEEN for token in layout.cards)
    if is_whole and not layout.in_progress and len(cards) >= PYRAMID_SIZE:
        names = {token.name for token in suited}
        missing = [card for card in PACK if card not in names] if with_suits else _missing_ranks(cards)
        if 0 < len(missing) <= _MOST_MISSING_LISTED:
            _add_sign(f"missing from the deal: {', '.join(missing)}", layout)


def _add_sign(message: str, layout: Layout, index: int | None = None) -> None:
    """What a slip leaves behind joins its fault, or the last. It stands alone only if there is none."""
    faults = layout.faults
    if not faults:
        layout.fault(max(token.line for token in layout.cards), message)
        return
    index = max(range(len(faults)), key=lambda at: (faults[at].line, at)) if index is None else index
    faults[index] = faults[index]._replace(message=f"{faults[index].message}; {message}")


def _check_repeats(cards: list[Token], layout: Layout) -> None:
    by_rank: defaultdict[int, list[Token]] = defaultdict(list)
    for token in cards:
        by_rank[token.rank].append(token)
    for rank, tokens in by_rank.items():
        by_suit = ([token for token in tokens if token.suit == suit] for suit in SUITS)
        repeats = {f"{same[0].name} appears {len(same)} times": same for same in by_suit if len(same) > 1}
        if not repeats and len(tokens) > len(SUITS):
            repeats = {f"there are {len(tokens)} {rank_name(rank)}s, but a deck has {len(SUITS)}": tokens}
        for message, same in repeats.items():
            lines = sorted({token.line for token in same})
            if layout.crowded is not None:
                _add_sign(message, layout, layout.crowded)
            else:
                # Nothing tells which of them is the slip.
                layout.fault(lines[0], f"lines {listed(lines)}: {message}" if lines[1:] else message)


def _missing_ranks(cards: list[Token]) -> list[str]:
    missing = Counter(card.rank for card in PACK) - Counter(token.rank for token in cards)
    return [
        f"{('one', 'two', 'three', 'four')[count - 1]} {rank_name(rank)}{'s' * (count > 1)}"
        for rank, count in missing.items()
    ]


def _redeals_left(layout: Layout) -> Any:  # noqa: ANN401 (checked here, at run time)
    if not layout.given["redeals_left"]:
        return None
    given, rules = layout.given["redeals_left"][-1], layout.rules
    text, line = " ".join(words_of(given.text)).lower().replace("none", "0"), given.line
    left: Any = int(text) if re.fullmatch("[0-9]{1,9}", text) else text
    if not is_redeals(left):
        layout.fault(line, f"redeals left must be 0 to {MAX_REDEALS} or 'unlimited', not {quoted(left)}")
    elif rules.redeals != UNLIMITED and (left == UNLIMITED or left > rules.redeals):
        layout.fault(line, f"redeals left is {left}, but the rules allow {rules.redeals}; choose other rules")
    return left


def _check_places(layout: Layout) -> None:
    for place, message in cover_faults([token.rank != GONE for token in layout.pyramid]).items():
        layout.fault(layout.pyramid[place].line, message)
    talon = [*(layout.stock or ()), *layout.waste]
    most = STOCK_SIZE if layout.reserve is None else stock_size(layout.rules)
    if len(talon) > most:
        layout.fault(talon[-1].line, f"the stock and waste hold at most {most} cards, not {len(talon)}")
    is_known = layout.stock is not None and all(token.rank not in (JUNK, UNSEEN) for token in layout.cards)
    if layout.in_progress and is_known:
        ranks = [token.rank for token in layout.cards]
        # Each "10" was read as a ten, which is right if that leaves an Ace for every Queen.
        if ranks.count(_ACE) < ranks.count(PAIR_TOTAL - _ACE) and layout.refuse_doubtful_tens(talon):
            return
        if messages := balance_faults(ranks):
            _add_sign("; ".join(messages), layout)


def _unseen_ranks(layout: Layout, hidden: list[Token]) -> list[int]:
    """In a game in progress, a card that is not in sight may be unseen or already gone."""
    if layout.in_progress and layout.refuse_doubtful_tens(
        [*(layout.stock or ()), *layout.waste, *_removed(layout)]
    ):
        return []
    seen = Counter(token.rank for token in layout.cards if token.is_card)
    removed = Counter(token.rank for token in _removed(layout))
    fewest = {group: max(removed[rank] for rank in group) for group in _GROUPS}
    ways = list(
        islice(_ways({group: (gone, len(SUITS)) for group, gone in fewest.items()}, seen, len(hidden)), 2)
    )
    if len(ways) > 1 and removed:
        # A 6 and a 7 in the list may be one pair, or one card each of two.
        bounds = {group: (gone, sum(removed[rank] for rank in group)) for group, gone in fewest.items()}
        if len(others := list(islice(_ways(bounds, seen, len(hidden)), 2))) == 1:
            layout.notes.append("Some removed cards that total 13 were taken to be from different pairs.")
            ways = others
    if not ways:
        message = f"{counted(len(hidden), 'unseen card')} cannot give every card a partner; count them again"
        layout.fault(hidden[0].line, message + (", and check the removed cards" if removed else ""))
    elif len(ways) > 1:
        gone = DECK_SIZE - seen.total() - len(hidden)
        known = sum(len(group) * times for group, times in fewest.items())
        advice = (
            f"the 'removed:' line shows only {known} of them; list them all"
            if removed
            else "list them on a 'removed:' line"
        )
        message = f"the unseen cards depend on which {counted(gone)} left the table; {advice}"
        layout.fault((_removed(layout) or hidden)[0].line, message, ambiguous=True)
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
    layout: Layout,
    ranks: Sequence[int],
    redeals_left: Any,  # noqa: ANN401
) -> tuple[Position, frozenset[Card], bool]:
    """Fills in what was not given from the spare cards. Gives the unseen too, and if suits are known."""
    named = {token.name for token in (*layout.cards, *_removed(layout))}
    spare = [card for card in PACK if card not in named]
    choices = Counter(card.rank for card in spare)
    unseen: list[Card] = []

    def card_for(token: Token) -> Card:
        if token.suit:
            return Card(token.name)
        rank = ranks[len(unseen)] if token.rank == UNSEEN else token.rank
        spare.remove(card := next(card for card in spare if card.rank == rank))
        if token.rank == UNSEEN:
            unseen.append(card)
        return card

    pyramid = [None if token.rank == GONE else card_for(token) for token in layout.pyramid]
    reserve = [list(map(card_for, pile)) for pile in layout.reserve or ()]
    stock, waste = list(map(card_for, layout.stock or ())), list(map(card_for, layout.waste))
    rules = layout.rules
    if rules.reserve and layout.reserve is None:
        dealt = opening((*filter(None, pyramid), *stock), rules)
        reserve, stock = list(map(list, dealt.reserve)), list(dealt.stock)
    suits = all(token.suit or choices[token.rank] == 1 for token in layout.cards if token.is_card)
    position = Position(pyramid, stock, waste, redeals_left, rules, reserve)
    return position, frozenset(unseen), suits and not layout.given["suits"]
