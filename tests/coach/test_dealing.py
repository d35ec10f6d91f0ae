import datetime
import random
from itertools import chain, islice

import pytest

from pyramid_solitaire import (
    MalformedError,
    Position,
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
from pyramid_solitaire.engine import ask
from pyramid_solitaire.solver import decide
from tests.support import any_rules, late_position, position, random_rules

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


def test_a_date_may_be_text():
    assert daily_deal("2027-01-31") == daily_deal(datetime.datetime(2027, 1, 31, 12))
    with pytest.raises(MalformedError, match="date must be"):
        daily_deal(20270131)


def test_levels_never_change():
    rng = random.Random(1)
    starts = [deal(number).start(random_rules(rng)) for number in range(1, 201)]
    assert "".join((difficulty(start) or "-")[0] for start in starts) == (
        "----h----h--eme--h-hm---hh---m-hh-ehe--he--mh-mh----h--hhh--mh-hm--h----h---h---m--------e---h-h-h--"
        "----------em-h---mme--he-e-e----ee-m-mm--h-m---h--eeh-e-h---m--ee-----me-m--m-h---m-m--------e-h---m"
    )


def casual_wins(position, random_numbers):
    """The casual player of docs/reference.md, by the plain rules."""
    if position.rules.draw == 1:
        stock, waste = (
            [card for card in pile if card.rank != 13] for pile in (position.stock, position.waste)
        )
        position = replace_piles(position, stock, waste)
    idle = False
    while moves := position.legal_moves():
        rules, reserve = position.rules, set(chain(*position.reserve))
        order = [*position.free_cards(), *position.pyramid]
        pairs = [move for move in moves if len(move.cards) == 2]
        pairs.sort(
            key=lambda move: (min(map(order.index, move.cards)), move.cards[0] in position.free_cards())
        )
        last_chance = not position.pyramid[0] or position.redeals_left == 0
        choices = [move for move in pairs if move.cards[0] in position.pyramid] or [
            move
            for move in pairs
            if (
                rules.goal == "all" or rules.reserve == "8x3"
                if move.cards[0] in reserve
                else rules.goal == "all" and last_chance
            )
        ]
        if len(moves[0].cards) == 1:
            move = moves[0]
        elif choices:
            move = choices[(next(random_numbers) >> 32) * len(choices) >> 32]
        elif (move := moves[-1]).cards or (move == "redeal" and idle):
            return False
        idle = move == "redeal" or (idle and move == "draw")
        position = position.play(move)
    return position.is_won


def replace_piles(position, stock, waste):
    return Position(position.pyramid, stock, waste, position.redeals_left, position.rules, position.reserve)


def test_a_king_in_a_pile_covers_the_card_beneath_it():
    lost = position("Kc", piles="4c Kd 9c", reserve="8x3", goal="all")
    assert ask("casual", lost, games=5)["won"] == 0


def test_the_casual_player_keeps_to_the_rules():
    def random_numbers(state=1):
        while True:
            state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
            yield state

    rng, mixed = random.Random(5), 0
    for _ in range(250):
        start, numbers = (
            late_position(rng, any_rules(rng), most_in_pyramid=12, most_in_talon=10),
            random_numbers(),
        )
        wins = sum(casual_wins(start, numbers) for _ in range(6))
        assert ask("casual", start, games=6)["won"] == wins, f"{start}\n{start.rules}"
        mixed += 0 < wins < 6
    assert mixed > 10
