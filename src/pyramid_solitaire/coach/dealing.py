"""Finding numbered deals that can be won."""

import datetime
import random
from collections.abc import Iterator
from typing import NamedTuple, get_args

from ..game import Deal, MalformedError, PyramidError, Rules, deal
from ..game.numbering import LAST_DEAL
from ..game.places import PYRAMID_SIZE
from ..solver.batch import numbered_ranks
from ..solver.packing import Layout, pack_switches
from ..solver.verdicts import Budget
from .difficulty import Difficulty, grade

PATIENCE = 1_000_000
"""After so many deals in a row that do not fit, `winnable_deals` gives up."""
DEALS_A_DAY = 1_000

_LEVELS: tuple[Difficulty, ...] = get_args(Difficulty)
# What dealing and grading cost, as the positions that could be searched in that time.
_COST_OF_DEALING = 20
_COST_OF_GRADING = 1_000


class Choice(NamedTuple):
    deal: Deal
    difficulty: Difficulty | None
    """None if the deal is not known to be winnable."""
    fallback: str | None = None
    """If it is not what was asked for, a sentence that says so."""


def winnable_deals(
    rules: Rules | str = "standard", difficulty: Difficulty | None = None, *, first: int = 1
) -> Iterator[Deal]:
    """Our numbered deals, from `first` on, that can be won under the rules, perhaps at one difficulty.

    Raises PyramidError when a million in a row do not fit.
    """
    rules = Rules.of(rules)
    _check(difficulty, first)

    def fitting() -> Iterator[Deal]:
        number = first
        while True:
            numbers = range(number, min(number + PATIENCE, LAST_DEAL + 1))
            winnable = _winnable(numbers, rules, Budget(None))
            found = next(
                (each for each, layout in winnable if not difficulty or grade(layout) == difficulty), None
            )
            if found is None and len(numbers) < PATIENCE:
                return  # The deal numbers have run out.
            if found is None:
                raise PyramidError(
                    f"no {difficulty or 'winnable'} deal among the {len(numbers):,} from deal {number} on; "
                    "such deals are too rare under these rules"
                )
            yield _numbered(found, rules)
            number = found + 1

    return fitting()


def choose_deal(rules: Rules, difficulty: Difficulty | None, first: int, budget: int) -> Choice:
    """The first fitting deal that the budget reaches, else the nearest in difficulty, else any deal."""
    _check(difficulty, first)
    others: dict[Difficulty, int] = {}
    purse = Budget(budget)
    for number, layout in _winnable(range(first, LAST_DEAL + 1), rules, purse):
        purse.left -= _COST_OF_GRADING
        level = grade(layout)
        if difficulty is None or difficulty == level:
            return Choice(_numbered(number, rules), level)
        others.setdefault(level, number)
    if difficulty is None or not others:
        fallback = "Winnable deals are very rare under these rules and none turned up, so this is any deal."
        return Choice(_numbered(first, rules), None, fallback)
    level = min(others, key=lambda other: abs(_LEVELS.index(other) - _LEVELS.index(difficulty)))
    fallback = f"No {difficulty} deal turned up under these rules, so this one is {level}. It can be won."
    return Choice(_numbered(others[level], rules), level, fallback)


def daily_deal(date: datetime.date | None = None) -> Deal:
    """The deal of that date, or of today: the first from number YYYYMMDD000 that standard rules can win."""
    date = date or datetime.date.today()
    return next(winnable_deals(first=((date.year * 100 + date.month) * 100 + date.day) * DEALS_A_DAY))


def read_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"{text!r} is not a date such as 2027-01-31") from None


def random_number() -> int:
    """A deal number short enough to read out to a friend."""
    return random.randrange(1, 10**9)


def _check(difficulty: str | None, first: int) -> None:
    if difficulty is not None and difficulty not in _LEVELS:
        raise MalformedError(f"the difficulty must be easy, medium or hard, not {difficulty!r}")
    if not isinstance(first, int) or not 1 <= first <= LAST_DEAL:
        raise MalformedError(
            f"winnable deals are sought among our own numbers, 1 to {LAST_DEAL}, not {first!r}"
        )


def _numbered(number: int, rules: Rules) -> Deal:
    return Deal(deal(number).deck, str(number), rules)


def _winnable(numbers: range, rules: Rules, budget: Budget) -> Iterator[tuple[int, Layout]]:
    """The winnable deals among these, for as long as the budget lasts."""
    switches = pack_switches(rules, rules.redeals)
    for number in numbers:
        if budget.left <= 0:
            return
        budget.left -= _COST_OF_DEALING
        ranks = numbered_ranks(number, 1)
        layout = ranks[:PYRAMID_SIZE], ranks[PYRAMID_SIZE:], 0, switches
        # One stubborn deal must not use up the search.
        if budget.decide_layout(layout, share=8) == "winnable":
            yield number, layout
