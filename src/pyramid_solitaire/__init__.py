"""Pyramid Solitaire: the rules, an exact solver and winnability studies.

The names in ``__all__`` are the public API, and keep working from release to release. Submodules are not.
"""

from .bots import View
from .coach import Advice, Hint, Review, advise, daily_deal, difficulty, hint, review, winnable_deals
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
    "Advice",
    "AmbiguousError",
    "Card",
    "Deal",
    "Game",
    "Hint",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Position",
    "PyramidError",
    "Review",
    "Rules",
    "Solution",
    "Study",
    "View",
    "advise",
    "daily_deal",
    "deal",
    "difficulty",
    "hint",
    "parse",
    "review",
    "run_study",
    "solve",
    "winnable_deals",
]
