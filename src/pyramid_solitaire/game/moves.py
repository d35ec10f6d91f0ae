"""Moves: ``draw``, ``redeal``, a King such as ``Kh``, or a pair such as ``4c+9c``."""

from __future__ import annotations

from functools import cache, lru_cache

from ..pickles import pickled
from .cards import Card
from .errors import MalformedError


@pickled
class Move(str):
    """A move, which is also its notation. ``cards`` holds the cards that it removes."""

    cards: tuple[Card, ...]

    def __new__(cls, text: str) -> Move:
        if move := _read(str(text)):
            return move
        raise MalformedError(f"{text!r} is not a move; moves look like draw, redeal, Kh or 4c+9c")

    def __getstate__(self) -> None:
        """Its text says all, so a pickle needs no more."""


@lru_cache(1024)
def _read(text: str) -> Move | None:
    parts = [part.strip().lower() for part in text.split("+")]
    if parts in ([DRAW], [REDEAL]):
        return DRAW if parts == [DRAW] else REDEAL
    try:
        return removal(*map(Card, parts)) if len(parts) <= 2 else None
    except MalformedError:
        return None


def _mint(text: str, cards: tuple[Card, ...] = ()) -> Move:
    move = str.__new__(Move, text)
    move.cards = cards
    return move


@cache
def removal(*cards: Card) -> Move:
    """The move that removes these cards, written in the order given."""
    return _mint("+".join(cards), cards)


DRAW = _mint("draw")
REDEAL = _mint("redeal")
