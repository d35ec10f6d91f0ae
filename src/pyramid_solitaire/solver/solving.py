"""The solver's face: choose the search, then check its answer against the rules."""

from typing import Literal

from ..game import Game, MalformedError, Position, Rules
from ..game.history import Start, position_of
from . import reference
from .kernels.verdict import find_win, has_plan
from .lines import winning_line
from .packing import pack, pack_budget
from .solution import VERDICTS, Solution, Verdict

Engine = Literal["kernel", "reference"]


def decide(position: Position, budget: int | None = None) -> Verdict:
    """The verdict alone, which is much quicker than writing out a line."""
    return VERDICTS[find_win(pack(position), pack_budget(budget))[0]]


def open_stock_winnable(position: Position) -> bool:
    """Whether the pyramid could be cleared if every stock and waste card were always at hand."""
    return has_plan(pack(position))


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
    position = position_of(start, rules)
    limit = pack_budget(budget)
    if engine == "reference":
        verdict, moves, positions = reference.search(position, limit)
    elif engine == "kernel":
        outcome, positions, steps = find_win(pack(position), limit)
        verdict = VERDICTS[outcome]
        moves = winning_line(position, steps) if verdict == "winnable" else []
    else:
        raise MalformedError(f"the engine must be 'kernel' or 'reference', not {engine!r}")
    game = Game(position).play(*moves)
    return Solution(verdict=verdict, moves=game.moves, score=game.score, positions=positions, start=position)
