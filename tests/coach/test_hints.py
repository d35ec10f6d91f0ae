import random
from collections import Counter

import pytest

from pyramid_solitaire import Deal, Game, Rules, deal, hint, review, solve, winnable_deals
from pyramid_solitaire.coach.hints import outlook
from pyramid_solitaire.solver import decide, reference
from tests.support import late_position, position, random_rules


def oracle(reached):
    return reference.search(reached, cut=False)[0]


def blundered(number=1, rules=None):
    """A game played by hints until a losing move is on offer, then that move; and the moves before it."""
    game = Game(number, rules)
    while not (losing := outlook(game.position).losing):
        game.play(hint(game).move)
    kept = len(game.moves)
    return game.play(next(iter(losing))), kept


def test_a_hint_never_turns_a_winnable_position_into_a_lost_one():
    rng = random.Random(5)
    verdicts = Counter()
    for _ in range(600):
        start = late_position(rng)
        given = hint(start)
        verdicts[given.verdict] += 1
        assert given.verdict == oracle(start)
        if given.move:
            assert oracle(start.play(given.move)) == "winnable"
        else:
            assert start.is_won or given.lost_after == 0
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 100


def test_following_hints_wins_whole_deals_without_repeating_a_position():
    rng = random.Random(6)
    for index in range(40):
        rules = Rules.of(random_rules(rng), redeals="unlimited" if index % 2 else None)
        game = Game(next(winnable_deals(rules, first=rng.randrange(1, 10**9))))
        while not game.position.is_won:
            game.play(hint(game).move)
            assert game.position not in game.positions[:-1]


def test_the_outlook_lists_exactly_the_losing_moves():
    rng = random.Random(8)
    listed = 0
    for _ in range(2000):
        start = late_position(rng)
        moves = start.legal_moves() if decide(start) == "winnable" else []
        lost = [move for move in moves if oracle(start.play(move)) == "unwinnable"]
        assert list(outlook(start).losing) == lost
        listed += len(lost)
    assert listed > 30


@pytest.mark.parametrize(
    ("start", "move", "reason"),
    [
        (position("Kc 9c", "4c"), "9c+4c", "This is the last 4 that the 9 in row 2 can use."),
        (position("4c", "2c 9c Jc"), "draw", "Nothing can be removed yet."),
        (position("9c 9d 4c", "4d"), "9d+4c", "This is the last 9 that the 4 in row 2 can use."),
        (position("Kc", "4c 9c"), "Kc", "A King leaves alone, and removing one never loses a game."),
    ],
)
def test_simple_reasons(start, move, reason):
    assert (hint(start).move, hint(start).reason) == (move, reason)


def test_a_losing_move_names_the_card_that_it_strands():
    start = position("9c 9d 4c", "4d")
    assert outlook(start).losing == {"9d+4d": "It takes the last 4 that the 9 in row 1 can use."}


def test_a_lost_game_is_taken_back_to_its_last_winnable_position():
    game, kept = blundered()
    game.play(*["draw"] * 3)
    given = hint(game)
    assert (given.verdict, given.move, given.back_to, given.lost_after) == (
        "unwinnable",
        None,
        kept,
        kept + 1,
    )
    assert [decide(reached) for reached in game.positions[kept : kept + 2]] == ["winnable", "unwinnable"]


def test_a_spent_budget_is_undecided_never_lost():
    given = hint(346, budget=20)
    assert given.verdict == "undecided"
    assert deal(346).start().is_legal(given.move)
    assert outlook(deal(346).start(), 20) == ("undecided", {}, False, {})


def test_without_peeking_the_order_of_unseen_cards_changes_nothing():
    rng = random.Random(9)
    for number in (1, 2, 5, 346):
        game = Game(number)
        while len(game.position.stock) > 12:
            game.play(hint(game, peek=False).move)
        deck = list(deal(number).deck)
        deck[-11:] = rng.sample(deck[-11:], 11)
        assert hint(Game(Deal(deck)).play(*game.moves), peek=False) == hint(game, peek=False)
        assert hint(game, peek=False).verdict == "undecided"


def test_without_peeking_a_whole_pass_settles_the_verdict():
    assert hint(Game(2).play(*["draw"] * 24, "redeal"), peek=False).verdict == "winnable"
    assert hint(4, peek=False).verdict == "unwinnable"


def test_the_review_finds_the_losing_move_and_a_win_in_its_place():
    game, kept = blundered(2, "waste-only")
    result = review(game.play(game.position.legal_moves()[-1]))
    assert result.losing_move == kept + 1
    assert result.verdicts == tuple(decide(reached) for reached in game.positions)
    assert game.positions[kept].play(*result.instead).is_won


def test_the_review_of_a_win_has_the_shortest():
    game = Game(1).play(*solve(1).moves)
    result = review(game)
    assert (result.losing_move, set(result.verdicts)) == (None, {"winnable"})
    assert result.shortest.moves == solve(1, shortest=True).moves


def test_a_review_cut_short_never_offers_a_longer_win_than_the_players():
    game = Game(6).play(*solve(6, shortest=True).moves)
    shortest = review(game, budget=1).shortest
    assert (shortest.moves, shortest.optimal) == (game.moves, False)


def test_two_cards_of_one_rank_in_a_row_are_told_apart():
    game = Game(146).play(*["7d+6c", "5c+8s", "2h+Jh", "draw", "Ts+3s", "draw", "draw", "As+Qd"])
    assert "the 8 (row 5, card" in hint(game).reason


def test_the_review_blames_no_move_for_a_deal_that_was_never_winnable():
    result = review(Game(4).play("draw"))
    assert (result.losing_move, result.verdicts) == (None, ("unwinnable", "unwinnable"))
    assert "block each other" in result.reason
    assert review(Game(346).play("draw"), budget=10).verdicts == ("undecided", "undecided")
