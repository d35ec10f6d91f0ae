import datetime
import hashlib
import json
import random
from collections import Counter

import pytest

from benchmarks.puzzles import check_challenge, check_puzzle, in_webassembly
from benchmarks.reasons import casual_game
from pyramid_solitaire import (
    Game,
    Goal,
    MalformedError,
    challenges,
    mistake,
    par,
    puzzle,
    review,
    solve,
    winning_moves,
)
from pyramid_solitaire.coach.goals import goal_fields
from pyramid_solitaire.engine import ask, native, question
from pyramid_solitaire.solver import reference
from tests.support import position

DAYS = [datetime.date(2027, 1, 1) + datetime.timedelta(7 * week) for week in range(40)]


def digest(values):
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


def test_puzzles_never_change():
    numbers = [*range(1, 301), 10_000, 999_999_999]
    assert digest([puzzle(number).to_json() for number in numbers]) == "aed6dd727504ff35"


def test_challenges_never_change():
    found = [challenge for day in DAYS for challenge in challenges(day)]
    facts = [
        (c.deal.id, c.deal.rules.to_json(), c.goal.kind, c.goal.amount, c.goal.rank, c.met) for c in found
    ]
    assert digest(facts) == "524e489f0296131d"


def test_a_puzzle_can_be_won_and_its_trap_loses():
    for found in map(puzzle, range(1, 61)):
        check_puzzle(found)
        if found.level == "easy":
            assert reference.search(found.position.play(found.trap))[0] == "unwinnable"


def test_a_theme_says_what_is_wrong_with_the_trap():
    for found in map(puzzle, range(1, 61)):
        pairs = [move for move in winning_moves(found) if move.cards]
        reason = solve(found.position.play(found.trap)).reason
        assert found.theme == (
            "last-partner"
            if "can never be removed" in reason
            else "inside-pairs"
            if "inside the pyramid" in reason
            else "wait"
            if not pairs
            else "which-card"
            if any(set(pair.cards) & set(found.trap.cards) for pair in pairs)
            else "timing"
        )


def test_any_fifteen_puzzles_in_a_row_have_every_level_of_every_theme():
    assert len({(found.level, found.theme) for found in map(puzzle, range(8, 23))}) == 15


@pytest.mark.parametrize("number", [0, -1, 1.5, "1", None, 10**9])
def test_a_puzzle_needs_a_number_that_there_is(number):
    with pytest.raises(MalformedError, match="puzzle"):
        puzzle(number)


def test_a_mistake_is_the_position_before_the_losing_move():
    rng, themes = random.Random(1), Counter()
    for number in range(1, 60):
        game = casual_game(Game(number, "strict" if number % 2 else "standard"), rng)
        found, lost_by = mistake(game), review(game).losing_move
        assert (found is None) == (lost_by is None)
        if found:
            assert (found.position, found.trap) == (game.positions[lost_by - 1], game.moves[lost_by - 1])
            themes[found.theme] += 1
    assert len(themes) > 2


def test_falling_for_a_puzzles_trap_gives_the_same_puzzle_back():
    for found in map(puzzle, range(1, 31)):
        again = mistake(Game(found).play(found.trap))
        assert (again.position, again.level, again.theme) == (found.position, found.level, found.theme)


def test_a_draw_can_be_the_mistake():
    assert (
        mistake(Game(position("9c", "2c Jc", "4c", 0, stock_top=False)).play("draw")).theme == "now-or-never"
    )


def test_each_day_has_three_kinds_of_challenge_from_easy_to_hard():
    for day in DAYS[:4]:
        easy, medium, hard = found = challenges(day)
        assert [each.level for each in found] == ["easy", "medium", "hard"]
        assert easy.met > medium.met > hard.met > 0
        assert len({each.goal.kind for each in found}) == 3
        for each in found:
            check_challenge(each)


@pytest.mark.parametrize(
    "goal", [("win", 1), ("moves", 0), ("collect", 2), ("collect", 2, 14), ("points", 9, 1)]
)
def test_a_goal_that_is_none_is_refused(goal):
    with pytest.raises(MalformedError):
        Goal(*goal)


def test_par_is_the_shortest_win_and_more_moves_earn_fewer_stars():
    start = position("9c", "4c 2c Jc", redeals="unlimited")
    assert (par(start).moves, par(start).stars) == (1, None)
    laps = [par(Game(start).play(*["draw", "draw", "draw", "redeal"] * n, "9c+4c")).stars for n in range(5)]
    assert laps == [3, 2, 2, 2, 1]
    assert par(1).line == solve(1, shortest=True).moves


def test_there_is_no_par_without_a_proof():
    assert (par(4), par(1, budget=50)) == (None, None)


def test_both_hosts_give_the_same_answers():
    rng = random.Random(2)
    asked = [question("puzzle", first=number) for number in range(1, 31)]
    asked += [question("puzzle", first=10**8, level=3, theme=2)]
    for date in range(20270101, 20270105):
        asked.append(question("challenges", date=date))
        for challenge in challenges(str(date)):
            game = casual_game(Game(challenge.deal), rng)
            goal = goal_fields(challenge.goal)
            asked += [question(kind, game.start, game.moves) for kind in ("mistake", "par", "review")]
            asked += [question(kind, game.start, game.moves, **goal) for kind in ("review", "progress")]
            asked += [question(kind, game.start, game.moves[:15], **goal) for kind in ("hint", "outlook")]
    assert [answer for answer, _ in in_webassembly(asked)] == [json.loads(native.ask(each)) for each in asked]
    assert ask("puzzle", first=10**8, level=3, theme=2)["theme"] == "inside-pairs"
