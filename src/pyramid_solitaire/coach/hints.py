"""Hints that tell the truth, and warnings before a move that loses."""

from dataclasses import dataclass
from typing import NamedTuple

from .. import bots
from ..bots.planner import EFFORT
from ..game import Card, Game, Move, Position, Rules
from ..game.history import Start
from ..solver import Verdict, explain, solve
from ..solver.reasons import plain_reason
from ..solver.verdicts import Budget
from .motives import motive, objection
from .timeline import game_of, unseen_cards, verdicts_along


@dataclass(frozen=True, slots=True, kw_only=True)
class Hint:
    verdict: Verdict
    """On the position. Without peeking it is undecided until the cards seen settle it."""
    move: Move | None = None
    """When winnable, a move that keeps it so. When undecided, a fair guess. None when won, lost or stuck."""
    reason: str | None = None
    """Why the move is good or the game is lost, where that can be said simply."""
    back_to: int | None = None
    """For a lost game that once was winnable, how many of its moves to keep."""
    lost_after: int | None = None
    """For a lost game, after how many moves it is proved lost: 0 if it never could be won."""


class Outlook(NamedTuple):
    verdict: Verdict
    losing: dict[Move, str | None]
    """In a winnable position, the legal moves proved to lose, each perhaps with a simple reason."""
    is_complete: bool
    """Whether the budget was enough to judge the position and every move."""


def hint(
    start: Start, rules: Rules | str | None = None, *, peek: bool = True, budget: int | None = None
) -> Hint:
    """A move for this position. With `peek`, following hints wins any winnable position.

    Without it the move is the planner's, from the cards that the game has shown so far. Once those prove
    the game lost, the way back is found with the real stock, so that it truly leads to a winnable position.
    """
    game = game_of(start, rules)
    position, purse = game.position, Budget(budget)
    unseen = frozenset() if peek or position.is_won else unseen_cards(game)
    if unseen:
        return _lost(game, purse) if plain_reason(position) else _guess(position, unseen, purse.left)

    # The first move of the line. With unlimited redeals it cannot go round in circles, because the search
    # takes the nearest removal that wins, and drawing towards that one leaves it the nearest.
    solution = solve(position, budget=purse.part(2))
    purse.left -= solution.positions
    if solution.verdict == "winnable":
        move = next(iter(solution.moves), None)
        return Hint(verdict="winnable", move=move, reason=move and motive(position, move))
    return _lost(game, purse) if solution.verdict == "unwinnable" else _guess(position, unseen, purse.part(2))


def outlook(position: Position, budget: int | None = None) -> Outlook:
    """Whether the position is winnable and which moves would lose it, to warn of before they are made."""
    purse = Budget(budget)
    verdict = purse.decide(position, share=2)
    moves = position.legal_moves() if verdict == "winnable" else []
    after = {
        move: purse.decide(position.play(move), share=len(moves) - index) for index, move in enumerate(moves)
    }
    losing = {move: objection(position, move) for move in moves if after[move] == "unwinnable"}
    return Outlook(verdict, losing, is_complete="undecided" not in (verdict, *after.values()))


def _guess(position: Position, unseen: frozenset[Card], effort: int) -> Hint:
    move = bots.planned_move(bots.View.of(position, unseen), min(effort, EFFORT))
    return Hint(verdict="undecided", move=move, reason=move and motive(position, move))


def _lost(game: Game, purse: Budget) -> Hint:
    verdicts = verdicts_along(game.positions, "unwinnable", purse)
    winnable = verdicts.count("winnable")
    return Hint(
        verdict="unwinnable",
        reason=explain(game.position, budget=purse.part(2)).text,
        back_to=winnable - 1 if winnable else None,
        lost_after=verdicts.index("unwinnable"),
    )
