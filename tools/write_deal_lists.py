"""Writes the winnable and daily deals that the page uses when it has no server to ask."""

import datetime
import json
import string
from itertools import islice
from pathlib import Path
from typing import Any, get_args

from pyramid_solitaire import PRESETS, daily_deal, winnable_deals
from pyramid_solitaire.coach.dealing import DEALS_A_DAY
from pyramid_solitaire.coach.difficulty import Difficulty

LISTS = Path(__file__).parent.parent / "src/pyramid_solitaire/web/static/deals.json"
LIST_LENGTH = 300
FIRST_DAY, LAST_DAY = datetime.date(2026, 1, 1), datetime.date(2045, 12, 31)


def numbers(preset: str, level: Difficulty) -> list[int]:
    # Presets that differ only in scoring would otherwise share their deals.
    first = 10_000 * (1 + list(PRESETS).index(preset))
    return [int(str(deal.id)) for deal in islice(winnable_deals(preset, level, first=first), LIST_LENGTH)]


def daily_offset(day: datetime.date) -> str:
    """One digit in base 36, to add to YYYYMMDD000."""
    return (string.digits + string.ascii_lowercase)[int(str(daily_deal(day).id)) % DEALS_A_DAY]


def deal_lists() -> dict[str, Any]:
    days = map(datetime.date.fromordinal, range(FIRST_DAY.toordinal(), LAST_DAY.toordinal() + 1))
    return {
        "version": 1,
        "winnable": {
            preset: {level: numbers(preset, level) for level in get_args(Difficulty)} for preset in PRESETS
        },
        "daily": {"first_day": FIRST_DAY.isoformat(), "offsets": "".join(map(daily_offset, days))},
    }


if __name__ == "__main__":
    LISTS.write_text(json.dumps(deal_lists(), separators=(",", ":")) + "\n")
