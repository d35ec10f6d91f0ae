"""Players that are handed only what a person at the table has seen."""

from .planner import planned_move
from .playing import Bot, BotError, Outcome, play
from .view import View

__all__ = ["Bot", "BotError", "Outcome", "View", "planned_move", "play"]
