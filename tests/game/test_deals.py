import pytest

from pyramid_solitaire import Card, Deal, MalformedError, Rules, deal
from tests.support import table


@pytest.mark.parametrize("row", table("numbered"), ids=lambda row: row["deal"])
def test_numbered_deals_never_change(row):
    assert " ".join(deal(row["deal"]).deck) == row["deck"]


def test_an_id_brings_its_games_rules_unless_others_are_given():
    assert deal("PySol:007").id == "pysol:7"
    assert deal("pysol:7").start().rules == Rules.of("pysol")
    assert deal("muzsor:7").start().rules == Rules.of("waste-only")
    assert deal("muzsor:7").start("strict").rules == Rules.of("strict")


@pytest.mark.parametrize("id", [0, -1, 2**53, f"muzsor:{2**31}", f"pysol:ms{2**33}"])
def test_a_number_out_of_range_is_told_the_range(id):
    with pytest.raises(MalformedError, match="they run from"):
        deal(id)


@pytest.mark.parametrize("id", ["", "one", "1.5", "kpat:1", "٣", None, True])
def test_other_things_are_not_ids(id):
    with pytest.raises(MalformedError, match="not a deal ID"):
        deal(id)


def test_a_faulty_deck_names_the_duplicate_and_the_missing_card():
    with pytest.raises(MalformedError, match="9c appears 2 times; missing: 7d"):
        Deal(["9c", *deal(1).deck[1:]])
    with pytest.raises(MalformedError, match="52 cards, not 51"):
        Deal(deal(1).deck[1:])


def test_a_card_is_its_notation():
    assert (Card("tH"), Card("tH").rank, Card("tH").suit) == ("Th", 10, "h")
    with pytest.raises(MalformedError, match="not a card"):
        Card("1x")


@pytest.mark.parametrize(
    "switches",
    [
        {"redeals": 10},
        {"redeals": True},
        {"stock_top": "yes"},
        {"goal": "most"},
        {"scoring": "vegas"},
        {"passes": 3},
    ],
)
def test_a_bad_switch_is_named(switches):
    with pytest.raises(MalformedError, match=next(iter(switches))):
        Rules.of("standard", **switches)


def test_rules_state_every_switch():
    assert str(Rules.of("strict")).startswith(
        "strict (no redeal, stock top in play, no overlap, clear all 52"
    )
    assert Rules.of("pysol", redeals=0) == Rules(**Rules.of("strict").to_json())
