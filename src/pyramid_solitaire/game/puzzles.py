"""A puzzle, which stands for its position wherever one is wanted. coach/ makes them."""

from dataclasses import dataclass
from typing import Any, Literal

from ..pickles import pickled
from .moves import Move
from .position import Position
from .rules import Rules

Difficulty = Literal["easy", "medium", "hard"]
Theme = Literal["last-partner", "inside-pairs", "wait", "which-card", "timing", "now-or-never"]


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    """A position to play with the stock and waste face up. It can be won, but not after `trap`."""

    number: int | None
    """None for a player's own mistake."""
    position: Position
    level: Difficulty
    theme: Theme
    trap: Move

    @property
    def rules(self) -> Rules:
        return self.position.rules

    def to_json(self) -> dict[str, Any]:
        return {
            **({"puzzle": self.number} if self.number else {}),
            "position": self.position.to_json(),
            "rules": self.rules.to_json(),
            "level": self.level,
            "theme": self.theme,
            "trap": self.trap,
        }

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()
