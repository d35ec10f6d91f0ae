"""The best move and the chance of winning when part of the stock has not been seen."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from .. import bots
from ..game import UNLIMITED, Card, Game, MalformedError, Move, Position, Rules
from ..intervals import Interval, wilson_both_ways
from ..notation import Reading, read_deal
from ..solver import Verdict, decide, explain, solve
from ..solver.reasons import plain_reason
from .motives import motive
from .timeline import unseen_cards

GAMES = 200

_VOTERS = 12
_EFFORT = 60_000
"""The most positions for one search or one of the planner's moves, in a sampled game."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice:
    verdict: Verdict
    """Undecided unless it is the same for every order of the unseen cards."""
    move: Move | None
    """None when the game is won or lost."""
    chance: float
    """The share of sampled games that the planner wins from here without peeking; 0 or 1 given a verdict."""
    interval: Interval
    """Wilson's 95% interval for that chance."""
    games: int = 0
    """How many games were sampled."""
    reason: str | None = None
    """Why the move is good or the game is lost, where that can be said simply."""


def advise(start: Game | str, rules: Rules | str | None = None, *, games: int = GAMES) -> Advice:
    """Advice on a deal typed with ``??`` for unseen stock cards or with no stock, or on a game so far."""
    if isinstance(start, Game):
        return advise_on(Reading(Game(start, rules).position, unseen=unseen_cards(start)), games)
    return advise_on(read_deal(start, rules, unseen=True), games)


def advise_on(
    reading: Reading, games: int = GAMES, budget: int | None = None, seconds: float | None = None
) -> Advice:
    """Sampling stops early after `seconds`, which widens the interval."""
    if not isinstance(games, int) or games < 1:
        raise MalformedError(f"the number of games must be a whole number, at least 1, not {games!r}")
    deadline = float("inf") if seconds is None else time.monotonic() + seconds
    position, unseen = reading.position, reading.unseen
    if reason := plain_reason(position, suits=reading.suits):
        return _certain("unwinnable", None, reason.text)
    if len(unseen) < 2 or position.is_won:
        half = budget and budget // 2
        solution = solve(position, budget=half)
        if solution.verdict == "unwinnable":
            return _certain("unwinnable", None, explain(position, suits=reading.suits, budget=half).text)
        if solution.verdict == "winnable":
            first = next(iter(solution.moves), None)
            return _certain("winnable", first, first and motive(position, first))

    move = _best_move(position, unseen)
    why = move and not _top_is_unseen(position, unseen) and motive(position, move)
    if position.redeals_left == UNLIMITED and not (position.rules.goal == "all" and position.rules.stock_top):
        return _certain("winnable", move, why or None)  # The open-stock game is then the real one.
    outcomes: Counter[Verdict] = Counter()
    for sample in islice(_samples(position, unseen), games):
        outcome = _play_out(sample, unseen, deadline)
        if outcome is None:
            break
        outcomes[outcome] += 1
    won, played = outcomes["winnable"], outcomes.total()
    return Advice(
        verdict="undecided",
        move=move,
        chance=won / played if played else 0.5,
        interval=wilson_both_ways(won, outcomes["undecided"], played) if played else (0.0, 1.0),
        games=played,
        reason=why or None,
    )


def _certain(verdict: Verdict, move: Move | None, reason: str | None) -> Advice:
    chance = float(verdict == "winnable")
    return Advice(verdict=verdict, move=move, chance=chance, interval=(chance, chance), reason=reason)


def _top_is_unseen(position: Position, unseen: frozenset[Card]) -> bool:
    return position.rules.stock_top and bool(position.stock) and position.stock[0] in unseen


def _samples(position: Position, unseen: frozenset[Card]) -> Iterator[Position]:
    """The position with its unseen cards in random orders, a stock top that was not typed among them."""
    face_down = Position(
        position.pyramid,
        position.stock,
        position.waste,
        position.redeals_left,
        replace(position.rules, stock_top=False),
    )
    view = replace(bots.View.of(face_down, unseen), rules=position.rules)
    return map(view.imagine, view.orders())


def _best_move(position: Position, unseen: frozenset[Card]) -> Move | None:
    if not _top_is_unseen(position, unseen):
        return bots.planned_move(bots.View.of(position, unseen))
    # The planner needs a stock top, so it votes over several, on the moves that do not use it.
    choices = (
        bots.planned_move(bots.View.of(sample, unseen), _EFFORT)
        for sample in islice(_samples(position, unseen), _VOTERS)
    )
    votes = Counter(move for move in choices if move and unseen.isdisjoint(move.cards))
    return max(votes, key=votes.__getitem__, default=position.legal_moves()[-1])


def _play_out(position: Position, unseen: frozenset[Card], deadline: float) -> Verdict | None:
    """Whether the planner wins this sample; None if time ran out. With every card seen it plays perfectly."""
    view = bots.View.of(position, unseen)
    while (verdict := decide(position, _EFFORT)) != "unwinnable" and view.unseen:
        if time.monotonic() > deadline:
            return None
        move = bots.planned_move(view, _EFFORT)
        if move is None:
            break
        position = position.play(move)
        view = bots.View.of(position, view.unseen)
    return None if time.monotonic() > deadline else verdict
