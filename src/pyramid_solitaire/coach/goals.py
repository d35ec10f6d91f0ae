"""Goals other than clearing the board, and the three challenges of each date."""

import datetime
from dataclasses import dataclass
from typing import Literal, get_args

from ..engine import ask
from ..game import Deal, MalformedError, Rules, deal
from ..game.cards import KING
from ..game.errors import as_count
from ..game.puzzles import Difficulty
from ..pickles import pickled
from .dealing import day_number

GoalKind = Literal["collect", "points", "moves", "passes"]

_AMOUNT_FIELDS = {"collect": "count", "points": "target", "moves": "most_moves", "passes": "most_passes"}


@pickled
@dataclass(frozen=True, slots=True)
class Goal:
    """Remove so many cards of a rank, earn so many points, or win within so many moves or passes.

    It is counted from the start of the game.
    """

    kind: GoalKind
    amount: int
    rank: int | None = None
    """To collect: from 1 for an Ace to 13 for a King."""

    def __post_init__(self) -> None:
        if self.kind not in get_args(GoalKind):
            raise MalformedError(f"a goal's kind must be collect, points, moves or passes, not {self.kind!r}")
        as_count("a goal's amount", self.amount)
        if self.kind == "collect" and self.rank not in range(1, KING + 1):
            raise MalformedError(f"the rank to collect must be from 1 to 13, not {self.rank!r}")
        if self.kind != "collect" and self.rank is not None:
            raise MalformedError(f"a goal of {self.kind} takes no rank")


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    deal: Deal
    """With the rules to play it by."""
    goal: Goal
    level: Difficulty
    met: int
    """In how many of 100 games a player who does not see the stock met the goal."""


def challenges(date: datetime.date | str | None = None) -> tuple[Challenge, ...]:
    """The easy, medium and hard challenge of that date, or of today. Each can be met."""
    return tuple(
        Challenge(
            deal=Deal(deal(each["number"]).deck, str(each["number"]), Rules(redeals=each["redeals"])),
            goal=Goal(**each["goal"]),
            level=each["level"],
            met=each["met"],
        )
        for each in ask("challenges", date=day_number(date))["challenges"]
    )


def goal_fields(goal: Goal | None) -> dict[str, int]:
    """As the engine takes it."""
    if goal is None:
        return {}
    if not isinstance(goal, Goal):
        raise MalformedError(f"goal must be a Goal, such as Goal('moves', 50), not {goal!r}")
    return {_AMOUNT_FIELDS[goal.kind]: int(goal.amount), "collect": int(goal.rank or 0)}
