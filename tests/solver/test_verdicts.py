import random

import pytest

from pyramid_solitaire import Deal, Game, Rules
from pyramid_solitaire.solver import decide, reference, solve
from tests.support import late_position, table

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
