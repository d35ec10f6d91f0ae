"""Why a set of cards is not a position that play can reach."""

from collections import Counter
from collections.abc import Iterable, Sequence

from .cards import FAMILIES, PAIR_TOTAL, Card, rank_name
from .places import COVERS, PYRAMID_SIZE, STOCK_SIZE, place_name


def duplicate_faults(cards: Iterable[Card]) -> list[str]:
    return [f"{card} appears {count} times" for card, count in Counter(cards).items() if count > 1]


def position_faults(pyramid: Sequence[Card | None], talon: Sequence[Card]) -> list[str]:
    """Every fault, given the pyramid and the cards of the stock and waste."""
    if len(pyramid) != PYRAMID_SIZE:
        return [f"a pyramid has {PYRAMID_SIZE} places, not {len(pyramid)}"]
    cards = [*filter(None, pyramid), *talon]
    faults = duplicate_faults(cards)
    if len(talon) > STOCK_SIZE:
        faults.append(f"the stock and waste hold at most {STOCK_SIZE} cards, not {len(talon)}")
    faults += cover_faults([card is not None for card in pyramid]).values()
    return faults + balance_faults(card.rank for card in cards)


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
