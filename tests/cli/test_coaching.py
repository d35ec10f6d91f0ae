import re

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
    assert re.search(r"Best move: Remove K[ch] \(row 7\)\.", said)
    assert "from 5 games" in said
    assert "Unwinnable, whatever the order of the stock." in run("advise", stdin=typed(4)).stdout


def test_a_numbered_deals_stock_is_unseen_until_it_has_been_turned_up():
    [first_pass] = results("advise", "--deal", 2, "--after", "draw", "--games", 2)
    assert (len(first_pass["unseen"]), first_pass["games"]) == (22, 2)
    [second_pass] = results("advise", "--deal", 2, "--after", "draw 24 times redeal")
    assert (second_pass["verdict"], second_pass["chance"]) == ("winnable", 1)


def test_advice_names_the_stocks_top_and_leaves_a_challenge_aside_aloud():
    link = f"?deck={''.join(deal(2).deck[:28])}{'??' * 23}9h&collect=A"
    said = " ".join(run("advise", "--games", 1, stdin=link).stdout.split())
    assert "The stock's top card was taken to be an unseen one." in said
    assert "Advice only plays to win" in said
    said = run("advise", "--games", 1, "--stock-order", "top-last", stdin=link).stdout
    assert "The stock's top card was taken to be 9h." in said


def test_under_draw_three_every_card_drawn_has_been_seen():
    [advice] = results("advise", "--deal", 1, "--rules", "tuts-tomb", "--after", "draw", "--games", 1)
    assert (advice["position"]["waste"], len(advice["unseen"])) == (["6c", "4s", "Qc"], 21)
