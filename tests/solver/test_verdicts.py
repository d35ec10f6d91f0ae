import random
from collections import Counter
from dataclasses import replace

import pytest

from pyramid_solitaire import Deal, Game, Rules
from pyramid_solitaire.solver import decide, reference, solve
from pyramid_solitaire.solver import VERDICTS, decide_decks, numbered_ranks
from tests.support import late_position, random_game, random_rules, table

RULE_SETS = {
    **{name: Rules.of(name) for name in ("standard", "waste-only", "pysol", "strict")},
    "one-redeal": Rules(redeals=1),
    "one-pass": Rules(redeals=0),
    "one-pass-waste-only": Rules(redeals=0, stock_top=False),
    "one-pass-overlap": Rules(redeals=0, overlap=True),
    "unlimited-waste-only-overlap": Rules(redeals="unlimited", stock_top=False, overlap=True),
}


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
        verdicts.append(reference.search(position, cut=False)[0])
        assert_solved(position, verdicts[-1] == "winnable")
    assert min(map(verdicts.count, ("winnable", "unwinnable"))) > 200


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
