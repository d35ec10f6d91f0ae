"""Why a position is lost, in words that a player can check against the cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from ..game import UNLIMITED, Card, Position
from ..game.cards import KING, PAIR_TOTAL, rank_name
from ..game.places import CONES, place_name
from ..game.rules import MAX_REDEALS, Redeals
from .obstacles import (
    Pair,
    blocked_families,
    buried_under,
    can_meet,
    circles,
    debt,
    places_of,
    possible_pairs,
)
from .verdicts import decide
from .wording import in_words, listed, name_of, sentence

# Longer lists are more than anyone checks. Without suits each name is long, so fewer fit.
_MOST_PAIRS = 6
_MOST_CIRCLES = 3
_BY_SEARCH = "No simple reason was found: only an exhaustive search shows that every line of play fails."


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Literal["no-partner", "blocked-pairs", "stranded", "stuck", "redeals", "search"]
    text: str
    cards: tuple[Card, ...] = ()
    """The cards that the text is about."""


def explain(position: Position, *, suits: bool = True, budget: int | None = None) -> Reason:
    """The plainest reason why this position, known to be unwinnable, is lost.

    `budget` bounds the searches that ask whether more redeals would help.
    """
    reason = plain_reason(position, suits=suits)
    if reason is not None:
        return reason
    more = _with_more_redeals(position, budget)
    if position.is_stuck:
        return Reason(
            "stuck", f"No card can be removed, now or after any draw or redeal that is left. {more}".strip()
        )
    if more:
        return Reason(
            "redeals", f"{more} With the redeals left, only an exhaustive search shows that it is lost."
        )
    return Reason("search", _BY_SEARCH)


def plain_reason(position: Position, *, suits: bool = True) -> Reason | None:
    """A proof of loss that holds whatever the order of the stock, if there is one."""
    return _no_partner(position, suits) or _blocked_pairs(position, suits) or _stranded(position)


def _cards_at(position: Position, places: Iterable[int]) -> tuple[Card, ...]:
    return tuple(filter(None, (position.pyramid[place] for place in dict.fromkeys(places))))


def _no_partner(position: Position, suits: bool) -> Reason | None:
    talon_ranks = {card.rank for card in position.talon}
    for place, card in enumerate(position.pyramid):
        if not card or card.rank == KING or PAIR_TOTAL - card.rank in talon_ranks:
            continue
        partners = places_of(position, PAIR_TOTAL - card.rank)
        if any(can_meet(position, place, partner) for partner in partners):
            continue
        whereabouts = []
        for where, on_top in (("on top of it", True), ("under it", False)):
            if names := [
                name_of(position, other, suits) for other in partners if (other in CONES[place]) == on_top
            ]:
                whereabouts.append(f"{listed(names)} {'lie' if names[1:] else 'lies'} {where}")
        text = (
            f"The {card if suits else rank_name(card.rank)} ({place_name(place)}) can never be removed. "
            f"No {rank_name(PAIR_TOTAL - card.rank)} is in the stock or waste, and in the pyramid "
            f"{', while '.join(whereabouts)}."
        )
        if position.rules.overlap:
            text += " Overlap does not help: none of them touches it."
        return Reason("no-partner", text, _cards_at(position, [place, *partners]))
    return None


def _blocked_pairs(position: Position, suits: bool) -> Reason | None:
    families = blocked_families(position)
    if not families:
        return None

    def name(place: int) -> str:
        return name_of(position, place, suits)

    def pair_name(pair: Pair) -> str:
        return ("+" if suits else " with ").join(map(name, pair))

    def circle_text(circle: list[Pair]) -> str:
        links = filter(None, map(buried_under, circle, [*circle[1:], circle[0]]))
        lying = listed(f"{name(place)} lies under {name(cover)}" for place, cover in links)
        return f"{listed(map(pair_name, circle))} ({lying})" if suits else lying

    most = _MOST_CIRCLES if suits else 1
    found = list(islice(circles(position, families), most + 1))
    sentences, places = [], []
    for family in families:
        low, high = rank_name(family), rank_name(PAIR_TOTAL - family)
        lows, highs = places_of(position, family), places_of(position, PAIR_TOTAL - family)
        owed, pairs = debt(position, family), possible_pairs(position, family)
        places += lows + highs
        sentences.append(
            f"with {in_words(len(lows), low)} in the pyramid and {in_words(len(lows) - owed, high)} "
            f"in the stock and waste, {in_words(owed, f'{low}+{high} pair')} must be made inside the pyramid"
        )
        if not pairs:
            apart = f"each of {listed(map(name, lows))} lies under or on top of {listed(map(name, highs))}"
            sentences.append(f"none can be, as {apart}")
        elif len(pairs) <= (_MOST_PAIRS if suits else _MOST_PAIRS // 2) or not found:
            sentences.append(f"only {listed(map(pair_name, pairs))} can ever meet")

    if found:
        examples = ", for example" if len(found) > most else ""
        shown = "; or ".join(map(circle_text, found[:most]))
        sentences.append(f"every choice holds pairs that block each other{examples}: {shown}")
    elif possible_pairs(position, families[0]):
        sentences.append("that is too few, as each card can be used only once")
    return Reason("blocked-pairs", " ".join(map(sentence, sentences)), _cards_at(position, places))


def _stranded(position: Position) -> Reason | None:
    if position.rules.goal != "all" or position.rules.stock_top:
        return None
    for rank in range(1, KING):
        if debt(position, rank) < 0:
            cards = tuple(card for card in position.talon if card.rank == PAIR_TOTAL - rank)
            text = (
                "With the stock face down, every stock card needs a partner in the pyramid. "
                f"The stock and waste hold {in_words(len(cards), rank_name(PAIR_TOTAL - rank))}, "
                f"but the pyramid holds {in_words(len(places_of(position, rank)), rank_name(rank))}."
            )
            return Reason("stranded", text, cards)
    return None


def _with_more_redeals(position: Position, budget: int | None) -> str:
    """A sentence on how many more redeals would win, or nothing if none is shown to."""
    left = position.redeals_left
    if left == UNLIMITED:
        return ""
    rules = replace(position.rules, redeals=UNLIMITED)
    share = budget and max(1, budget // (MAX_REDEALS + 1 - left))

    def wins_with(redeals: Redeals) -> bool:
        return (
            decide(Position(position.pyramid, position.stock, position.waste, redeals, rules), share)
            == "winnable"
        )

    if not wins_with(UNLIMITED):
        return ""
    more = next((redeals - left for redeals in range(left + 1, MAX_REDEALS + 1) if wins_with(redeals)), 0)
    return f"It would be winnable with {in_words(more, 'more redeal') if more else 'unlimited redeals'}."
