"""The verdict with draw three and a reserve."""

import random

import pytest

from pyramid_solitaire import Deal, Game, Rules, deal, hint, solve
from pyramid_solitaire.solver import SEARCH_VERSION, VERDICTS, decide_decks, numbered_ranks, reference
from tests.support import VARIANTS, can_be_won, late_position, random_game, random_variant, table


def is_winnable(position):
    solution = solve(position)
    assert Game(position).play(*solution.moves).position.is_won == (solution.verdict == "winnable")
    return solution.verdict == "winnable"


@pytest.mark.parametrize("name", VARIANTS)
def test_reference_decks(name):
    rows = table("variants")
    assert [is_winnable(Deal(row["deck"]).start(VARIANTS[name])) for row in rows] == [
        row[name] == "1" for row in rows
    ]


@pytest.mark.parametrize("seed", range(4))
def test_late_positions_agree_with_the_search_without_cuts(seed):
    rng, won = random.Random(seed), 0
    for _ in range(700):
        position = late_position(rng, random_variant(rng), most_in_pyramid=10, most_in_talon=12)
        expected = can_be_won(position)
        assert is_winnable(position) == expected, f"{position}\n{position.rules}"
        won += expected
    assert 150 < won < 550


@pytest.mark.parametrize("overlap", [False, True])
@pytest.mark.parametrize("goal", ["pyramid", "all"])
def test_positions_with_no_stock_agree_with_the_search_without_cuts(goal, overlap):
    rng, won, rules = random.Random(5), 0, Rules(reserve="8x3", goal=goal, overlap=overlap)
    for _ in range(300):
        position = late_position(rng, rules, most_in_pyramid=15, most_in_talon=14)
        expected = reference.search(position, cut=False)[0] == "winnable"
        assert is_winnable(position) == expected, position
        won += expected
    assert 60 < won < 260


def test_positions_from_whole_games_agree_with_the_search_for_points():
    """That search has none of this one's cuts, yet outreaches the reference."""
    rng, won = random.Random(11), 0
    for _ in range(200):
        game = random_game(rng, Rules.of(random_variant(rng), scoring="microsoft"), limit=30)
        position = rng.choice(game[len(game) // 3 :])
        richest = Game(position).play(*solve(position, best_score=True).moves).position
        assert is_winnable(position) == richest.is_won, f"{position}\n{position.rules}"
        won += richest.is_won
    assert won > 20


@pytest.mark.parametrize(
    ("rules", "winnable"),
    [(Rules(draw=3, stock_top=False), 288), (Rules(redeals=0, reserve=3), 274), (Rules(reserve="8x3"), 428)],
)
def test_totals_of_the_first_1000_deals(rules, winnable):
    """As a search found them that had only the open-stock test and a table of whole positions."""
    codes, _ = decide_decks(numbered_ranks(1, 1000), rules)
    assert codes.count(VERDICTS.index("winnable")) == winnable


def test_hints_win_without_going_round_in_circles():
    rng, won = random.Random(3), 0
    for number in range(1, 41):
        game = Game(deal(number), Rules.of(random_variant(rng), redeals="unlimited"))
        while move := hint(game).move:
            assert game.play(move).position not in game.positions[:-1]
        assert game.position.is_won == is_winnable(game.start)
        won += game.position.is_won
    assert won > 15


def test_the_signature_of_the_search():
    """A change to these figures is a change to the search: measure it, then raise SEARCH_VERSION."""
    signature = [sum(decide_decks(numbered_ranks(1, 100), rules)[1]) for rules in VARIANTS.values()]
    assert (SEARCH_VERSION, signature) == (5, [2008, 5994, 22865, 19946, 101241, 33375])
