"""Hints that tell the truth, warnings before a move that loses, and the review of a game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..engine import ask
from ..game import Game, Move, Rules
from ..game.history import Start
from ..pickles import pickled
from ..solver import Solution, Verdict
from ..solver.solving import replayed
from ..wording import Fact, Text, reason_in, say
from .goals import Goal, goal_fields

Foresight = Literal["seen", "odds", "luck"]


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class Hint:
    verdict: Verdict
    """On the position. Without peeking it is undecided until the cards seen settle it."""
    move: Move | None = None
    """When winnable, a move that keeps it so. When undecided, a fair guess. None when won, lost or stuck."""
    reason: Text | None = None
    """Why the move is good or the game is lost, where that can be said simply."""
    back_to: int | None = None
    """For a lost game that once was winnable, how many of its moves to keep."""
    lost_after: int | None = None
    """For a lost game, after how many moves it is proved lost: 0 if it never could be won."""
    line: tuple[Move, ...] = ()
    """A few moves that show the reason, if it needs them. The first is `move`."""


class Outlook(NamedTuple):
    verdict: Verdict
    losing: dict[Move, Text | None]
    """In a winnable position, the legal moves proved to lose, each perhaps with a reason."""
    is_complete: bool
    """Whether the budget was enough to judge the position and every move."""
    lines: dict[Move, tuple[Move, ...]]
    """For some losing moves, a few to play instead that show the reason."""


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    verdicts: tuple[Verdict, ...]
    """On the start, then on the position after each move."""
    losing_move: int | None = None
    """The number, from 1, of the move that turned a winnable game into a lost one."""
    instead: tuple[Move, ...] = ()
    """A line that would have won in its place."""
    reason: Text | None = None
    """Why that move loses, or why the game was lost from the start."""
    shortest: Solution | None = None
    """After a win, the shortest one from the same start."""
    line: tuple[Move, ...] = ()
    """The first few moves of `instead`, if they show the reason."""
    foresight: Foresight | None = None
    """Whether the cards seen proved that the move loses, made another clearly better, or neither."""
    foresight_reason: Text | None = None


def hint(
    start: Start,
    rules: Rules | str | None = None,
    *,
    peek: bool = True,
    goal: Goal | None = None,
    budget: int | None = None,
) -> Hint:
    """A move for this position. With `peek`, following hints wins any winnable position.

    Without it the move is the planner's, from the cards that the game has shown so far. Once those prove
    the game lost, the way back is found with the real stock, so that it truly leads to a winnable position.
    With a `goal`, winnable means that it can be met or has been.
    """
    game = game_of(start, rules)
    found = ask(
        "hint", game.start, game.moves, peek=bool(peek), suits=True, budget=budget, **goal_fields(goal)
    )
    return Hint(
        verdict=found["verdict"],
        move=Move(found["move"]) if "move" in found else None,
        reason=reason_in(found),
        back_to=found.get("back_to"),
        lost_after=found.get("lost_after"),
        line=_line_in(found),
    )


def outlook(start: Start, budget: int | None = None, goal: Goal | None = None) -> Outlook:
    """Whether the position is winnable and which moves would lose it, to warn of before they are made."""
    game = game_of(start)
    found = ask("outlook", game.start, game.moves, budget=budget, **goal_fields(goal))
    by_move = {each["move"]: each for each in found["losing"]}
    losing = {move: reason_in(by_move[move]) for move in game.position.legal_moves() if move in by_move}
    lines = {move: line for move in losing if (line := _line_in(by_move[move]))}
    return Outlook(found["verdict"], losing, found["is_complete"], lines)


def review(game: Start, *, goal: Goal | None = None, budget: int | None = None) -> Review:
    """Looks back over a game, finished or not. A `goal` counts as it does for `hint`."""
    game = game_of(game)
    found = ask("review", game.start, game.moves, suits=True, budget=budget, **goal_fields(goal))
    foresight = found.get("foresight")
    shortest, instead = None, Game(game.start)
    if "shortest" in found:
        win = {"verdict": "winnable", "moves": game.moves} | found["shortest"]
        shortest = replayed(game.start, win, must_win=True)
    if "instead" in found:
        instead = Game(game.positions[found["losing_move"] - 1]).play(*found["instead"])
    return Review(
        verdicts=tuple(
            "winnable"
            if index < found["winnable"]
            else "undecided"
            if index < found["lost_from"]
            else "unwinnable"
            for index in range(len(game.moves) + 1)
        ),
        losing_move=found.get("losing_move"),
        instead=instead.moves,
        reason=reason_in(found),
        shortest=shortest,
        line=_line_in(found),
        foresight=foresight and foresight["kind"],
        foresight_reason=foresight and say(*foresight["says"]),
    )


def _line_in(found: Fact) -> tuple[Move, ...]:
    return tuple(map(Move, found.get("line", ())))


def game_of(start: Start, rules: Rules | str | None = None) -> Game:
    """A game keeps its history unless other rules are given."""
    return start if isinstance(start, Game) and rules is None else Game(start, rules)
