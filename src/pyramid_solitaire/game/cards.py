"""Cards and their ranks."""

from __future__ import annotations

from collections.abc import Iterable

from ..pickles import pickled
from .errors import MalformedError

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SUIT_SYMBOLS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
KING = 13
PAIR_TOTAL = 13
FAMILIES = range(1, 7)
"""A family is the two ranks that pair with each other, named by the lower."""


@pickled
class Card(str):
    """A card, which is also its notation: ``Card("4c") == "4c"``. An Ace has rank 1 and a King 13."""

    rank: int
    suit: str

    def __new__(cls, text: str) -> Card:
        try:
            return _BY_NAME[text.lower()]
        except (KeyError, AttributeError):
            raise MalformedError(f"{text!r} is not a card; cards look like Ac, 7d, Th or Ks") from None

    def __getstate__(self) -> None:
        """Its text says all, so a pickle needs no more."""


def _mint(rank: int, suit: str) -> Card:
    card = str.__new__(Card, RANKS[rank - 1] + suit)
    card.rank, card.suit = rank, suit
    return card


PACK = tuple(_mint(rank, suit) for suit in SUITS for rank in range(1, KING + 1))
"""Ace to King of clubs, diamonds, hearts and spades."""

_BY_NAME = {card.lower(): card for card in PACK}


def deck_of_ranks(ranks: Iterable[int]) -> tuple[Card, ...]:
    """Cards of these ranks, at most four of each, with suits made up."""
    unused = [list(PACK[rank::KING]) for rank in range(KING)]
    return tuple([unused[rank - 1].pop(0) for rank in ranks])


def rank_name(rank: int) -> str:
    """The rank as people say it: Ace, 2, ... 10, Jack, Queen, King."""
    return {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}.get(rank, str(rank))
