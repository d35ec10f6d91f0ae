"""From a deal ID to its deck. These shuffles are a promise: a deal's number never changes."""

import random
import re
from collections.abc import Callable, Iterable

from .cards import PACK, RANKS, SUITS, Card
from .errors import MalformedError
from .places import DECK_SIZE, STOCK_SIZE

LAST_DEAL = 2**53 - 1

_FIRST_MODERN_PYSOL = 32_000
_MASK_32 = 2**32 - 1
_MASK_64 = 2**64 - 1


def _shuffled(cards: Iterable[Card], below: Callable[[int], int]) -> list[Card]:
    shuffled = list(cards)
    for i in range(DECK_SIZE - 1, 0, -1):
        j = below(i + 1)
        shuffled[i], shuffled[j] = shuffled[j], shuffled[i]
    return shuffled


def _by_suit(suits: str) -> list[Card]:
    return [Card(rank + suit) for suit in suits for rank in RANKS]


def _ours(number: int) -> list[Card]:
    state = number

    def splitmix64(limit: int) -> int:
        nonlocal state
        z = state = (state + 0x9E3779B97F4A7C15) & _MASK_64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK_64
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK_64
        return (z ^ z >> 31) % limit

    return _shuffled(PACK, splitmix64)


def _pysol_microsoft(number: int) -> list[Card]:
    state = number & _MASK_32

    def congruential(limit: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) & _MASK_32
        high = state >> 16
        return (high & 0x7FFF if number < 2**31 else high | 0x8000 if number < 2**32 else high + 1) % limit

    return _shuffled((Card(rank + suit) for rank in RANKS for suit in SUITS), congruential)[::-1]


def _pysol(number: int) -> list[Card]:
    if number < _FIRST_MODERN_PYSOL:
        return _pysol_microsoft(number)
    twister = random.Random(number)
    return _shuffled(_by_suit("cshd"), lambda limit: int(twister.random() * limit))[::-1]


def _piles_first(shuffle: Callable[[int], list[Card]]) -> Callable[[int], list[Card]]:
    """PySolFC's Giza deals its eight piles before the pyramid."""

    def deck(number: int) -> list[Card]:
        cards = shuffle(number)
        return cards[STOCK_SIZE:] + cards[:STOCK_SIZE]

    return deck


def _muzsor(number: int) -> list[Card]:
    state = number

    def mulberry32(limit: int) -> int:
        nonlocal state
        z = state = (state + 0x6D2B79F5) & _MASK_32
        z = (z ^ z >> 15) * (z | 1) & _MASK_32
        z ^= (z + (z ^ z >> 7) * (z | 61)) & _MASK_32
        return (z ^ z >> 14) * limit >> 32

    cards = _shuffled(_by_suit("shdc"), mulberry32)
    return cards[STOCK_SIZE:][::-1] + cards[:STOCK_SIZE]


# By prefix: the shuffle, the first and last numbers, and the preset that the game plays by.
_NUMBERINGS = {
    "": (_ours, 1, LAST_DEAL, "standard"),
    "pysol:": (_pysol, 0, 10**32 - 1, "pysol"),
    "pysol:ms": (_pysol_microsoft, 0, 2**33 - 1, "pysol"),
    "pysol-giza:": (_piles_first(_pysol), 0, 10**32 - 1, "giza"),
    "pysol-giza:ms": (_piles_first(_pysol_microsoft), 0, 2**33 - 1, "giza"),
    "muzsor:": (_muzsor, 0, 2**31 - 1, "waste-only"),
}
PREFIX = "|".join(prefix[:-1] for prefix in _NUMBERINGS if prefix.endswith(":"))
"""A pattern for the name of another game's numbering."""


def look_up(deal_id: int | str) -> tuple[tuple[Card, ...], str, str]:
    """The deck, the ID in its usual spelling, and the preset that the ID brings."""
    match = re.fullmatch(f"({'|'.join(_NUMBERINGS)})(-?[0-9]{{1,100}})", str(deal_id).strip().lower())
    if not match:
        raise MalformedError(f"{deal_id!r} is not a deal ID; IDs look like 1, pysol:617 or muzsor:42")
    prefix, number = match[1], int(match[2])
    shuffle, first, last, preset = _NUMBERINGS[prefix]
    if not first <= number <= last:
        raise MalformedError(f"there is no deal {match[0]}; they run from {prefix}{first} to {prefix}{last}")
    return tuple(shuffle(number)), f"{prefix}{number}", preset
