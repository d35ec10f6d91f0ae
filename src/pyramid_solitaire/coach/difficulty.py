"""How forgiving a deal is: the share of games that a casual player wins on it."""

from typing import Literal

from ..game import Rules
from ..game.history import Start, position_of
from ..solver import decide
from ..solver.packing import Layout, pack
from .casual import casual_wins

Difficulty = Literal["easy", "medium", "hard"]

_GAMES = 200
# These cut the winnable deals among 1 to 2,000 under standard rules roughly into thirds.
_EASY_WINS = 100
_MEDIUM_WINS = 10


def difficulty(start: Start, rules: Rules | str | None = None) -> Difficulty | None:
    """Easy, medium or hard, always the same for the same ranks and rules; None if it cannot be won."""
    position = position_of(start, rules)
    return grade(pack(position)) if decide(position) == "winnable" else None


def grade(winnable: Layout) -> Difficulty:
    wins = casual_wins(winnable, _GAMES)
    return "easy" if wins >= _EASY_WINS else "medium" if wins >= _MEDIUM_WINS else "hard"
