"""The solver at a player's side: hints, reviews, advice, and deals that are worth playing."""

from .advice import GAMES, Advice, advise, advise_on
from .dealing import (
    Difficulty,
    choose_deal,
    daily_deal,
    difficulty,
    grade_ranks,
    random_number,
    read_date,
    winnable_deals,
)
from .hints import Hint, Review, hint, outlook, review

__all__ = [
    "GAMES",
    "Advice",
    "Difficulty",
    "Hint",
    "Review",
    "advise",
    "advise_on",
    "choose_deal",
    "daily_deal",
    "difficulty",
    "grade_ranks",
    "hint",
    "outlook",
    "random_number",
    "read_date",
    "review",
    "winnable_deals",
]
