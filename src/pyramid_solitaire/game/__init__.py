"""The authority on the rules: cards, deals, positions, moves and scoring, in plain Python."""

from .cards import Card
from .deals import Deal, deal
from .errors import AmbiguousError, IllegalMoveError, MalformedError, PyramidError
from .history import Game
from .moves import DRAW, REDEAL, Move
from .position import Position
from .puzzles import Puzzle
from .rules import PRESETS, UNLIMITED, Rules

__all__ = [
    "DRAW",
    "PRESETS",
    "REDEAL",
    "UNLIMITED",
    "AmbiguousError",
    "Card",
    "Deal",
    "Game",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Position",
    "Puzzle",
    "PyramidError",
    "Rules",
    "deal",
]
