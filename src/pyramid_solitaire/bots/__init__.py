"""Players that are handed only what a person at the table has seen."""

from .playing import Bot, BotError, Outcome, play
from .simple import greedy_decks
from .view import View

__all__ = ["Bot", "BotError", "Outcome", "View", "greedy_decks", "play"]
