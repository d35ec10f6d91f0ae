"""What a person at the table knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from ..game import Card, MalformedError, Move, Position, Rules
from ..game.errors import as_list
from ..game.history import Start, position_of
from ..game.rules import Redeals
from ..pickles import pickled


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A position less the order of the cards not yet seen, which is all that a bot is given.

    A view keeps no reference to its position, so positions that differ only in that order have equal views.
    """

    pyramid: tuple[Card | None, ...]
    """28 places from the apex, with None where the card is gone."""
    stock: tuple[Card | None, ...]
    """Top card first, with None for a card not yet seen. After one pass all have been seen."""
    waste: tuple[Card, ...]
    """Top card first."""
    unseen: tuple[Card, ...]
    """The stock cards not yet seen, sorted by name: anyone can work out which they are."""
    redeals_left: Redeals
    rules: Rules
    moves: tuple[Move, ...]
    """The legal moves: Kings, then pairs, then the draw or redeal."""
    reserve: tuple[tuple[Card, ...], ...] = ()
    """The reserve's piles, each top card first."""

    @classmethod
    def of(cls, position: Start, unseen: Iterable[str] | None = None) -> View:
        """The view of a player who has not seen these cards; by default, any face-down card of the stock.

        Only face-down stock cards can be unseen, so after a move the view is
        ``View.of(position, view.unseen)``.
        """
        position = position_of(position)
        face_down = frozenset(position.stock[1:] if position.rules.stock_top else position.stock)
        hidden = face_down if unseen is None else face_down & frozenset(as_list("unseen", unseen))
        return cls(
            pyramid=position.pyramid,
            stock=tuple([None if card in hidden else card for card in position.stock]),
            waste=position.waste,
            unseen=tuple(sorted(hidden)),
            redeals_left=position.redeals_left,
            rules=position.rules,
            moves=tuple(position.legal_moves()),
            reserve=position.reserve,
        )

    def random(self) -> Random:
        """A generator seeded from the cards in view alone, so that a game is always played the same way."""
        piles = (self.pyramid, self.stock, self.waste, *self.reserve)
        return Random("/".join("".join(card or "-" for card in pile) for pile in piles))

    def orders(self) -> Iterator[tuple[Card, ...]]:
        """Random orders of the unseen cards, without end; always the same ones for the same view."""
        # Of Random's methods, only random() is promised to give the same numbers in every Python.
        uniform = self.random().random
        while True:
            yield tuple(sorted(self.unseen, key=lambda _: uniform()))

    def imagine(self, order: Iterable[str]) -> Position:
        """The position in which the unseen cards lie in this order, from the top of the stock down."""
        guesses = as_list("order", order)
        if sorted(guesses) != list(self.unseen):
            raise MalformedError(f"the order must hold exactly the unseen cards: {' '.join(self.unseen)}")
        stock = [card or guesses.pop(0) for card in self.stock]
        return Position(self.pyramid, stock, self.waste, self.redeals_left, self.rules, self.reserve)
