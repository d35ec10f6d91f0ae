"""Moves as people type them, and as they are told to people."""

import pytest

from pyramid_solitaire import AmbiguousError, IllegalMoveError, MalformedError, Move, deal
from pyramid_solitaire.notation import Reading, instructions, play_moves

START = deal(1).start()
MOVES = [Move(text) for text in ["Kc", "Kh", "5h+8s", *["draw"] * 13, "Td+3d", "draw"]]


@pytest.mark.parametrize(
    "text",
    [
        "K@7.1 K 5+8 draw 13 times 3@stock+T@7.6 draw",
        "kc, K♥, 8 + 5, Draw 13 times, 10D+♦3; draw",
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
        ("K", AmbiguousError, "move 1: K fits 2 moves; write K@7.1 or K@7.2"),
    ],
)
def test_bad_moves(text, kind, message):
    with pytest.raises(kind, match=message):
        play_moves(Reading(START), text)


def test_steps_join_draws_and_say_where_cards_are():
    assert list(instructions(START, MOVES))[2:] == [
        "Remove 5h (row 6) and 8s (row 7)",
        "Draw 13 times, which puts 9d on the waste",
        "Remove Td (row 7) and 3d (stock)",
        "Draw once, which puts 3s on the waste",
    ]


def test_steps_without_suits_go_by_rank_and_place():
    assert list(instructions(START, MOVES, suits=False))[3:5] == [
        "Draw 13 times, which puts the 9 on the waste",
        "Remove the 10 (row 7, card 6) and the 3 (stock)",
    ]


def test_moves_cannot_turn_up_an_unseen_card():
    reading = Reading(START, unseen=frozenset(START.stock[1:]))
    with pytest.raises(IllegalMoveError, match="move 2: 'draw' needs an unseen card"):
        play_moves(reading, "draw draw")
