"""The searches behind each objective, drawing on one budget."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..game import MalformedError, Move, Position
from ..game.cards import FAMILIES, KING, PAIR_TOTAL, RANKS, SUITS
from ..game.places import ROW_COUNT
from ..game.scoring import POINTS
from .kernels.richest import find_richest
from .kernels.shortest import find_shorter
from .kernels.verdict import find_win
from .lines import write_out
from .packing import Prizes, pack, pack_budget
from .verdicts import VERDICTS, Verdict

_BEYOND_ANY_SCORE = 10_000
_RANK_NAMES = {name: rank for rank, letter in enumerate(RANKS, 1) for name in (letter, str(rank))}


class Line(NamedTuple):
    moves: list[Move]
    optimal: bool


def read_collect(text: str) -> tuple[int, int]:
    """The rank and count in ``RANK[:COUNT]``."""
    match = re.fullmatch(r"(\w+)(?::([1-4]))?", str(text).strip().upper())
    if not match or match[1] not in _RANK_NAMES:
        raise MalformedError(
            f"collect takes a rank and perhaps a count of 1 to 4, like A or 7:3, not {text!r}"
        )
    return _RANK_NAMES[match[1]], int(match[2] or len(SUITS))


class Searches:
    """Searches of one position. `positions` counts what they have used of the budget."""

    def __init__(self, position: Position, budget: int | None) -> None:
        self.positions = 0
        self._start, self._layout, self._budget = position, pack(position), pack_budget(budget)

    def any_win(self) -> tuple[Verdict, list[Move]]:
        outcome, positions, steps = find_win(self._layout, self._budget - self.positions)
        self.positions += positions
        verdict = VERDICTS[outcome]
        return verdict, write_out(self._start, steps, implied_kings=True) if verdict == "winnable" else []

    def shorten(self, known: list[Move], rank: int = 0, may_stay: int = 0) -> Line:
        """The shortest line that does what `known` does: wins, or leaves only so many cards of the rank."""
        if not known:
            return Line(known, optimal=True)
        stopped, positions, steps = find_shorter(
            self._layout, rank, may_stay, len(known), self._budget - self.positions
        )
        self.positions += positions
        return Line(write_out(self._start, steps) if steps else known, optimal=not stopped)

    def best_score(self, target: int | None, win: list[Move]) -> Line:
        points = POINTS[self._start.rules.scoring]
        prizes = (points.king, *(points.pair for _ in FAMILIES)), points.rows
        target = _BEYOND_ANY_SCORE if target is None else min(target, _BEYOND_ANY_SCORE)
        moves, score, ceiling = self._richest(prizes, target, win, Position.points)
        return Line(moves, optimal=score == ceiling)

    def collect(self, rank: int, count: int, win: list[Move]) -> Line:
        """First how many can be collected, then the fewest moves that collect so many."""
        family = 0 if rank == KING else min(rank, PAIR_TOTAL - rank)
        prizes = tuple(int(other == family) for other in (0, *FAMILIES)), (0,) * ROW_COUNT
        moves, collected, ceiling = self._richest(
            prizes, count, win, lambda _, move: any(card.rank == rank for card in move.cards)
        )
        present = sum(card.rank == rank for card in (*self._start.pyramid, *self._start.talon) if card)
        line = self.shorten(moves, rank, present - collected)
        return Line(line.moves, optimal=line.optimal and collected == min(count, ceiling))

    def _richest(
        self, prizes: Prizes, target: int, win: list[Move], prize: Callable[[Position, Move], int]
    ) -> tuple[list[Move], int, int]:
        """The best line found, what it claims, and the most that any could. `win` is the line to beat."""
        stopped, positions, steps, claimed, ceiling = find_richest(
            self._layout, prizes, target, self._budget - self.positions
        )
        self.positions += positions
        moves = write_out(self._start, steps)
        position, total = self._start, 0
        for length, move in enumerate(win if stopped else (), 1):
            total += prize(position, move)
            position = position.play(move)
            if claimed < min(total, target):
                moves, claimed = win[:length], total
        return moves, claimed, ceiling
