import pytest

from pyramid_solitaire import deal, difficulty
from tests.cli.running import results, run
from tests.coach.test_advice import typed


def test_a_list_of_hard_deals():
    listed = results("deal", 1, "--winnable", "--difficulty", "hard", "--count", 20, "--rules", "pysol")
    assert len({line["deal"] for line in listed}) == 20
    for line in listed:
        assert line["deck"] == list(deal(line["deal"]).deck)
        assert (difficulty(line["deal"], "pysol"), line["difficulty"], line["rules"]["goal"]) == (
            "hard",
            "hard",
            "all",
        )


def test_winnable_skips_lost_deals():
    assert [line["deal"] for line in results("deal", 1, "--winnable", "--count", 3)] == ["1", "2", "5"]


def test_the_daily_deal():
    assert results("deal", "--daily", "2026-12-25")[0]["deal"] == "20261225001"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--daily", "Tuesday"], "2027-01-31"),
        (["--daily", "today", "--count", 2], "one deal"),
        (["pysol:1", "--winnable"], "our own numbers"),
    ],
)
def test_bad_requests_for_deals(arguments, complaint):
    outcome = run("deal", *arguments)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert complaint in outcome.stderr


def test_advice_in_words():
    said = run("advise", "--games", 5, stdin=typed(1)).stdout
    assert "Best move: Remove Kc (row 7)." in said
    assert "from 5 games" in said
    assert "Unwinnable, whatever the order of the stock." in run("advise", stdin=typed(4)).stdout


def test_a_numbered_deals_stock_is_unseen_until_it_has_been_turned_up():
    [first_pass] = results("advise", "--deal", 2, "--after", "draw", "--games", 2)
    assert (len(first_pass["unseen"]), first_pass["games"]) == (22, 2)
    [second_pass] = results("advise", "--deal", 2, "--after", "draw 24 times redeal")
    assert (second_pass["verdict"], second_pass["chance"]) == ("winnable", 1)
