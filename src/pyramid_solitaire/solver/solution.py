"""What the solver answers."""

from dataclasses import dataclass, field

from ..game import Move, Position
from .reasons import explain
from .verdicts import Verdict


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

    @property
    def reason(self) -> str | None:
        """Why an unwinnable position is lost, in sentences. Finding out may take further searches."""
        return explain(self.start).text if self.verdict == "unwinnable" else None
