"""Exact answers about any position."""

from .solution import Solution, Verdict
from .solving import decide, open_stock_winnable, solve

SEARCH_VERSION = 1
"""Rises when a change alters how many positions a search takes. Verdicts never change."""

__all__ = ["SEARCH_VERSION", "Solution", "Verdict", "decide", "open_stock_winnable", "solve"]
