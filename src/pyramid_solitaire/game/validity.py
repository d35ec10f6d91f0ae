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
    faults += [
        f"{place_name(place)} is gone while a card still covers it"
        for place, card in enumerate(pyramid)
        if card is None and any(pyramid[cover] for cover in COVERS[place])
    ]
    left = Counter(card.rank for card in cards)
    faults += [
        f"{rank_name(low)}s and {rank_name(PAIR_TOTAL - low)}s leave together, "
        f"yet {left[low]} and {left[PAIR_TOTAL - low]} are left"
        for low in FAMILIES
        if left[low] != left[PAIR_TOTAL - low]
    ]
    return faults
