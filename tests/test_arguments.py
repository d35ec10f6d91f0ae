"""The library takes what has a plain meaning, and refuses the rest with an error of its own."""

from contextlib import suppress

import numpy as np
import pytest

import pyramid_solitaire as ps

START = ps.deal(1).start()
ODD = [None, 5, -1, 1.5, True, "x", b"x", [1], {"a": 1}, object()]
CALLS = {
    "Deal": (ps.Deal, {"deck": START.deck, "rules": "standard"}),
    "Position": (ps.Position, {**START.to_json(), "rules": "standard", "reserve": ()}),
    "Game": (ps.Game, {"start": 1, "rules": None}),
    "View": (ps.View.of, {"position": START, "unseen": None}),
    "imagine": (ps.View.of(START).imagine, {"order": START.stock[1:]}),
    "solve": (ps.solve, {"start": 1, "target": None, "collect": None, "budget": 500, "engine": "kernel"}),
    "verdicts": (ps.verdicts, {"starts": [1], "rules": None}),
    "winning_moves": (ps.winning_moves, {"start": 1, "rules": None}),
    "hint": (ps.hint, {"start": 1, "rules": None, "peek": True, "goal": None, "budget": None}),
    "review": (ps.review, {"game": 1, "budget": None}),
    "Goal": (ps.Goal, {"kind": "collect", "amount": 2, "rank": 1}),
    "mistake": (ps.mistake, {"game": 1, "budget": None}),
    "par": (ps.par, {"game": 1, "rules": None, "budget": None}),
    "challenges": (ps.challenges, {"date": "2027-01-31"}),
    "advise": (ps.advise, {"start": 1, "rules": None, "games": 1}),
    "winnable_deals": (ps.winnable_deals, {"rules": "standard", "difficulty": None, "first": 1}),
    "daily_deal": (ps.daily_deal, {"date": None}),
}


@pytest.mark.parametrize("name", CALLS)
def test_no_other_error_escapes(name):
    function, arguments = CALLS[name]
    for argument in arguments:
        refused = len(ODD)
        for value in ODD:
            with suppress(ps.PyramidError):
                function(**{**arguments, argument: value})
                refused -= 1
        assert refused > 0 or argument == "peek"


def test_the_argument_at_fault_is_named():
    with pytest.raises(ps.MalformedError, match="stock must be a list, not 5"):
        ps.Position(START.pyramid, 5)


def test_what_has_a_plain_meaning_is_taken():
    assert ps.review(1).verdicts == ("winnable",)
    assert ps.solve(np.int64(1), budget=np.int64(900), target=np.int64(20)).score == 20
    assert ps.Game(1, ps.Rules.of("giza").to_json()).position == ps.deal(1).start("giza")
    assert ps.advise(1, games=1).move == ps.advise(ps.Game(1), games=1).move
