import random
from dataclasses import replace
from itertools import islice

import pytest

from pyramid_solitaire import Rules, View, deal
from pyramid_solitaire.bots import play
from pyramid_solitaire.bots.planner import Planner
from pyramid_solitaire.bots.simple import Greedy
from pyramid_solitaire.engine import ask
from pyramid_solitaire.solver import decide
from tests.support import any_rules, late_position, position, random_game


def follow(table, unseen, **effort):
    """Asks afresh at every move, and fails if a position comes round again."""
    visited, view = set(), View.of(table, unseen)
    while move := Planner(**effort).move(view):
        assert (table, view.unseen) not in visited
        visited.add((table, view.unseen))
        table = table.play(move)
        view = View.of(table, view.unseen)
    assert table.is_won or table.is_stuck
    return table


def test_with_every_card_seen_it_wins_whatever_can_be_won():
    rng = random.Random(2)
    tables = [late_position(rng, any_rules(rng), most_in_pyramid=12, most_in_talon=12) for _ in range(400)]
    tables += [deal(number).start() for number in range(1, 21)]
    won = [follow(table, ()).is_won for table in tables]
    assert won == [decide(table) == "winnable" for table in tables]
    assert 100 < sum(won) < 400


def test_with_unlimited_redeals_not_seeing_costs_nothing():
    rng = random.Random(3)
    for number in range(1, 41):
        start = deal(number).start(replace(any_rules(rng), redeals="unlimited"))
        assert follow(start, None).is_won == (decide(start) == "winnable")


@pytest.mark.parametrize("effort", [1, 30, 300])
def test_it_never_circles_however_little_it_may_search(effort):
    rng = random.Random(effort)
    for number in range(1, 16):
        start = deal(number).start(replace(any_rules(rng), redeals="unlimited"))
        assert follow(start, (), effort=effort) != start


@pytest.mark.parametrize("unseen", [None, ()])
def test_effort_bounds_the_positions_searched(unseen):
    start = deal(346).start(Rules(redeals=1)).play("draw", "draw")
    searched = []
    while moves := start.legal_moves():
        searched.append(ask("plan", start, unseen=unseen, effort=2000)["positions"])
        start = start.play(moves[0])
    assert 200 < max(searched) <= 2000


def test_the_engine_takes_no_notice_of_the_true_order_of_unseen_cards():
    rng = random.Random(4)
    for _ in range(40):
        view = View.of(rng.choice(random_game(rng, any_rules(rng), limit=12)))
        plans = [
            ask("plan", view.imagine(order), unseen=view.unseen, effort=5000)
            for order in islice(view.orders(), 2)
        ]
        assert plans[0] == plans[1]


@pytest.mark.parametrize("rules", ["giza", "tuts-tomb"])
def test_where_all_can_be_seen_it_plays_perfectly(rules):
    starts = [deal(number).start(rules) for number in range(1, 41)]
    assert [play(Planner, start).won for start in starts] == [decide(start) == "winnable" for start in starts]


def test_drawing_three_it_plays_a_lost_game_out():
    starts = [deal(number).start("tuts-tomb") for number in range(1, 41)]
    lost = [start for start in starts if decide(start) == "unwinnable"]
    assert len(lost) > 5
    assert all(follow(start, ()).is_stuck for start in lost)


def test_it_leaves_a_pair_that_is_needed_elsewhere():
    # The Ace on the apex needs the stock's Queen, and is itself under the 6.
    view = View.of(position("Qd Ac -- 6c", stock="Qc 7c", waste="Ad"))
    assert (Greedy().move(view), Planner().move(view)) == ("Ad+Qc", "draw")


def test_it_comes_close_to_the_solver():
    starts = [deal(number).start() for number in range(1, 101)]
    winnable = [start for start in starts if decide(start) == "winnable"]
    assert sum(play(Planner, start).won for start in winnable) >= 0.94 * len(winnable)


def test_in_one_pass_it_beats_greedy():
    starts = [deal(number).start(Rules(redeals=0, overlap=True)) for number in range(1, 101)]
    winnable = [start for start in starts if decide(start) == "winnable"]
    wins = [sum(play(bot, start).won for start in winnable) for bot in (Planner, Greedy)]
    assert wins[0] > wins[1]
