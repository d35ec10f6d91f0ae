import datetime
import json
from itertools import islice

import pytest

from pyramid_solitaire import (
    MalformedError,
    PyramidError,
    Rules,
    daily_deal,
    deal,
    difficulty,
    winnable_deals,
)
from pyramid_solitaire.bots import play
from pyramid_solitaire.bots.simple import Greedy
from pyramid_solitaire.coach import dealing
from pyramid_solitaire.solver import decide
from tools import write_deal_lists

RARELY_WON = Rules(redeals=0, stock_top=False, goal="all")


def test_winnable_deals_are_exactly_those_that_can_be_won():
    rules = Rules.of("waste-only")
    expected = [str(number) for number in range(50, 150) if decide(deal(number).start(rules)) == "winnable"]
    found = list(islice(winnable_deals(rules, first=50), len(expected)))
    assert [each.id for each in found] == expected
    assert found[0].start().rules == rules


def test_an_unwinnable_deal_has_no_difficulty():
    assert difficulty(4) is None


def test_a_fallible_bot_wins_clearly_less_from_level_to_level():
    """The thresholds were set on deals 1 to 2,000, and with another player."""
    easy, medium, hard = (
        sum(
            play(Greedy, each.start()).won
            for each in islice(winnable_deals("standard", level, first=10**6), 100)
        )
        for level in ("easy", "medium", "hard")
    )
    assert easy - 20 > medium > hard + 20


def test_the_daily_deal_never_changes():
    assert daily_deal(datetime.date(2026, 12, 25)).id == "20261225001"


def test_a_bounded_search_says_what_it_fell_back_to():
    nearest = dealing.choose_deal(Rules.of("strict"), "easy", 1, budget=100_000)
    assert nearest.fallback.startswith(
        f"No easy deal turned up under these rules, so this one is {nearest.difficulty}"
    )
    assert difficulty(nearest.deal) == nearest.difficulty
    any_deal = dealing.choose_deal(RARELY_WON, None, 1, budget=1_000)
    assert (any_deal.deal.id, any_deal.difficulty) == ("1", None)
    assert "any deal" in any_deal.fallback


def test_a_list_that_would_never_fill_gives_up(monkeypatch):
    monkeypatch.setattr(dealing, "PATIENCE", 50)
    with pytest.raises(PyramidError, match="no easy deal among the 50 from deal 1 on"):
        next(winnable_deals(RARELY_WON, "easy"))


def test_bad_arguments_are_refused_at_once():
    with pytest.raises(MalformedError, match="easy, medium or hard"):
        winnable_deals("standard", "brutal")
    with pytest.raises(MalformedError, match="our own numbers"):
        winnable_deals(first=0)


def test_the_pages_lists_tell_the_truth():
    lists = json.loads(write_deal_lists.LISTS.read_text())
    for preset, levels in lists["winnable"].items():
        for level, numbers in levels.items():
            assert {difficulty(number, preset) for number in numbers} == {level}
    first_day = datetime.date.fromisoformat(lists["daily"]["first_day"])
    for days, offset in enumerate(lists["daily"]["offsets"]):
        day = first_day + datetime.timedelta(days)
        assert daily_deal(day).id == f"{day:%Y%m%d}{int(offset, 36):03}"
