import gc
import random
from collections import Counter
from itertools import islice

import pytest

from pyramid_solitaire import MalformedError, Position, Rules, View, deal
from pyramid_solitaire.bots import play, roster
from tests.support import position, random_rules


def views_of_a_pass(rules):
    """The view before each move of a player who only draws, until after the first redeal."""
    table = deal(1).start(rules)
    views = [View.of(table)]
    for move in ["draw"] * 24 + ["redeal"]:
        table = table.play(move)
        views.append(View.of(table, views[-1].unseen))
    return views


@pytest.mark.parametrize(("stock_top", "hidden"), [(True, 23), (False, 24)])
def test_the_stock_is_learned_card_by_card_and_remembered(stock_top, hidden):
    views = views_of_a_pass(Rules(stock_top=stock_top))
    assert [len(view.unseen) for view in views] == [max(0, hidden - drawn) for drawn in range(26)]
    assert all(view.stock.count(None) == len(view.unseen) for view in views)
    assert views[-1].stock == deal(1).start().stock


def test_nothing_reachable_from_a_view_holds_the_order():
    start = deal(1).start()
    reached, waiting = [], [View.of(start)]
    while waiting:
        reached.append(waiting.pop())
        waiting += [each for each in gc.get_referents(reached[-1]) if isinstance(each, tuple | Position)]
    assert not any(isinstance(each, Position) or each in (start.stock, start.stock[1:]) for each in reached)


def recording(bot, log):
    class Recorder(bot):
        def move(self, view):
            log.append((view, super().move(view)))
            return log[-1][1]

    return Recorder


@pytest.mark.parametrize("name", roster.BUILT_IN)
def test_reordering_unseen_cards_cannot_change_a_move(name):
    rng = random.Random(5)
    for number in range(1, 13):
        start, cut = deal(number).start(random_rules(rng)), rng.randint(1, 20)
        tail = rng.sample(start.stock[cut:], 24 - cut)
        logs = [], []
        for log, stock in zip(logs, (start.stock, (*start.stock[:cut], *tail)), strict=True):
            play(recording(roster.load(name), log), Position(start.pyramid, stock, rules=start.rules))
        blind = [[step for step in log if set(tail) <= set(step[0].unseen)] for log in logs]
        assert blind[0] == blind[1] != []


def test_orders_are_uniform_and_repeatable():
    view = View.of(position("Kc", stock="Ac Qc 2c Jc"))
    orders = list(islice(view.orders(), 3000))
    assert orders == list(islice(view.orders(), 3000))
    counts = Counter(orders).values()
    assert len(counts) == 6
    assert all(430 < count < 570 for count in counts)


def test_imagining_fills_only_the_unseen_places():
    view = View.of(position("Kc", stock="Ac Qc 2c Jc"), ["Qc", "Jc"])
    assert view.imagine(["Jc", "Qc"]).stock == ("Ac", "Jc", "2c", "Qc")
    with pytest.raises(MalformedError, match="exactly the unseen cards: Jc Qc"):
        view.imagine(["Jc", "2c"])
