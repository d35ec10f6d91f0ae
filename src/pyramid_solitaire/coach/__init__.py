"""The solver at a player's side: hints, reviews, advice, and deals that are worth playing."""

from ..game.puzzles import Difficulty
from .advice import GAMES, Advice, advise, advise_on
from .dealing import (
    choose_deal,
    daily_deal,
    difficulty,
    grade_ranks,
    random_number,
    read_date,
    winnable_deals,
)
from .goals import Challenge, Goal, challenges
from .hints import Hint, Review, hint, outlook, review
from .puzzles import mistake, puzzle
from .stars import Par, par

__all__ = [
    "GAMES",
    "Advice",
    "Challenge",
    "Difficulty",
    "Goal",
    "Hint",
    "Par",
    "Review",
    "advise",
    "advise_on",
    "challenges",
    "choose_deal",
    "daily_deal",
    "difficulty",
    "grade_ranks",
    "hint",
    "mistake",
    "outlook",
    "par",
    "puzzle",
    "random_number",
    "read_date",
    "review",
    "winnable_deals",
]
