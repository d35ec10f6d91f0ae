import random
from collections import Counter
from dataclasses import replace

import pytest

from pyramid_solitaire import Deal, Game, Rules, deal
from pyramid_solitaire.solver import (
    SEARCH_VERSION,
    VERDICTS,
    decide,
    decide_decks,
    numbered_ranks,
    reference,
    solve,
)
from tests.support import RULE_SETS, can_be_won, late_position, random_game, random_rules, table


def assert_solved(position, winnable):
    solution = solve(position)
    assert solution.verdict == decide(position) == ("winnable" if winnable else "unwinnable"), position.rules
    game = Game(position).play(*solution.moves)
    assert (game.position.is_won, game.score) == (winnable, solution.score)


@pytest.mark.parametrize("name", RULE_SETS)
def test_reference_decks(name):
    for row in table("decks"):
        assert_solved(Deal(row["deck"]).start(RULE_SETS[name]), row[name] == "1")


def test_hard_deals():
    for row in table("hard"):
        assert_solved(Deal(row["deck"]).start(), row["standard"] == "1")


@pytest.mark.parametrize("seed", range(4))
def test_late_positions_agree_with_the_search_without_cuts(seed):
    rng = random.Random(seed)
    verdicts = []
    for _ in range(1000):
        position = late_position(rng, most_in_pyramid=10, most_in_talon=12)
        verdicts.append(can_be_won(position))
        assert_solved(position, verdicts[-1])
    assert min(map(verdicts.count, (True, False))) > 200


@pytest.mark.parametrize("goal", ["pyramid", "all"])
def test_last_passes_with_a_long_talon_agree_with_the_search_without_cuts(goal):
    """Here the order of the waste decides, and digging is the way through it."""
    rng, won = random.Random(5), 0
    for _ in range(500):
        position = late_position(rng, Rules(redeals=0, goal=goal), most_in_pyramid=8, most_in_talon=18)
        expected = reference.search(position, cut=False)[0] == "winnable"
        assert_solved(position, expected)
        won += expected
    assert 50 < won < 450


def test_positions_from_whole_games_agree_with_the_search_for_points():
    """That search makes every talon pair and spurns none, yet outreaches the reference."""
    rng = random.Random(11)
    verdicts = []
    for _ in range(300):
        rules = replace(random_rules(rng), scoring="microsoft", redeals=rng.choice([0, 1, 1, 2]))
        position = rng.choice(random_game(rng, rules, limit=45)[10:])
        richest = Game(position).play(*solve(position, best_score=True).moves)
        verdicts.append(richest.position.is_won)
        assert_solved(position, verdicts[-1])
    assert sum(verdicts) > 30


def test_the_first_moves_of_fresh_searches_win_without_going_round_in_circles():
    rng, won = random.Random(7), 0
    for number in range(1, 61):
        game = Game(deal(number), replace(random_rules(rng), redeals="unlimited"))
        while moves := solve(game.position).moves:
            assert game.play(moves[0]).position not in game.positions[:-1]
        assert game.position.is_won == (decide(game.start) == "winnable")
        won += game.position.is_won
    assert won > 20


@pytest.mark.parametrize(
    ("rules", "winnable"),
    [
        (Rules(), 2682),
        (Rules.of("waste-only"), 2640),
        (Rules.of("pysol"), 2660),
        (Rules.of("strict"), 283),
        (Rules(redeals=0), 382),
        (Rules(redeals="unlimited"), 2694),
    ],
)
def test_totals_of_the_first_4000_deals(rules, winnable):
    codes, _ = decide_decks(numbered_ranks(1, 4000), rules)
    assert Counter(VERDICTS[code] for code in codes) == {"winnable": winnable, "unwinnable": 4000 - winnable}


def test_the_signature_of_the_search():
    """A change to these figures is a change to the search: measure it, then raise SEARCH_VERSION."""
    signature = [sum(decide_decks(numbered_ranks(1, 300), rules)[1]) for rules in RULE_SETS.values()]
    assert (SEARCH_VERSION, signature) == (5, [9379, 44694, 8947, 79769, 132605, 86863, 32955, 147504, 7156])
