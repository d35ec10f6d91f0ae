"""Exact answers about any position."""

from .reasons import Reason, explain
from .solution import Solution
from .solving import solve
from .verdicts import Verdict, decide, open_stock_winnable

SEARCH_VERSION = 2
"""Rises when a change alters how many positions a search takes. Verdicts never change."""

__all__ = [
    "SEARCH_VERSION",
    "Reason",
    "Solution",
    "Verdict",
    "decide",
    "explain",
    "open_stock_winnable",
    "solve",
]
