"""The table of links that Python and the pages are both held to."""

import re
import tomllib
from pathlib import Path
from string import Template

from pyramid_solitaire import Rules, deal

_TABLE = tomllib.loads((Path(__file__).parent / "data" / "links.toml").read_text(encoding="utf-8"))
CASES = _TABLE["cases"]


def spelt_out(text):
    return Template(text).substitute(_TABLE["texts"])


def drawn(position, suits=True, unseen=()):
    """A position's JSON as the table writes it."""

    def name(card):
        return "--" if card is None else "??" if card in unseen else card if suits else card[0]

    piles = [position["pyramid"], *position.get("reserve", ()), position["stock"], position["waste"]]
    return " ".join([*("".join(map(name, pile)) or "-" for pile in piles), str(position["redeals_left"])])


def check(case, read):
    """`read` has `refusal`, or else `position`, `rules`, `suits`, `unseen`, `objective` and `ignored`."""
    if "refused" in case:
        assert re.search(case["refused"], read.get("refusal", "")), read
        return
    assert "refusal" not in read, read
    table = spelt_out(case.get("table", "")) or drawn(deal(case.get("deal", 1)).start().to_json())
    assert drawn(read["position"], read["suits"], read["unseen"]) == table
    assert sorted(card[0] for card in read["unseen"]) == sorted(case.get("unseen", ""))
    assert read["rules"] == Rules().to_json() | case.get("rules", {})
    assert read["objective"] == case.get("objective")
    assert list(read["ignored"]) == case.get("ignored", [])
