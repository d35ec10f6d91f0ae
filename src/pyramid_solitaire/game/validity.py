"""Why a set of cards is not a position that play can reach."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from .cards import FAMILIES, PAIR_TOTAL, Card, rank_name
from .places import COVERS, PYRAMID_SIZE, place_name
from .rules import Rules, reserve_shape, stock_size


def duplicate_faults(cards: Iterable[Card]) -> list[str]:
    return [f"{card} appears {count} times" for card, count in Counter(cards).items() if count > 1]


def position_faults(
    pyramid: Sequence[Card | None], reserve: Sequence[Sequence[Card]], talon: Sequence[Card], rules: Rules
) -> list[str]:
    """Every fault, given the pyramid, the reserve's piles and the cards of the stock and waste."""
    if len(pyramid) != PYRAMID_SIZE:
        return [f"a pyramid has {PYRAMID_SIZE} places, not {len(pyramid)}"]
    cards = [*filter(None, pyramid), *chain(*reserve), *talon]
    faults = duplicate_faults(cards) + reserve_faults([len(pile) for pile in reserve], rules)
    if len(talon) > stock_size(rules):
        faults.append(f"the stock and waste hold at most {stock_size(rules)} cards, not {len(talon)}")
    faults += cover_faults([card is not None for card in pyramid]).values()
    return faults + balance_faults(card.rank for card in cards)


def reserve_faults(heights: Sequence[int], rules: Rules) -> list[str]:
    """Given the number of cards in each pile."""
    piles, depth = reserve_shape(rules)
    if len(heights) != piles:
        wanted = f"a reserve of {piles} {'pile' if piles == 1 else 'piles'}" if piles else "no reserve"
        return [f"the rules have {wanted}, but the position has {len(heights)}"]
    return [
        f"reserve pile {number} has {height} cards, but is dealt only {depth}"
        for number, height in enumerate(heights, 1)
        if height > depth
    ]


def cover_faults(occupied: Sequence[bool]) -> dict[int, str]:
    """By place, given which of the 28 places hold a card."""
    return {
        place: f"{place_name(place)} is gone while a card still covers it"
        for place, covers in enumerate(COVERS)
        if not occupied[place] and any(occupied[cover] for cover in covers)
    }


def balance_faults(ranks: Iterable[int]) -> list[str]:
    """Given the rank of every card on the table."""
    left = Counter(ranks)
    return [
        f"{rank_name(low)}s and {rank_name(PAIR_TOTAL - low)}s leave together, "
        f"yet {left[low]} and {left[PAIR_TOTAL - low]} are left"
        for low in FAMILIES
        if left[low] != left[PAIR_TOTAL - low]
    ]
