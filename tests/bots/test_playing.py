import random
import sys
from dataclasses import replace

import pytest

from pyramid_solitaire import Rules, deal
from pyramid_solitaire.bots import BotError, play, roster
from tests.support import position, random_rules


def bot_that(answer):
    return type("Bot", (), {"move": lambda self, view: answer(view)})


@pytest.mark.parametrize("name", roster.BUILT_IN)
def test_every_bot_ends_and_repeats_itself_under_unlimited_redeals(name):
    rng = random.Random(4)
    for number in range(1, 9):
        start = deal(number).start(replace(random_rules(rng), redeals="unlimited"))
        assert play(roster.load(name), start) == play(roster.load(name), start)


def test_a_bot_that_only_draws_is_stopped():
    idler = bot_that(lambda view: view.moves[-1])
    assert play(idler, deal(1).start(Rules(redeals="unlimited"))) == (False, 0)


def test_a_bot_may_give_up_or_answer_in_plain_text():
    table = position("6c", stock="7c")
    assert play(bot_that(lambda view: None), table) == (False, 0)
    assert play(bot_that(lambda view: "7C+6c"), table) == (True, 10)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda view: "redeal", "move 1: redeal is not legal: the stock is not empty"),
        (lambda view: 7, "move 1: 7 is not a move"),
        (lambda view: 1 / 0, r"move 1 raised ZeroDivisionError: .*test_playing.py, line \d+"),
        (lambda view: sys.exit(3), "move 1 raised SystemExit: 3"),
    ],
)
def test_misbehaviour_is_named(answer, message):
    with pytest.raises(BotError, match=message):
        play(bot_that(answer), deal(1).start())


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gredy", "choose from random, greedy, planner"),
        ("", "is not a bot"),
        ("bots/mine.py:Bot", "give module:Class"),
        ("absent.module:Bot", "no module absent.module"),
        ("json:Bot", "has no Bot"),
        ("json:loads", "a bot is a class"),
        ("needy_bot:Bot", "importing needy_bot raised ModuleNotFoundError.*needy_bot.py, line 1"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_explained(tmp_path, monkeypatch, name, message):
    (tmp_path / "needy_bot.py").write_text("import an_absent_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    with pytest.raises(BotError, match=message):
        roster.load(name)
