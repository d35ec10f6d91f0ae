import pytest

from pyramid_solitaire import deal, parse, puzzle
from tests.cli.running import results, run


def test_json_is_a_line_a_deal():
    assert results("deal", "pysol:ms7", "--count", 2) == [
        {"deal": name, "deck": list(deal(name).deck)} for name in ("pysol:ms7", "pysol:ms8")
    ]


def test_a_random_deal_says_which_it_is():
    (result,) = results("deal")
    assert tuple(result["deck"]) == deal(result["deal"]).deck


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--rules", "standard"],
        ["--redeals", "unlimited", "--overlap"],
        ["--rules", "giza"],
        ["--rules", "tuts-tomb", "--reserve", 2],
    ],
)
def test_output_solves_as_its_id_does(form, flags):
    piped = results("solve", "-", stdin=run("deal", "muzsor:4", "--count", 2, *form, *flags).stdout)
    direct = [results("solve", "--deal", name, *flags)[0] for name in ("muzsor:4", "muzsor:5")]
    apart = {"deal": None, "notes": None}
    assert [result | apart for result in piped] == [result | apart for result in direct]


def test_a_list_that_runs_off_the_end_prints_nothing():
    outcome = run("deal", 2**53 - 1, "--count", 2)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert "there is no deal 9007199254740992" in outcome.stderr


def test_a_count_is_a_whole_number_from_one():
    assert len(results("deal", 1, "--count", "1,000")) == 1000
    assert [run("deal", 1, "--count", count).exit_code for count in ("0", "1,5", "x")] == [2, 2, 2]


def test_puzzles_read_back_as_text_and_as_json():
    listed = results("deal", "--puzzle", 7, "--count", 3)
    assert listed == [puzzle(number).to_json() for number in (7, 8, 9)]
    assert parse(listed[0]) == parse(run("deal", "--puzzle", "7").stdout) == puzzle(7).position


@pytest.mark.parametrize("extra", ["5", "--winnable", "--rules=giza", "--count=999999999"])
def test_a_puzzle_that_cannot_be_given_is_refused(extra):
    refused = run("deal", "--puzzle", "2", extra)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "puzzle" in refused.stderr
