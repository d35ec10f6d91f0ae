"""What the solver answers."""

from dataclasses import dataclass, field
from typing import Literal

from ..game import Move, Position

Verdict = Literal["winnable", "unwinnable", "undecided"]

VERDICTS: tuple[Verdict, ...] = ("unwinnable", "winnable", "undecided")
"""By the kernels' outcome codes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Solution:
    """A verdict and a line of play. The line has been replayed through the rules."""

    verdict: Verdict
    """Whether the rules' goal can be met, whatever the objective. Only a budget leaves it undecided."""
    moves: tuple[Move, ...]
    """Empty when there is no line to give."""
    score: int
    """What the moves earn."""
    positions: int
    """How many positions were searched."""
    optimal: bool | None = None
    """With an objective, whether the line is proved best."""
    collected: int | None = None
    """With ``collect``, how many cards of that rank the moves remove."""
    start: Position = field(repr=False)
