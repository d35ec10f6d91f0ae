"""Deals: a deck, perhaps with an ID."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ..pickles import pickled
from .cards import PACK, Card
from .errors import MalformedError, as_list
from .numbering import look_up
from .places import DECK_SIZE
from .position import Position, opening
from .rules import Rules
from .validity import duplicate_faults


@pickled
@dataclass(frozen=True, slots=True, init=False)
class Deal:
    """52 cards in order: the pyramid from the apex, row by row, any reserve, then the stock from its top."""

    deck: tuple[Card, ...]
    id: str | None
    rules: Rules
    """The rules that apply unless others are given."""

    def __init__(self, deck: Iterable[str], id: str | None = None, rules: Rules | str = "standard") -> None:
        cards = tuple(map(Card, as_list("deck", deck)))
        faults = duplicate_faults(cards)
        if len(cards) != DECK_SIZE:
            faults.insert(0, f"a deck has {DECK_SIZE} cards, not {len(cards)}")
        if faults:
            missing = " ".join(card for card in PACK if card not in cards)
            raise MalformedError("; ".join([*faults, f"missing: {missing}"] if missing else faults))
        object.__setattr__(self, "deck", cards)
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "rules", Rules.of(rules))

    def start(self, rules: Rules | str | None = None) -> Position:
        """The opening position."""
        return opening(self.deck, self.rules if rules is None else Rules.of(rules))

    def __str__(self) -> str:
        return str(self.start())

    def __repr__(self) -> str:
        return f"<Deal {self.id or ' '.join(self.deck)}>"

    def _repr_svg_(self) -> str:
        return self.start()._repr_svg_()


def deal(id: int | str) -> Deal:
    """The deal with this ID: ``1``, ``"pysol:617"`` or ``"muzsor:42"``."""
    return Deal(*look_up(id))
