"""Positions, their legal moves and what each move does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from . import picture
from .cards import KING, PAIR_TOTAL, Card
from .errors import IllegalMoveError, MalformedError
from .moves import DRAW, REDEAL, Move, removal
from .places import COVERS, ROWS
from .rules import UNLIMITED, Redeals, Rules, is_redeals
from .scoring import POINTS
from .validity import position_faults


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """The table at one moment. Positions are immutable and hashable: playing gives a new one."""

    pyramid: tuple[Card | None, ...]
    """28 places from the apex, with None where the card is gone."""
    stock: tuple[Card, ...]
    """Top card first."""
    waste: tuple[Card, ...]
    """Top card first."""
    redeals_left: Redeals
    rules: Rules

    def __init__(
        self,
        pyramid: Iterable[str | None],
        stock: Iterable[str] = (),
        waste: Iterable[str] = (),
        redeals_left: Redeals | None = None,
        rules: Rules | str = "standard",
    ) -> None:
        """Raises MalformedError, listing every fault, for cards that cannot lie like this."""
        rules = Rules.of(rules)
        left = rules.redeals if redeals_left is None else redeals_left
        places = tuple(None if card is None else Card(card) for card in pyramid)
        _fill(self, places, tuple(map(Card, stock)), tuple(map(Card, waste)), left, rules)
        faults = position_faults(self.pyramid, self.talon)
        if not is_redeals(left):
            faults.append(f"redeals left must be 0 to 9 or 'unlimited', not {left!r}")
        elif rules.redeals != UNLIMITED and (left == UNLIMITED or left > rules.redeals):
            faults.append(f"redeals left is {left}, but the rules allow {rules.redeals}")
        if faults:
            raise MalformedError("; ".join(faults))

    @property
    def talon(self) -> tuple[Card, ...]:
        """The waste and stock together, in deck order."""
        return self.waste[::-1] + self.stock

    @property
    def is_won(self) -> bool:
        return self.pyramid[0] is None and (self.rules.goal == "pyramid" or not (self.stock or self.waste))

    @property
    def is_stuck(self) -> bool:
        """Whether the game is not won and no amount of drawing and redealing reaches a removal."""
        position, seen = self, set()
        while position not in seen and (moves := position.legal_moves()):
            if moves[0].cards:
                return False
            seen.add(position)
            position = position._after(moves[0])
        return not self.is_won

    def free_cards(self) -> list[Card]:
        """The free cards, in deck order."""
        pyramid = self.pyramid
        free = [
            card
            for card, covers in zip(pyramid, COVERS, strict=True)
            if card and not (covers and (pyramid[covers[0]] or pyramid[covers[1]]))
        ]
        return [*free, *self.waste[:1], *(self.stock[:1] if self.rules.stock_top else ())]

    def legal_moves(self) -> list[Move]:
        """Kings, then pairs, then the draw or redeal. A game that is won has none."""
        if self.is_won:
            return []
        free = self.free_cards()
        moves = [removal(card) for card in free if card.rank == KING]
        moves += [removal(a, b) for a, b in combinations(free, 2) if a.rank + b.rank == PAIR_TOTAL]
        if self.rules.overlap:
            moves += self._overlap_pairs(free)
        if self.stock:
            moves.append(DRAW)
        elif self.waste and self.redeals_left != 0:
            moves.append(REDEAL)
        return moves

    def is_legal(self, move: str) -> bool:
        """A pair is read in either order. Raises MalformedError for text that is no move."""
        return self._find(Move(move)) is not None

    def play(self, *moves: str) -> Position:
        """The position after these moves. Raises IllegalMoveError, saying why, for an illegal one."""
        position = self
        for move in moves:
            position = position._after(position._checked(move))
        return position

    def points(self, move: str) -> int:
        """What this legal move scores."""
        cards = self._checked(move).cards
        if not cards:
            return 0
        points = POINTS[self.rules.scoring]
        rows = ([card for card in self.pyramid[row.start : row.stop] if card] for row in ROWS)
        cleared = (bool(row) and all(card in cards for card in row) for row in rows)
        bonus = sum(worth for worth, done in zip(points.rows, cleared, strict=True) if done)
        return bonus + (points.king if len(cards) == 1 else points.pair)

    def to_json(self) -> dict[str, Any]:
        """The keyword arguments that, with the rules, make this position again."""
        piles = {"pyramid": self.pyramid, "stock": self.stock, "waste": self.waste}
        return {**{name: list(cards) for name, cards in piles.items()}, "redeals_left": self.redeals_left}

    def __repr__(self) -> str:
        return picture.as_text(self)

    def _repr_svg_(self) -> str:
        return picture.as_svg(self)

    def _overlap_pairs(self, free: list[Card]) -> Iterator[Move]:
        for card, covers in zip(self.pyramid, COVERS, strict=True):
            on_top = [cover for place in covers if (cover := self.pyramid[place])]
            if card and len(on_top) == 1 and on_top[0] in free and card.rank + on_top[0].rank == PAIR_TOTAL:
                yield removal(card, on_top[0])

    def _find(self, move: Move) -> Move | None:
        spellings = (move, "+".join(move.cards[::-1]))
        return next((legal for legal in self.legal_moves() if legal in spellings), None)

    def _checked(self, text: str) -> Move:
        """The legal move, written in deck order."""
        move = text if isinstance(text, Move) else Move(text)
        legal = self._find(move)
        if legal is None:
            raise IllegalMoveError(f"{move} is not legal: {self._objection(move)}")
        return legal

    def _objection(self, move: Move) -> str:
        if self.is_won:
            return "the game is already won"
        if move == DRAW:
            return "the stock is empty"
        if move == REDEAL:
            if self.stock:
                return "the stock is not empty"
            return "no redeals are left" if self.waste else "the waste is empty"
        total = sum(card.rank for card in move.cards)
        if total != PAIR_TOTAL:
            return "only a King leaves alone" if len(move.cards) == 1 else f"they total {total}, not 13"
        card = next(card for card in move.cards if card not in self.free_cards())
        return f"{card} is not free" if card in self.pyramid + self.talon else f"{card} is already gone"

    def _after(self, move: Move) -> Position:
        """The position after a move that is known to be legal."""
        pyramid, stock, waste, left = self.pyramid, self.stock, self.waste, self.redeals_left
        if move == DRAW:
            stock, waste = stock[1:], stock[:1] + waste
        elif move == REDEAL:
            stock, waste, left = waste[::-1], (), left if left == UNLIMITED else left - 1
        for card in move.cards:
            if card in stock[:1]:
                stock = stock[1:]
            elif card in waste[:1]:
                waste = waste[1:]
            else:
                place = pyramid.index(card)
                pyramid = (*pyramid[:place], None, *pyramid[place + 1 :])
        return _fill(object.__new__(Position), pyramid, stock, waste, left, self.rules)


def _fill(position: Position, *values: object) -> Position:
    for name, value in zip(("pyramid", "stock", "waste", "redeals_left", "rules"), values, strict=True):
        object.__setattr__(position, name, value)
    return position
