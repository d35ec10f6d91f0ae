"""The strong fair bot. How it plays is in engine/planner.pxd."""

from ..engine import ask
from ..game import Move
from ..game.errors import as_count
from .view import View


class Planner:
    def __init__(self, samples: int | None = None, effort: int | None = None) -> None:
        """A move takes at most `samples` orders of the unseen cards, and about `effort` positions."""
        self.samples = None if samples is None else as_count("samples", samples)
        self.effort = None if effort is None else as_count("effort", effort)

    def move(self, view: View) -> Move | None:
        """None if no card can ever be removed."""
        if len(view.moves) == 1 and view.unseen:
            return view.moves[0]
        guess = view.imagine(view.unseen)
        found = ask("plan", guess, unseen=view.unseen, samples=self.samples, effort=self.effort)
        return Move(found["move"]) if "move" in found else None
