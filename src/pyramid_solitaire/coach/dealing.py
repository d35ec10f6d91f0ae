"""How forgiving a deal is, and finding numbered deals that can be won."""

import datetime
import random
from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import NamedTuple, get_args

from ..engine import ask
from ..game import Deal, MalformedError, PyramidError, Rules, deal
from ..game.cards import deck_of_ranks
from ..game.history import Start, position_of
from ..game.numbering import LAST_DEAL
from ..game.position import opening
from ..game.puzzles import Difficulty
from ..wording import Text, say

PATIENCE = 1_000_000
"""After so many deals in a row that do not fit, `winnable_deals` gives up."""


class Choice(NamedTuple):
    deal: Deal
    difficulty: Difficulty | None
    """None if the deal is not known to be winnable."""
    fallback: Text | None = None
    """If it is not what was asked for, a sentence that says so."""


def difficulty(start: Start, rules: Rules | str | None = None) -> Difficulty | None:
    """Easy, medium or hard, always the same for the same ranks and rules; None if it cannot be won."""
    level: Difficulty | None = ask("grade", position_of(start, rules)).get("difficulty")
    return level


def grade_ranks(ranks: Iterable[int], rules: Rules) -> Difficulty | None:
    return difficulty(opening(deck_of_ranks(ranks), rules))


def winnable_deals(
    rules: Rules | str = "standard", difficulty: Difficulty | None = None, *, first: int = 1
) -> Iterator[Deal]:
    """Our numbered deals, from `first` on, that can be won under the rules, perhaps at one difficulty.

    Raises PyramidError when a million in a row do not fit.
    """
    rules = Rules.of(rules)
    level = _checked_level(difficulty, first)

    def fitting(number: int) -> Iterator[Deal]:
        while True:
            last = min(number + PATIENCE - 1, LAST_DEAL)
            found = ask("deal", rules, first=number, last=last, level=level)
            if "fallback" in found and last == LAST_DEAL:
                return
            if "fallback" in found:
                raise PyramidError(
                    f"no {difficulty or 'winnable'} deal among the {PATIENCE:,} from deal {number} on; "
                    "such deals are too rare under these rules"
                )
            yield _numbered(found["number"], rules)
            number = found["number"] + 1

    return fitting(int(first))


def choose_deal(rules: Rules, difficulty: Difficulty | None, first: int, budget: int) -> Choice:
    """The first fitting deal that the budget reaches, else the nearest in difficulty, else any deal."""
    level = _checked_level(difficulty, first)
    found = ask("deal", rules, first=first, last=LAST_DEAL, level=level, graded=True, budget=budget)
    fallback = say(found["fallback"]) if "fallback" in found else None
    return Choice(_numbered(found["number"], rules), found.get("difficulty"), fallback)


def daily_deal(date: datetime.date | str | None = None) -> Deal:
    """The deal of that date, or of today: the first from number YYYYMMDD000 that standard rules can win."""
    return deal(ask("daily", date=day_number(date))["number"])


def day_number(date: datetime.date | str | None) -> int:
    """YYYYMMDD, of that date or of today."""
    day = datetime.date.today() if not date else read_date(date) if isinstance(date, str) else date
    if not isinstance(day, datetime.date):
        raise MalformedError(f"date must be a datetime.date or text such as '2027-01-31', not {date!r}")
    return (day.year * 100 + day.month) * 100 + day.day


def read_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"{text!r} is not a date such as 2027-01-31") from None


def random_number() -> int:
    """A deal number short enough to read out to a friend."""
    return random.randrange(1, 10**9)


def _checked_level(difficulty: str | None, first: object) -> int:
    levels = (None, *get_args(Difficulty))
    if difficulty not in levels:
        raise MalformedError(f"the difficulty must be easy, medium or hard, not {difficulty!r}")
    if not isinstance(first, Integral) or not 1 <= int(first) <= LAST_DEAL:
        raise MalformedError(
            f"winnable deals are sought among our own numbers, 1 to {LAST_DEAL}, not {first!r}"
        )
    return levels.index(difficulty)


def _numbered(number: int, rules: Rules) -> Deal:
    return Deal(deal(number).deck, str(number), rules)
