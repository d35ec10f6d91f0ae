"""Has a bot play one game, showing it nothing but views."""

import traceback
from typing import NamedTuple, Protocol

from ..game import REDEAL, Move, Position, PyramidError
from ..game.rules import MAX_REDEALS
from .view import View


class Bot(Protocol):
    """A class that is made anew, without arguments, for every game."""

    def move(self, view: View, /) -> str | None:
        """One of ``view.moves``, or None to give up."""


class BotError(PyramidError):
    """A bot that cannot be loaded, raises an exception or makes an illegal move."""


class Outcome(NamedTuple):
    won: bool
    score: int


def play(bot: type[Bot], position: Position) -> Outcome:
    """Plays on from a position whose face-down stock is unseen. Raises BotError if the bot misbehaves.

    Every game ends: one that goes through the stock more often than any limited rules allow, without
    removing a card, is lost.
    """
    try:
        player = bot()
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
