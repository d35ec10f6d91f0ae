"""The examples in docs/solving.md."""

import re
from pathlib import Path

from pyramid_solitaire import deal, parse, solve
from tests.notation.styles import ranks_of

MANUAL = Path(__file__).parents[2] / "docs" / "solving.md"


def test_the_deals_read():
    triangle, ranks, in_progress = map(
        parse, re.findall(r"```deal\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    )
    assert triangle == deal(1).start()
    assert ranks_of(ranks) == ranks_of(triangle)
    assert solve(in_progress).verdict == "winnable"
