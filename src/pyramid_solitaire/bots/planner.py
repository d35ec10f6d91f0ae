"""The strong fair bot. How it plays is in engine/planner.pxd."""

from ..engine import ask
from ..game import MalformedError, Move
from .view import View


class Planner:
    def __init__(self, samples: int | None = None, effort: int | None = None) -> None:
        """A move takes at most `samples` orders of the unseen cards, and about `effort` positions."""
        for name, value in (("samples", samples), ("effort", effort)):
            if value is not None and (type(value) is not int or value < 1):
                raise MalformedError(f"{name} must be a whole number, at least 1, not {value!r}")
        self.samples, self.effort = samples, effort

    def move(self, view: View) -> Move | None:
        """None if no card can ever be removed."""
        if len(view.moves) == 1 and view.unseen:
            return view.moves[0]
        guess = view.imagine(view.unseen)
        found = ask("plan", guess, unseen=view.unseen, samples=self.samples, effort=self.effort)
        return Move(found["move"]) if "move" in found else None
