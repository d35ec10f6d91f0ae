"""`verdicts` and `winning_moves`."""

import random

import numpy as np
import pytest

from pyramid_solitaire import Game, MalformedError, Rules, deal, solve, verdicts, winning_moves
from pyramid_solitaire.solver import decide, reference
from tests.support import any_rules, late_position


def test_winning_moves_agree_with_the_search_without_cuts():
    rng, mixed = random.Random(1), 0
    for _ in range(900):
        position = late_position(rng, any_rules(rng))
        moves = position.legal_moves()
        expected = [
            move for move in moves if reference.search(position.play(move), cut=False)[0] == "winnable"
        ]
        assert winning_moves(position) == expected, f"{position}\n{position.rules}"
        mixed += 0 < len(expected) < len(moves)
    assert mixed > 30


def test_winning_moves_along_whole_games_agree_with_a_verdict_on_each_move():
    rng, mixed = random.Random(2), 0
    for number in range(1, 61):
        game = Game(number, any_rules(rng))
        while len(game.moves) < 80 and (winning := winning_moves(game)):
            moves = game.position.legal_moves()
            assert winning == [move for move in moves if decide(game.position.play(move)) == "winnable"]
            mixed += winning != moves
            game.play(rng.choice(winning))
        assert bool(game.moves) == (decide(game.start) == "winnable")
    assert mixed > 100


@pytest.mark.parametrize("rules", [None, "tuts-tomb", Rules(redeals=0)], ids=str)
def test_verdicts_are_those_of_solve_for_every_kind_of_start(rules):
    others = ["pysol:617", "28", deal(28), deal(3).start("pysol"), Game(1).play("Kc", "draw")]
    starts = [*range(20, 40), *others, *np.arange(340, 350), 2**53 - 1]
    expected = [solve(start, rules).verdict for start in starts]
    assert verdicts(iter(starts), rules) == expected
    assert set(expected) == {"winnable", "unwinnable"}


def test_verdicts_of_more_deals_than_are_decided_at_once():
    found = verdicts(range(1, 9001))
    assert (len(found), found[:4000].count("winnable")) == (9000, 2682)
    assert found[8900:] == verdicts(map(deal, range(8901, 9001)))
    assert verdicts([]) == []


@pytest.mark.parametrize("bad", [0, 2**53, True, 1.5, None, "pysol:x"])
def test_a_bad_start_is_named_by_its_place(bad):
    with pytest.raises(MalformedError, match=r"^starts\[2\]: "):
        verdicts([1, deal(2), bad])


def test_solve_and_verdicts_point_to_each_other():
    for many in ([1, 2], range(1, 3), np.arange(1, 3), map(deal, [1, 2])):
        with pytest.raises(MalformedError, match="use verdicts"):
            solve(many)
    for one in (1, np.array(1), "12", deal(1), deal(1).start()):
        with pytest.raises(MalformedError, match="use solve"):
            verdicts(one)
