"""The solver at a player's side: hints, reviews, advice, and deals that are worth playing."""

from .advice import Advice, advise
from .dealing import daily_deal, winnable_deals
from .difficulty import difficulty
from .hints import Hint, hint
from .reviews import Review, review

__all__ = [
    "Advice",
    "Hint",
    "Review",
    "advise",
    "daily_deal",
    "difficulty",
    "hint",
    "review",
    "winnable_deals",
]
