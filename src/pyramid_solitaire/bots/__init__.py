"""Players that are handed only what a person at the table has seen."""

from .planner import advise
from .playing import Bot, BotError, Outcome, play
from .view import View

__all__ = ["Bot", "BotError", "Outcome", "View", "advise", "play"]
