"""The best move and the chance of winning when part of the stock has not been seen."""

import time
from dataclasses import dataclass

from ..engine import ask
from ..game import Card, Deal, Game, Move, Position, Rules
from ..game.errors import as_count
from ..intervals import Interval, wilson_both_ways
from ..notation import Reading, read_deal
from ..pickles import pickled
from ..solver import Verdict
from ..wording import Text, reason_in

GAMES = 200


@pickled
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
    reason: Text | None = None
    """Why the move is good or the game is lost, where that can be said simply."""


def advise(
    start: Game | Position | Deal | int | str, rules: Rules | str | None = None, *, games: int = GAMES
) -> Advice:
    """Advice on a deal typed with ``??`` for unseen stock cards or with no stock, or on a game so far."""
    if not isinstance(start, Game | Position | Deal | int):
        return advise_on(read_deal(start, rules, unseen=True), games)
    now = Game(start, rules)
    # Another reserve deals the cards anew, so what the game has shown no longer counts.
    game = start if isinstance(start, Game) and start.start.rules.reserve == now.start.rules.reserve else now
    unseen = frozenset(map(Card, ask("unseen", game.start, game.moves)["unseen"]))
    return advise_on(Reading(now.position, unseen=unseen), games)


def advise_on(
    reading: Reading, games: int = GAMES, budget: int | None = None, seconds: float | None = None
) -> Advice:
    """Sampling stops early after `seconds`, which widens the interval."""
    games = as_count("the number of games", games)
    deadline = float("inf") if seconds is None else time.monotonic() + seconds
    position, unseen = reading.position, reading.unseen
    found = ask("advise", position, unseen=unseen, suits=reading.suits, budget=budget)
    verdict = found["verdict"]
    won = undecided = played = 0
    while verdict == "undecided" and played < games and time.monotonic() < deadline:
        outcome = ask("sample", position, unseen=unseen, first=played, games=1)
        won, undecided, played = won + outcome["won"], undecided + outcome["undecided"], played + 1
    chance = won / played if played else {"winnable": 1.0, "unwinnable": 0.0, "undecided": 0.5}[verdict]
    unsampled = (0.0, 1.0) if verdict == "undecided" else (chance, chance)
    return Advice(
        verdict=verdict,
        move=Move(found["move"]) if "move" in found else None,
        chance=chance,
        interval=wilson_both_ways(won, undecided, played) if played else unsampled,
        games=played,
        reason=reason_in(found),
    )
