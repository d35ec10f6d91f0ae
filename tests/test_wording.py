"""The engine's facts in words. page/test/wording.test.js holds the page to the same cases."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pyramid_solitaire import engine
from pyramid_solitaire.catalogue import ENGLISH, entries
from pyramid_solitaire.wording import Rank, counted_ranks, say

CASES = (Path(__file__).parent / "data" / "reasons.json").read_text("utf-8")


@pytest.mark.parametrize("case", json.loads(CASES), ids=lambda case: case["fact"]["kind"])
def test_a_fact_in_english(case):
    assert say(case["fact"]) == case["english"]


def test_every_message_has_a_case_and_is_one_that_the_engine_can_say():
    kinds = {name.removeprefix("engine-") for name in entries(ENGLISH) if name.startswith("engine-")}
    assert kinds == set(re.findall(r'"kind": "([\w-]+)"', CASES))
    source = "".join(path.read_text("utf-8") for path in Path(engine.__file__).parent.glob("*.pxd"))
    assert kinds <= set(re.findall(r'b"([\w-]+)"', source))


@pytest.mark.parametrize(
    ("count", "rank", "parts"),
    [
        (0, 11, ("no ", "Jacks")),
        (1, 1, ("one ", "Ace")),
        (4, 7, ("four ", "7s")),
        (12, 12, ("12 ", "Queens")),
    ],
)
def test_counted_ranks(count, rank, parts):
    text = counted_ranks(count, rank)
    assert (text.parts, type(text.parts[1])) == (parts, Rank)


def test_fluent_is_loaded_only_for_a_sentence():
    script = """
import sys, pyramid_solitaire as ps
lost = ps.solve(28)
assert "fluent" not in sys.modules
assert lost.reason and "fluent" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
