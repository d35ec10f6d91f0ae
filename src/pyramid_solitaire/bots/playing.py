"""Has a bot play one game, showing it nothing but views."""

import sys
import threading
import time
import traceback
from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from ..game import REDEAL, Move, Position, PyramidError
from ..game.rules import MAX_REDEALS
from .view import View

STALL_SECONDS = 10


class Bot(Protocol):
    """A player of one game."""

    def move(self, view: View, /) -> str | None:
        """One of ``view.moves``, or None to give up."""


class BotError(PyramidError):
    """A bot that cannot be loaded, raises an exception or makes an illegal move."""


class Outcome(NamedTuple):
    won: bool
    score: int


def play(make_bot: Callable[[], Bot], position: Position) -> Outcome:
    """Plays on from a position whose face-down stock is unseen. Raises BotError if the bot misbehaves.

    Every game ends: one that goes through the stock more often than any limited rules allow, without
    removing a card, is lost.
    """
    try:
        player = make_bot()
    except (Exception, SystemExit) as error:
        raise BotError(f"making it raised {describe(error)}") from error
    view = View.of(position)
    made = score = idle_redeals = 0
    while view.moves and idle_redeals <= MAX_REDEALS:
        made += 1
        try:
            answer = player.move(view)
        except (Exception, SystemExit) as error:
            raise BotError(f"move {made} raised {describe(error)}") from error
        if answer is None:
            break
        try:
            move = answer if isinstance(answer, Move) else Move(answer)
            before, position = position, position.play(move)
        except PyramidError as error:
            raise BotError(f"move {made}: {error}") from None
        if move.cards:
            score, idle_redeals = score + before.points(move), 0
        elif move == REDEAL:
            idle_redeals += 1
            if idle_redeals > 1 and position.is_stuck:
                break
        view = View.of(position, view.unseen)
    return Outcome(position.is_won, score)


def describe(error: BaseException) -> str:
    """An exception from a user's code in one line, with the place that raised it."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    places = [f" ({frame.filename}, line {frame.lineno})" for frame in frames if frame.line]
    return f"{type(error).__name__}: {error}{''.join(places[-1:])}"


class Stall(NamedTuple):
    """A user's code that has been at one task for a long time."""

    task: str
    seconds: float
    place: str
    is_over_limit: bool

    def __str__(self) -> str:
        return f"{self.task}: still running after {round(self.seconds, 1):g} s{self.place}"


class Watchdog:
    """Reports a task of this thread that runs for long: at ever longer intervals, and at its limit."""

    def __init__(self, report: Callable[[Stall], object]) -> None:
        self._report = report
        self._watched, self._ended = threading.get_ident(), threading.Event()
        self._task = "", inf, inf

    def begin(self, task: str, limit: float | None = None) -> None:
        self._task = task, time.monotonic(), limit or inf

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()

    def _watch(self) -> None:
        reported, due = None, inf
        while not self._ended.wait(0.1):
            name, began, limit = task = self._task
            if task is not reported:
                due = min(STALL_SECONDS, limit)
            if time.monotonic() - began >= due:
                self._report(Stall(name, due, self._place(), due == limit))
                reported, due = task, min(3 * due, limit) if due < limit else inf

    def _place(self) -> str:
        """The innermost line that is the user's, and not Python's, a library's or ours."""
        others = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[1]), "<")
        frames = traceback.extract_stack(sys._current_frames().get(self._watched))
        places = [
            f" ({at.filename}, line {at.lineno})" for at in frames if not at.filename.startswith(others)
        ]
        return "".join(places[-1:])
