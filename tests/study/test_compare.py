import json
import re
from pathlib import Path

import pytest

from pyramid_solitaire import Rules, run_study
from pyramid_solitaire.intervals import paired_difference
from pyramid_solitaire.study.folder import Folder
from tests.study.support import parts_in, pyramid, rows_in, text_of

SMALL = ("--deals", 300, "--workers", 1)


def test_differences_are_paired_deal_by_deal():
    found = json.loads(pyramid("compare", "redeals=1", "pysol", *SMALL, "--out", "out", "--json").stdout)
    before, after = rows_in(Path("out/redeals-1")), rows_in(Path("out/pysol"))
    (difference,) = found["differences"]
    players = [
        (difference["solver"], "verdict", "winnable"),
        (difference["bots"]["greedy"], "greedy_won", True),
    ]
    for figures, column, win in players:
        pairs = [(a == win, b == win) for a, b in zip(before[column], after[column], strict=True)]
        gained, lost = pairs.count((False, True)), pairs.count((True, False))
        interval = list(paired_difference(gained, lost, 300))
        assert figures == {
            "gained": gained,
            "lost": lost,
            "change": (gained - lost) / 300,
            "interval": interval,
        }
        assert gained > 0


def test_options_apply_to_every_rule_set_and_its_own_switches_win():
    output = pyramid("compare", "strict", "stock-top=no,overlap=no", "--overlap", *SMALL, "--json").stdout
    rules = [Rules(**study["rules"]) for study in json.loads(output)["studies"]]
    assert rules == [Rules.of("strict", overlap=True), Rules(stock_top=False)]


def test_undecided_deals_widen_the_interval_round_the_truth():
    exact, limited = (
        json.loads(pyramid("compare", "redeals=1", "standard", *SMALL, *budget, "--json").stdout)
        for budget in ((), ("--budget", 20))
    )
    low, high = exact["differences"][0]["solver"]["interval"]
    wide_low, wide_high = limited["differences"][0]["solver"]["interval"]
    assert wide_low < low < high < wide_high


def test_the_table_states_every_switch():
    text = pyramid("compare", "standard", "redeals=unlimited", *SMALL).stdout
    assert "redeals unlimited: unlimited redeals, stock top in play, no overlap" in text
    assert "won by greedy, of 300" in text


def test_variants_are_compared_named_and_repeated_like_any_rules():
    rule_sets = "standard draw=3 reserve=7 tuts-tomb giza giza,overlap=yes"
    pyramid("compare", *rule_sets.split(), "--deals", 20, "--workers", 1, "--out", "out")
    names = ["draw-3", "giza", "giza_overlap", "reserve-7", "standard", "tuts-tomb"]
    assert sorted(each.name for each in Path("out").iterdir()) == names
    pyramid("report", "out/giza", "out")
    text = text_of(Path("report.html"))
    for words in (
        "Kings in the reserve",
        "share a reserve pile",
        "lost from the start",
        "with every card face up",
    ):
        assert words in text
    commands = re.findall(r"pyramid (study .*?) Deals", text)
    assert len(commands) == len(names)
    for number, command in enumerate(commands):
        pyramid(*command.split(), "--workers", 1, "--out", f"again/{number}")
    first, again = (
        {path.read_text() for path in Path(out).glob("*/manifest.json")} for out in ("out", "again")
    )
    assert first == again
    assert "draw is 3 there, not 1" in pyramid("study", "--out", "out/draw-3", status=2).stderr


def test_only_deals_in_both_studies_are_paired():
    run_study(300, workers=1, out="a")
    run_study(300, first=101, workers=1, out="b")
    parts_in(Path("b"))[0].unlink()
    found = Folder.open(Path("b")).against(Folder.open(Path("a")), range(1, 1000))["solver"]
    assert (found.deals, found.gained, found.lost) == (198, 0, 0)


@pytest.mark.parametrize(
    ("rule_sets", "message"),
    [
        ("standard", "two or more"),
        ("standard redeals=2", "are the same rules"),
        ("standard redeals=many", "redeals must be"),
        ("standard jokers=yes", "'jokers' is not a switch"),
        ("standard strict,overlap", "overlap=yes"),
        ("standard klondike", "not a preset"),
    ],
)
def test_bad_rule_sets(rule_sets, message):
    assert message in pyramid("compare", *rule_sets.split(), status=2).stderr
