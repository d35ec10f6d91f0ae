import random
from array import array

import pytest

from pyramid_solitaire import Rules, View, deal
from pyramid_solitaire.bots import greedy_decks, play
from pyramid_solitaire.bots.simple import Greedy
from pyramid_solitaire.solver import numbered_ranks
from tests.support import any_rules, position


@pytest.mark.parametrize(
    ("table", "move"),
    [
        (position("Kc 6c 7c", stock="Kd"), "Kd"),
        (position("Kc 6c 7c", stock="6d 7d"), "6c+7c"),
        (position("Kc 6c 5c", stock="7c", waste="8c"), "6c+7c"),
        (position("6c", stock="7c 6d", waste="7d"), "6c+7d"),
        (position("6c", stock="5c 7c", waste="8c"), "8c+5c"),
        (position("6c", stock="5c 7c 8c"), "draw"),
    ],
)
def test_the_order_of_preference(table, move):
    assert Greedy().move(View.of(table)) == move


def test_the_compiled_twin_plays_as_the_plain_bot_does():
    rng, wins = random.Random(1), 0
    for first in range(1, 840, 12):
        rules = any_rules(rng)
        won, scores = greedy_decks(numbered_ranks(first, 12), rules)
        plain = [play(Greedy, deal(number).start(rules)) for number in range(first, first + 12)]
        assert list(zip(won, array("h", scores), strict=True)) == plain, rules
        wins += sum(won)
    assert wins > 30


@pytest.mark.parametrize("ranks", [b"\1" * 51, b"\0" * 52, b"\x0e" * 52])
def test_the_twin_refuses_what_is_not_decks(ranks):
    with pytest.raises(ValueError, match="whole decks"):
        greedy_decks(ranks, Rules())
