"""Exact answers about any position."""

from ..engine.native import numbered_ranks
from .answer import Answer, answer
from .deciding import VERDICTS, Reason, Verdict, decide, decide_decks, explain, verdicts, winning_moves
from .solving import Engine, Objective, Solution, read_collect, solve, solve_ranks

SEARCH_VERSION = 5
"""Rises when a change alters how many positions a search takes. Verdicts never change."""

__all__ = [
    "SEARCH_VERSION",
    "VERDICTS",
    "Answer",
    "Engine",
    "Objective",
    "Reason",
    "Solution",
    "Verdict",
    "answer",
    "decide",
    "decide_decks",
    "explain",
    "numbered_ranks",
    "read_collect",
    "solve",
    "solve_ranks",
    "verdicts",
    "winning_moves",
]
