"""Moves as people type them, and as they are told to people."""

import random

import pytest

from pyramid_solitaire import AmbiguousError, Game, IllegalMoveError, MalformedError, Move, Rules, deal
from pyramid_solitaire.notation import Reading, play_moves, steps
from tests.notation.test_forms import INPUTS
from tests.support import any_rules

START = deal(1).start()
MOVES = [Move(text) for text in ["Kc", "Kh", "5h+8s", *["draw"] * 13, "Td+3d", "draw"]]


@pytest.mark.parametrize(
    "text",
    [
        "K@7.1 K 5+8 draw 13 times 3@stock+T@7.6 draw",
        "kc, K♥, 8 + 5, Draw 13 times, 10D+♦3; draw",
        "Remove Kc, Remove King of Hearts, Remove 8s and 5h, draw x12, then Draw. Remove Td with 3d, Draw",
        "Remove Kc from row 7. Remove the King in row 7, card 2. Match 5h with 8s. Draw 13 times. "
        "Pair Td from row 7 with 3d from the stock. Draw.",
        " ".join(MOVES),
        MOVES,
    ],
)
def test_spellings(text):
    assert play_moves(Reading(START), text).position == START.play(*MOVES)


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        ("draw hop", MalformedError, "move 2: 'hop' is not a move"),
        ("Kc 5h+8s", IllegalMoveError, "move 2: 5h.8s is not legal: 5h is not free"),
        ("4+9", IllegalMoveError, "move 1: 4.9 is not legal"),
        ("Remove Kc (row 6)", IllegalMoveError, "move 1: .* Kc lies elsewhere .row 7, card 1"),
        ("Draw twice, which puts Qc on the waste", IllegalMoveError, "move 2: the draw puts 4s on the waste"),
        ("K", AmbiguousError, "move 1: K fits 2 moves; write K@7.1 or K@7.2"),
    ],
)
def test_bad_moves(text, kind, message):
    with pytest.raises(kind, match=message):
        play_moves(Reading(START), text)


def test_sentences_in_a_file():
    text = (INPUTS / "after-sentences.txt").read_text("utf-8")
    assert play_moves(Reading(START), text).position == START.play("Kc", "Kh", "5h+8s")


def test_steps_join_draws_and_say_where_cards_are():
    assert list(steps(START, MOVES))[2:] == [
        "Remove 5h (row 6) and 8s (row 7)",
        "Draw 13 times, which puts 9d on the waste",
        "Remove Td (row 7) and 3d (stock)",
        "Draw once, which puts 3s on the waste",
    ]


def test_steps_without_suits_go_by_rank_and_place():
    assert list(steps(START, MOVES, suits=False))[3:5] == [
        "Draw 13 times, which puts the 9 on the waste",
        "Remove the 10 (row 7, card 6) and the 3 (stock)",
    ]


@pytest.mark.parametrize("seed", range(30))
def test_steps_read_back(seed):
    rng = random.Random(seed)
    game = Game(deal(seed + 1), any_rules(rng))
    while len(game.moves) < 80 and (moves := game.position.legal_moves()):
        game.play(rng.choice(moves))
    for suits in (True, False):
        told = enumerate(steps(game.start, game.moves, suits=suits), 1)
        text = "\n".join(f"{number:3}. {step}" for number, step in told)
        assert play_moves(Reading(game.start, suits), text).position == game.position


def test_the_reserve_is_a_spot():
    start = deal(1).start(Rules(reserve=7, draw=3))
    assert list(steps(start, [Move("6c+7c"), Move("draw")])) == [
        "Remove 6c (reserve, pile 3) and 7c (reserve, pile 4)",
        "Draw once, which puts Qs on top of the waste",
    ]
    assert play_moves(Reading(start), "6@reserve+7 Q+A@reserve.7").position == start.play("6c+7c", "Qc+Ah")


def test_moves_cannot_turn_up_an_unseen_card():
    reading = Reading(START, unseen=frozenset(START.stock[1:]))
    with pytest.raises(IllegalMoveError, match="move 2: 'draw' needs an unseen card"):
        play_moves(reading, "draw draw")
