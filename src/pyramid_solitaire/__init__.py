"""Pyramid Solitaire: the rules, an exact solver and winnability studies.

The names in ``__all__`` are the public API, and keep working from release to release. Submodules are not.
"""

from .bots import View
from .game import (
    PRESETS,
    AmbiguousError,
    Card,
    Deal,
    Game,
    IllegalMoveError,
    MalformedError,
    Move,
    Position,
    PyramidError,
    Rules,
    deal,
)
from .notation import parse
from .solver import Solution, solve
from .study import Study, run_study

__all__ = [
    "PRESETS",
    "AmbiguousError",
    "Card",
    "Deal",
    "Game",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Position",
    "PyramidError",
    "Rules",
    "Solution",
    "Study",
    "View",
    "deal",
    "parse",
    "run_study",
    "solve",
]
