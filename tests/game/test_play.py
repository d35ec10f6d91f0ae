import dataclasses
import pickle
import random
from itertools import permutations
from xml.etree import ElementTree

import pytest

from pyramid_solitaire import Game, IllegalMoveError, MalformedError, Position, Rules, deal, solve
from pyramid_solitaire.game.rules import POINTS, SWITCHES
from tests.support import any_rules, position, random_game


def test_the_stock_top_is_free_only_under_its_switch():
    assert position("4c", "9c").legal_moves() == ["4c+9c", "draw"]
    assert position("4c", "9c", stock_top=False).legal_moves() == ["draw"]
    assert position("Kc", "9c", "4c").legal_moves() == ["Kc", "4c+9c", "draw"]


def test_overlap_needs_the_card_to_be_the_only_cover():
    assert position("4c 9c", overlap=True).legal_moves() == ["4c+9c"]
    assert position("4c 9c").legal_moves() == []
    assert position("4c 9c Kc", overlap=True).legal_moves() == ["Kc"]
    assert position("4c 9c -- Kc", overlap=True).legal_moves() == ["Kc"]


def test_a_pair_is_read_in_either_order_and_written_in_deck_order():
    assert Game(position("9c", "4c")).play("4C + 9c").moves == ("9c+4c",)


def test_a_redeal_turns_the_waste_back_unshuffled_until_none_are_left():
    start = deal(1).start()
    after = start.play(*["draw"] * 24, "redeal")
    assert (after.stock, after.waste, after.redeals_left) == (start.stock, (), 1)
    with pytest.raises(IllegalMoveError, match="no redeals are left"):
        after.play(*["draw"] * 24, "redeal", *["draw"] * 24, "redeal")
    endless = deal(1).start(Rules(redeals="unlimited"))
    assert endless.play(*["draw"] * 24, "redeal") == endless


def test_the_game_ends_the_moment_its_goal_is_met():
    won = position("Kc", "Kd").play("Kc")
    assert (won.is_won, won.legal_moves()) == (True, [])
    assert position("Kc", "Kd", goal="all").play("Kc").legal_moves() == ["Kd", "draw"]


@pytest.mark.parametrize(
    ("move", "complaint"),
    [
        ("Kd", "Kd is not free"),
        ("Th", "only a King leaves alone"),
        ("Th+Ts", "they total 20"),
        ("redeal", "the stock is not empty"),
        ("Kc", "Kc is already gone"),
    ],
)
def test_an_illegal_move_says_why(move, complaint):
    with pytest.raises(IllegalMoveError, match=complaint):
        deal(1).start().play("Kc", move)


@pytest.mark.parametrize("text", ["", "flip", "4c+", "4c+9c+Kd", "draw+draw"])
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(MalformedError, match="not a move"):
        deal(1).start().play(text)


def test_scoring():
    assert [position("Kc", "9c", "4c").points(move) for move in ("Kc", "4c+9c", "draw")] == [5, 10, 0]
    assert position("4c 9c", overlap=True, scoring="microsoft").points("4c+9c") == 5 + 250 + 500
    assert solve(1, Rules(goal="all", scoring="microsoft")).score == 1290


