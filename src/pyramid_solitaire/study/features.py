"""What can be read off a deal before the first move, for many deals at once."""

import numpy as np
from numpy.typing import NDArray

from ..game.cards import FAMILIES, KING, PAIR_TOTAL
from ..game.places import CONES, DECK_SIZE, PYRAMID_SIZE, ROWS

Counts = NDArray[np.int8]

FEATURES = {
    "debt": "Pairs that must be made inside the pyramid",
    "partners_on_top": "Most partners lying on top of one card",
    "opening_moves": "Kings and pairs on offer at the start",
    "pyramid_kings": "Kings in the pyramid",
    "top_kings": "Kings in the top three rows",
}
"""By column name, what each feature counts."""


def opening_features(ranks: bytes, stock_top: bool) -> dict[str, Counts]:
    """Each feature of each 52 ranks."""
    # With a row for each place, every step below runs along all the deals at once.
    places = np.frombuffer(ranks, np.int8).reshape(-1, DECK_SIZE)[:, : PYRAMID_SIZE + 1].T.copy()
    pyramid = places[:PYRAMID_SIZE]
    free = places[ROWS[-1].start : PYRAMID_SIZE + stock_top]
    pairs = sum(_count(free[:index], PAIR_TOTAL - card) for index, card in enumerate(free))
    partners = [_count(pyramid[sorted(cone)], PAIR_TOTAL - pyramid[at]) for at, cone in enumerate(CONES)]
    # Of a family's eight cards, all but four in the pyramid can find a partner in the stock.
    surplus = np.array([_count(pyramid, low) + _count(pyramid, PAIR_TOTAL - low) - 4 for low in FAMILIES])
    return {
        "debt": surplus.clip(min=0).sum(axis=0, dtype=np.int8),
        "partners_on_top": np.max(partners, axis=0),
        "opening_moves": _count(free, KING) + pairs,
        "pyramid_kings": _count(pyramid, KING),
        "top_kings": _count(pyramid[: ROWS[3].start], KING),
    }


def _count(places: Counts, rank: int | Counts) -> Counts:
    counts: Counts = np.equal(places, rank).sum(axis=0, dtype=np.int8)
    return counts
