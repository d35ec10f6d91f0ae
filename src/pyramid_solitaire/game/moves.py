"""Moves: ``draw``, ``redeal``, a King such as ``Kh``, or a pair such as ``4c+9c``."""

from __future__ import annotations

from functools import cache, lru_cache

from .cards import Card
from .errors import MalformedError


class Move(str):
    """A move, which is also its notation. ``cards`` holds the cards that it removes."""

    cards: tuple[Card, ...]

    def __new__(cls, text: str) -> Move:
        return _read(str(text))


@lru_cache(1024)
def _read(text: str) -> Move:
    parts = [part.strip().lower() for part in text.split("+")]
    if parts in ([DRAW], [REDEAL]):
        return DRAW if parts == [DRAW] else REDEAL
    try:
        if len(parts) <= 2:
            return removal(*map(Card, parts))
    except MalformedError:
        pass
    raise MalformedError(f"{text!r} is not a move; moves look like draw, redeal, Kh or 4c+9c")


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
