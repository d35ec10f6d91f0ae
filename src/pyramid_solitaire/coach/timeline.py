"""What can be said about a game from its history: what has been seen, and when it was lost."""

from collections.abc import Sequence

from ..game import Card, Game, Position, Rules
from ..game.history import Start
from ..solver import Verdict
from ..solver.verdicts import Budget


def game_of(start: Start, rules: Rules | str | None) -> Game:
    """A game keeps its history unless other rules are given."""
    return start if isinstance(start, Game) and rules is None else Game(start, rules)


def unseen_cards(game: Game) -> frozenset[Card]:
    """The stock cards that have not yet been face up. A game that starts after a redeal has none."""
    start = game.start
    if start.redeals_left != start.rules.redeals:
        return frozenset()
    face_up = int(start.rules.stock_top)
    return frozenset(start.stock).intersection(*(position.stock[face_up:] for position in game.positions))


def verdicts_along(positions: Sequence[Position], last: Verdict, budget: Budget) -> list[Verdict]:
    """The verdict on each position of one game, given that on the last.

    A game is winnable up to some move and lost from then on, so bisection finds them all.
    """
    winnable = len(positions) if last == "winnable" else 0
    lost_from = len(positions) - (last == "unwinnable")
    while winnable < lost_from:
        middle = (winnable + lost_from) // 2
        verdict = budget.decide(positions[middle])
        if verdict == "undecided":
            break
        winnable, lost_from = (middle + 1, lost_from) if verdict == "winnable" else (winnable, middle)
    return [
        "winnable" if index < winnable else "unwinnable" if index >= lost_from else "undecided"
        for index in range(len(positions))
    ]
