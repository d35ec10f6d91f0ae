import random
import re
from collections import Counter
from dataclasses import replace

from pyramid_solitaire import Card, Position, deal, hint, solve
from pyramid_solitaire.solver import decide, explain, reference
from pyramid_solitaire.wording import Rank
from tests.support import any_rules, late_position, position


def with_redeals(start, redeals):
    rules = replace(start.rules, redeals="unlimited")
    return Position(start.pyramid, start.stock, start.waste, redeals, rules, start.reserve)


def test_a_card_whose_partners_lie_on_top_of_it():
    reason = explain(position("4c 9d Kh"))
    assert (reason.kind, reason.cards) == ("no-partner", ("4c", "9d"))
    assert "4c (row 1, card 1) can never be removed" in reason.text
    assert "9d lies on top of it" in reason.text


def test_with_overlap_a_partner_that_touches_is_no_obstacle():
    assert explain(position("4c 9d Kh", overlap=True)).kind != "no-partner"
    assert explain(position("4c Kd Kh 9d", overlap=True)).kind == "no-partner"


def test_pairs_that_block_each_other():
    reason = explain(position("Kc 4c 5c 8d Kh 9d"))
    assert (reason.kind, set(reason.cards)) == ("blocked-pairs", {"4c", "9d", "5c", "8d"})
    assert "5c lies under 9d and 4c lies under 8d" in reason.text


def test_stock_cards_with_no_pyramid_partner():
    reason = explain(position("Kc", "4c 9c", goal="all", stock_top=False))
    assert (reason.kind, reason.cards) == ("stranded", ("9c",))


def test_without_suits_cards_are_named_by_rank_and_place():
    for number in range(1, 200):
        if decide(start := deal(number).start()) == "unwinnable":
            text = explain(start, suits=False).text
            assert not re.search(r"\b[A2-9TJQK][cdh]\b", text)
            assert "row" in text or "search" in text


def test_cards_and_ranks_stay_marked():
    text = hint(position("Kc 3c Tc 3d Td 3s", "Ts")).reason
    assert "short of 3s and 10s" in text
    assert [(type(part), part) for part in text.parts if type(part) is not str] == [
        (Rank, "3s"),
        (Rank, "10s"),
    ]
    assert [part for part in explain(position("4c 9s Kh")).text.parts if isinstance(part, Card)] == [
        "4c",
        "9s",
    ]


def test_a_reserve_is_named_among_the_piles():
    assert "No 9 is in the reserve piles," in explain(position("4c 9d Kh", reserve="8x3")).text
    assert "No 9 is in the reserve, stock or waste," in explain(position("4c 9d Kh", reserve=2)).text


def test_a_solution_carries_its_reason():
    assert "one more redeal" in solve(346).reason
    assert solve(1).reason is None


def test_every_reason_is_true():
    rng = random.Random(7)
    kinds = Counter()
    for _ in range(2500):
        start = late_position(rng, any_rules(rng), most_in_pyramid=12, most_in_talon=7)
        if decide(start) == "winnable":
            assert explain(start).kind in ("redeals", "search")
            continue
        reason = explain(start)
        kinds[reason.kind] += 1
        if more := re.search(r"(\w+) more redeal", reason.text):
            needed = start.redeals_left + ["one", "two", "three", "four"].index(more[1]) + 1
            assert reference.search(with_redeals(start, needed), cut=False)[0] == "winnable"
            assert reference.search(with_redeals(start, needed - 1), cut=False)[0] == "unwinnable"
        else:
            assert reference.search(with_redeals(start, "unlimited"), cut=False)[0] == "unwinnable"
    assert set(kinds) == {"no-partner", "blocked-pairs", "stranded", "stuck", "redeals", "search"}