def test_stuck_means_that_no_removal_can_ever_be_reached():
    assert position("4c 9c", "5c 2c 8c Jc", redeals="unlimited").is_stuck
    assert not position("4c 5c", "8c 9c", stock_top=False).is_stuck
    assert position("4c", "", "2c Jc 9c", redeals=0).is_stuck
    assert not position("4c", "", "2c Jc 9c", redeals=1).is_stuck


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        (("-- Kc",), "row 1, card 1 is gone while a card still covers it"),
        (("4c", "4d 9c"), "4s and 9s leave together, yet 2 and 1 are left"),
        (("Kc", "Kc"), "Kc appears 2 times"),
        (("Kc", "", "", 3), "the rules allow 2"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(cards, fault):
    with pytest.raises(MalformedError, match=fault):
        position(*cards)


def test_undo_and_redo_restore_everything_without_limit():
    game = Game(1, Rules(redeals="unlimited")).play("Kc", *[*["draw"] * 24, "redeal"] * 40, "Kh")
    end = game.position, game.score, game.moves
    for _ in end[2]:
        game.undo()
    assert (game.position, game.score, game.moves) == (game.start, 0, ())
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()
    for _ in end[2]:
        game.redo()
    assert (game.position, game.score, game.moves) == end


def test_a_new_move_ends_redo_and_a_failed_one_changes_nothing():
    game = Game(1).play("Kc", "Kh").undo()
    with pytest.raises(IllegalMoveError, match="move 2"):
        game.play("draw", "redeal")
    assert game.redo().moves == ("Kc", "Kh")
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.undo().play("draw").redo()


def test_under_other_rules_the_redeals_used_stay_used():
    second_pass = deal(1).start().play(*["draw"] * 24, "redeal")
    lefts = [
        Game(second_pass, Rules(redeals=redeals)).position.redeals_left for redeals in (0, 5, "unlimited")
    ]
    assert lefts == [0, 4, "unlimited"]


def test_every_position_of_play_is_valid_and_survives_json_and_pickle():
    rng = random.Random(3)
    for _ in range(20):
        for reached in random_game(rng, any_rules(rng)):
            assert Position(**reached.to_json(), rules=reached.rules) == reached
        assert pickle.loads(pickle.dumps(reached)) == reached


def test_a_move_is_accepted_just_when_it_is_listed():
    rng = random.Random(4)
    for _ in range(40):
        reached = rng.choice(random_game(rng, any_rules(rng)))
        deck = deal(1).deck
        pairs = (f"{a}+{b}" for a, b in permutations(deck, 2) if a.rank + b.rank == 13)
        accepted = filter(reached.is_legal, ["draw", "redeal", *deck, *pairs])
        assert {Game(reached).play(move).moves[0] for move in accepted} == set(reached.legal_moves())


def test_draw_three_turns_up_to_three_cards_one_by_one():
    once = position("Kc", "Ac 2c 3c Qc Jc", "Tc", draw=3).play("draw")
    assert (once.stock, once.waste) == (("Qc", "Jc"), ("3c", "2c", "Ac", "Tc"))
    assert once.play("draw").waste[:3] == ("Jc", "Qc", "3c")


def test_the_reserve_is_dealt_a_row_at_a_time_with_the_last_row_on_top():
    deck = deal(1).deck
    giza, row = deal(1).start("giza"), deal(1).start(Rules(reserve=7))
    assert (giza.reserve[1], giza.stock) == ((deck[45], deck[37], deck[29]), ())
    assert (row.reserve, row.stock) == (tuple((card,) for card in deck[28:35]), deck[35:])
    assert giza.deck == row.deck == deck
    assert giza.play("Kc").deck is None


def test_only_a_piles_top_is_free_and_all_52_includes_the_reserve():
    start = position("Kc", piles="9c 4c / 4d / Kd 9d", reserve="8x3", goal="all", overlap=True)
    assert start.legal_moves() == ["Kc", "Kd", "4d+9c"]
    assert not start.play("Kc").is_won
    assert start.play("Kc", "Kd", "9c+4d", "4c+9d").is_won


def test_only_a_new_deal_can_change_its_reserve():
    assert Game(deal(1).start(), "giza").position == deal(1).start("giza")
    with pytest.raises(MalformedError, match="cannot change its reserve"):
        Game(Game(1).play("Kc"), "giza")


def test_the_newer_switches_are_written_only_when_they_are_in_use():
    assert list(Rules.of("relaxed").to_json()) == ["redeals", "stock_top", "overlap", "goal", "scoring"]
    assert "reserve" not in deal(1).start().to_json()
    assert Rules.of("tuts-tomb").to_json()["draw"] == 3
    assert (
        str(Rules.of("giza")) == "giza (reserve of 8x3, no stock, no overlap, clear all 52, classic scoring)"
    )


def test_a_position_prints_and_draws_itself():
    game = Game(1).play("Kc", "draw")
    assert "--  Kh  Th  Ts  Js  Td  8s\nstock: 4s 6c" in str(game.position)
    shown = [text.text for text in ElementTree.fromstring(game._repr_svg_()).iterfind("{*}text")]
    assert {"7♦", "10♥", "Q♣", "stock 23"} <= set(shown)
    assert "K♣" not in shown


def test_the_table_of_rules_names_the_fields_of_rules_in_their_order():
    assert list(SWITCHES) == [field.name for field in dataclasses.fields(Rules)]
    assert list(POINTS) == SWITCHES["scoring"].values
