"""Only a slow position is tried in an easier game. With the least patience, small ones are too."""

import random

import pytest

from pyramid_solitaire import Rules, deal
from pyramid_solitaire.engine import ask
from tests.support import can_be_won, late_position

# Redeals and reserves to choose from, and the other switches that lead to each easier game.
GAMES = {
    "without a family": ([0, 1, 2], [0], {}),
    "draw one": ([0, 1, 2], [0], {"draw": 3, "stock_top": True}),
    "fewer threes": ([3, 9, "unlimited"], [0, 0, 1, 3], {"draw": 3, "stock_top": False}),
}


def rules_for(game, rng):
    redeals, reserves, switches = GAMES[game]
    return Rules(
        redeals=rng.choice(redeals),
        reserve=rng.choice(reserves),
        overlap=rng.random() < 0.4,
        goal=rng.choice(["pyramid", "pyramid", "all"]),
        **{"stock_top": rng.random() < 0.6, **switches},
    )


def impatient_and_patient(position):
    return (ask("solve", position, patience=patience) for patience in (1, 10**9))


@pytest.mark.parametrize("game", GAMES)
def test_late_positions_agree_with_the_search_without_cuts(game):
    rng, verdicts = random.Random(1), []
    while len(verdicts) < 60:
        position = late_position(rng, rules_for(game, rng), most_in_pyramid=12, most_in_talon=16)
        impatient, patient = impatient_and_patient(position)
        if impatient["positions"] != patient["positions"]:
            verdicts.append(can_be_won(position))
            assert (impatient["verdict"] == "winnable") == verdicts[-1], f"{position}\n{position.rules}"
    assert 5 < sum(verdicts) < 55


@pytest.mark.parametrize("game", GAMES)
def test_patience_changes_no_verdict_and_no_line(game):
    rng, tried = random.Random(2), 0
    for number in range(1, 401):
        position = deal(number).start(rules_for(game, rng))
        for _ in range(rng.randrange(12)):
            if moves := position.legal_moves():
                position = position.play(rng.choice(moves))
        impatient, patient = impatient_and_patient(position)
        tried += impatient.pop("positions") != patient.pop("positions")
        assert impatient == patient, f"{position}\n{position.rules}"
    assert tried > 100
