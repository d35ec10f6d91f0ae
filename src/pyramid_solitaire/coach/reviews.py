"""Where a game was lost, or how a win compares with the shortest."""

from dataclasses import dataclass

from ..game import Game, Move
from ..solver import Solution, Verdict, explain, solve
from ..solver.solving import shorten
from ..solver.verdicts import Budget
from .motives import objection
from .timeline import verdicts_along


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    verdicts: tuple[Verdict, ...]
    """On the start, then on the position after each move."""
    losing_move: int | None = None
    """The number, from 1, of the move that turned a winnable game into a lost one."""
    instead: tuple[Move, ...] = ()
    """A line that would have won in its place."""
    reason: str | None = None
    """Why that move loses, where it is simple; or why the game was lost from the start."""
    shortest: Solution | None = None
    """After a win, the shortest one from the same start."""


def review(game: Game, *, budget: int | None = None) -> Review:
    """Looks back over a game, finished or not."""
    positions, purse = game.positions, Budget(budget)
    verdicts = tuple(verdicts_along(positions, purse.decide(game.position, share=3), purse))
    if game.position.is_won:
        return Review(verdicts=verdicts, shortest=shorten(game, purse.part(2)))
    if verdicts[0] == "unwinnable":
        return Review(verdicts=verdicts, reason=explain(game.start, budget=purse.part(2)).text)
    kept = verdicts.count("winnable") - 1
    if kept < 0 or verdicts[kept + 1 : kept + 2] != ("unwinnable",):
        return Review(verdicts=verdicts)
    return Review(
        verdicts=verdicts,
        losing_move=kept + 1,
        # No budget is needed: this search has just ended within one.
        instead=solve(positions[kept]).moves,
        reason=objection(positions[kept], game.moves[kept]),
    )
