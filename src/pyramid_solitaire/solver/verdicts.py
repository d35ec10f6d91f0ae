"""Verdicts without a line of play, which take a fraction of the time."""

from typing import Literal

from ..game import Position
from .kernels.verdict import find_win, has_plan
from .packing import Layout, pack, pack_budget

Verdict = Literal["winnable", "unwinnable", "undecided"]

VERDICTS: tuple[Verdict, ...] = ("unwinnable", "winnable", "undecided")
"""By the kernels' outcome codes."""


def decide(position: Position, budget: int | None = None) -> Verdict:
    return VERDICTS[find_win(pack(position), pack_budget(budget))[0]]


def open_stock_winnable(position: Position) -> bool:
    """Whether the pyramid could be cleared if every stock and waste card were always at hand."""
    return has_plan(pack(position))


class Budget:
    """Positions that several searches share. None is no limit."""

    def __init__(self, positions: int | None) -> None:
        self.left = pack_budget(positions)

    def part(self, share: int) -> int:
        """One of so many equal parts of what is left."""
        return max(1, self.left // share)

    def decide(self, position: Position, share: int = 1) -> Verdict:
        return self.decide_layout(pack(position), share)

    def decide_layout(self, layout: Layout, share: int = 1) -> Verdict:
        outcome, positions, _ = find_win(layout, self.part(share))
        self.left -= positions
        return VERDICTS[outcome]
