"""Solving for an objective: check the options, ask the engine, then check its answer against the rules."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypedDict, get_args

from ..engine import ask, checked_budget
from ..game import Game, MalformedError, Move, Position, Rules
from ..game.cards import RANKS, SUITS, deck_of_ranks
from ..game.errors import as_count
from ..game.history import Start, position_of
from ..game.position import opening
from ..pickles import pickled
from ..wording import Text
from . import reference
from .deciding import Verdict, explain, is_many

Engine = Literal["kernel", "reference"]

_RANK_NAMES = {name: rank for rank, letter in enumerate(RANKS, 1) for name in (letter, str(rank))}


class Objective(TypedDict, total=False):
    """The keywords of `solve` that say what to look for."""

    shortest: bool
    best_score: bool
    target: int | None
    collect: str | None
    and_win: bool


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class Solution:
    """A verdict and a line of play. The line has been replayed through the rules."""

    verdict: Verdict
    """Whether the rules' goal can be met, whatever the objective. Only a budget leaves it undecided."""
    moves: tuple[Move, ...]
    """Empty when there is no line to give."""
    score: int
    """What the moves earn."""
    positions: int
    """How many positions were searched."""
    optimal: bool | None = None
    """With an objective, whether the line is proved best."""
    collected: int | None = None
    """With ``collect``, how many cards of that rank the moves remove."""
    remaining: int | None = None
    """The points or cards of a ``target`` or ``collect`` that the moves leave for later boards, if any."""
    spoils: bool = False
    """Whether the game can be won now, and cannot after these moves. False is certain only if `optimal`."""
    alternative: Solution | None = None
    """For a line that spoils, the best that wins. For an ``and_win`` line, any that achieves more."""
    start: Position = field(repr=False)

    @property
    def reason(self) -> Text | None:
        """Why an unwinnable position is lost, in sentences. Finding out may take further searches."""
        return explain(self.start).text if self.verdict == "unwinnable" else None


def solve(
    start: Start,
    rules: Rules | str | None = None,
    *,
    shortest: bool = False,
    best_score: bool = False,
    target: int | None = None,
    collect: str | None = None,
    and_win: bool = False,
    budget: int | None = None,
    engine: Engine = "kernel",
) -> Solution:
    """Solves a deal ID, deal, position or game, exactly unless a `budget` of positions cuts it short.

    With no objective the line is any win. At most one may be given, and it is met in the fewest moves:

    - ``shortest``: a win.
    - ``best_score``: the highest score, even if the game is lost; ``target``: that, or else the highest.
    - ``collect="A"`` or ``"A:3"``: so many cards of a rank, or as many as can be removed.

    With ``and_win``, which a count above 4 implies, only winning lines count, if there are any.
    ``engine="reference"`` runs the slow, plain search instead of the kernel, and takes no objective.
    """
    if is_many(start):
        raise MalformedError(
            "solve takes one deal or position; use verdicts for many, or Deal for a list of cards"
        )
    position = position_of(start, rules)
    fields = _objective_fields(shortest, best_score, target, collect, and_win)
    if engine not in get_args(Engine):
        raise MalformedError(f"the engine must be 'kernel' or 'reference', not {engine!r}")
    if engine == "kernel":
        found = ask("solve", position, budget=budget, **fields)
    elif fields:
        raise MalformedError("the reference engine only finds the verdict; objectives need the kernel")
    else:
        verdict, moves, positions = reference.search(position, checked_budget(budget))
        found = {"verdict": verdict, "moves": moves, "positions": positions}
    if target is not None and "remaining" in found:  # The engine's numbers are not as long as Python's.
        for line in filter(None, (found, found.get("alternative"))):
            line["remaining"] = fields["target"] - line["score"]
    must_win = bool(and_win or fields.get("count", 0) > len(SUITS) or not fields or shortest)
    return replayed(position, found, must_win=must_win and found["verdict"] == "winnable")


def replayed(start: Position, found: dict[str, Any], *, must_win: bool) -> Solution:
    """The engine's answer as a Solution. Every one is made here, so that no line escapes the rules."""
    game = Game(start).play(*found["moves"])
    assert game.position.is_won or not must_win, f"the solver's line does not win\n{start}"
    assert game.score == found.get("score", game.score), f"the solver's score is wrong\n{start}"
    alternative = None
    if other := found.get("alternative"):
        shared = {"verdict": found["verdict"], "positions": found["positions"]}
        alternative = replayed(start, other | shared, must_win=not must_win)
    return Solution(
        verdict=found["verdict"],
        moves=game.moves,
        score=game.score,
        positions=found["positions"],
        optimal=found.get("optimal"),
        collected=found.get("collected"),
        remaining=found.get("remaining"),
        spoils=found.get("spoils", False),
        alternative=alternative,
        start=start,
    )


class Figures(NamedTuple):
    verdict: Verdict
    moves: int
    score: int
    collected: int | None
    optimal: bool


def solve_ranks(
    ranks: Iterable[int], rules: Rules, objective: Objective, budget: int | None = None
) -> Figures:
    """What an objective comes to on a deck of 52 ranks, with no search for an alternative."""
    start = opening(deck_of_ranks(ranks), rules)
    found = ask("solve", start, budget=budget, alone=True, **_objective_fields(**objective))
    line = replayed(start, found, must_win=False)
    return Figures(line.verdict, len(line.moves), line.score, line.collected, bool(line.optimal))


def read_collect(text: str) -> tuple[int, int]:
    """The rank and count in ``RANK[:COUNT]``."""
    match = re.fullmatch(r"(\w+)(?::([1-9][0-9]{0,2}))?", str(text).strip().upper())
    if not match or match[1] not in _RANK_NAMES:
        raise MalformedError(
            f"collect takes a rank and perhaps a count of 1 to 999, like A or 7:3, not {text!r}"
        )
    return _RANK_NAMES[match[1]], int(match[2] or len(SUITS))


def _objective_fields(
    shortest: bool = False,
    best_score: bool = False,
    target: int | None = None,
    collect: str | None = None,
    and_win: bool = False,
) -> dict[str, Any]:
    if bool(shortest) + bool(best_score or target is not None) + (collect is not None) > 1:
        raise MalformedError("choose one objective: shortest, best score (perhaps with a target) or collect")
    target = None if target is None else as_count("the target", target, "points")
    rank, count = (0, 0) if collect is None else read_collect(collect)
    fields = {"shortest": bool(shortest), "best_score": bool(best_score), "target": target}
    fields |= {"collect": rank, "count": count, "and_win": bool(and_win and (best_score or target or rank))}
    return {name: value for name, value in fields.items() if value}
