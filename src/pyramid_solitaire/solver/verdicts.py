"""Verdicts without a line of play, which take a fraction of the time."""

from typing import Literal

from ..game import Position
from .kernels.verdict import find_win, has_plan
from .packing import pack, pack_budget

Verdict = Literal["winnable", "unwinnable", "undecided"]

VERDICTS: tuple[Verdict, ...] = ("unwinnable", "winnable", "undecided")
"""By the kernels' outcome codes."""


def decide(position: Position, budget: int | None = None) -> Verdict:
    return VERDICTS[find_win(pack(position), pack_budget(budget))[0]]


def open_stock_winnable(position: Position) -> bool:
    """Whether the pyramid could be cleared if every stock and waste card were always at hand."""
    return has_plan(pack(position))
