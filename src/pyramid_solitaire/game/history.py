"""A game: its positions so far, with undo and redo as a cursor into them."""

from __future__ import annotations

from typing import NamedTuple, Self

from ..pickles import pickled
from .deals import Deal, deal
from .errors import IllegalMoveError, MalformedError
from .moves import Move
from .position import Position, opening
from .puzzles import Puzzle
from .rules import UNLIMITED, Rules


@pickled
class _Turn(NamedTuple):
    move: Move
    position: Position
    score: int


@pickled
class Game:
    """A game from a deal, a deal ID or any position. Every move is checked."""

    def __init__(self, start: Start, rules: Rules | str | None = None) -> None:
        self._start = position_of(start, rules)
        self._turns: list[_Turn] = []
        self._played = 0

    @property
    def start(self) -> Position:
        return self._start

    @property
    def position(self) -> Position:
        return self._turns[self._played - 1].position if self._played else self._start

    @property
    def score(self) -> int:
        return self._turns[self._played - 1].score if self._played else 0

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves from the start to the present position, with pairs in deck order."""
        return tuple(turn.move for turn in self._turns[: self._played])

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each of those moves."""
        return (self._start, *(turn.position for turn in self._turns[: self._played]))

    def play(self, *moves: str) -> Self:
        """Plays all these moves or, raising IllegalMoveError or MalformedError, none of them."""
        position, score, turns = self.position, self.score, []
        for number, text in enumerate(moves, 1):
            try:
                move = position._checked(text)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number}: {error}" if len(moves) > 1 else str(error)) from None
            score += position._points(move) if move.cards else 0
            position = position._after(move)
            turns.append(_Turn(move, position, score))
        if turns:
            self._turns[self._played :] = turns
            self._played = len(self._turns)
        return self

    def undo(self) -> Self:
        if not self._played:
            raise IllegalMoveError("there is no move to undo")
        self._played -= 1
        return self

    def redo(self) -> Self:
        if self._played == len(self._turns):
            raise IllegalMoveError("there is no move to redo")
        self._played += 1
        return self

    def __repr__(self) -> str:
        return f"{self.position}\n# score {self.score}, moves {self._played}"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()


Start = Game | Puzzle | Position | Deal | int | str
"""Whatever stands for a position: a game (its present one), a puzzle, a deal or deal ID (its opening)."""


def position_of(start: Start, rules: Rules | str | None = None) -> Position:
    """The position meant. Under other rules than its own, the redeals already used stay used."""
    if isinstance(start, Game | Puzzle):
        start = start.position
    if not isinstance(start, Position):
        return (start if isinstance(start, Deal) else deal(start)).start(rules)
    rules = start.rules if rules is None else Rules.of(rules)
    if rules == start.rules:
        return start
    if rules.reserve != start.rules.reserve:
        if start.deck is None:
            raise MalformedError(
                "a game in progress cannot change its reserve, which decides how it is dealt"
            )
        return opening(start.deck, rules)
    allowed, had, left = rules.redeals, start.rules.redeals, start.redeals_left
    if allowed != UNLIMITED and had != UNLIMITED and left != UNLIMITED:
        allowed = max(0, allowed - (had - left))
    return Position(start.pyramid, start.stock, start.waste, allowed, rules, start.reserve)
