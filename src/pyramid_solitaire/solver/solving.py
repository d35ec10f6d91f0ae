"""The solver's face: choose the search, then check its answer against the rules."""

from typing import Literal, get_args

from ..game import Game, MalformedError, Move, Position, Rules
from ..game.history import Start, position_of
from . import reference
from .objectives import Searches, read_collect
from .packing import pack_budget
from .solution import Solution
from .verdicts import Verdict

Engine = Literal["kernel", "reference"]


def solve(
    start: Start,
    rules: Rules | str | None = None,
    *,
    shortest: bool = False,
    best_score: bool = False,
    target: int | None = None,
    collect: str | None = None,
    budget: int | None = None,
    engine: Engine = "kernel",
) -> Solution:
    """Solves a deal ID, deal, position or game, exactly unless a `budget` of positions cuts it short.

    With no objective the line is any win. At most one objective may be given:

    - ``shortest``: the win with the fewest moves.
    - ``best_score``: the highest score, even if the game is lost; ``target`` stops once it is reached.
    - ``collect="A"`` or ``"A:3"``: the fewest moves that remove so many of a rank, or as many as can be.

    ``engine="reference"`` runs the slow, plain search instead of the kernel, and takes no objective.
    """
    position = position_of(start, rules)
    best_score = best_score or target is not None
    _check_options(shortest + best_score + (collect is not None), target, engine)
    rank, count = (0, 0) if collect is None else read_collect(collect)
    optimal = None
    if engine == "reference":
        verdict, moves, positions = reference.search(position, pack_budget(budget))
    else:
        searches = Searches(position, budget)
        verdict, moves = searches.any_win()
        if shortest:
            moves, optimal = searches.shorten(moves) if moves else (moves, verdict != "undecided")
        elif best_score:
            moves, optimal = searches.best_score(target, moves)
        elif rank:
            moves, optimal = searches.collect(rank, count, moves)
        positions = searches.positions

    must_win = verdict == "winnable" and not (best_score or rank)
    return _replayed(position, verdict, moves, positions, optimal, must_win=must_win, collecting=rank)


def shorten(won: Game, budget: int | None = None) -> Solution:
    """The shortest win from this game's start. Whatever the budget, it is no longer than the game's own."""
    searches = Searches(won.start, budget)
    moves, optimal = searches.shorten(list(won.moves))
    return _replayed(won.start, "winnable", moves, searches.positions, optimal, must_win=True)


def _replayed(
    start: Position,
    verdict: Verdict,
    moves: list[Move],
    positions: int,
    optimal: bool | None,
    *,
    must_win: bool,
    collecting: int = 0,
) -> Solution:
    """Every solution is made here, so that no line escapes the rules."""
    game = Game(start).play(*moves)
    assert game.position.is_won or not must_win, "the solver's line does not win"
    removed = (card.rank for move in moves for card in move.cards)
    return Solution(
        verdict=verdict,
        moves=game.moves,
        score=game.score,
        positions=positions,
        optimal=optimal,
        collected=sum(rank == collecting for rank in removed) if collecting else None,
        start=start,
    )


def _check_options(objectives: int, target: int | None, engine: str) -> None:
    if engine not in get_args(Engine):
        raise MalformedError(f"the engine must be 'kernel' or 'reference', not {engine!r}")
    if objectives > 1:
        raise MalformedError("choose one objective: shortest, best score (perhaps with a target) or collect")
    if objectives and engine == "reference":
        raise MalformedError("the reference engine only finds the verdict; objectives need the kernel")
    if target is not None and (not isinstance(target, int) or target < 1):
        raise MalformedError(f"the target must be a whole number of points, at least 1, not {target!r}")
