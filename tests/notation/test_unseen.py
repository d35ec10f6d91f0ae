"""Stock cards that the player has not seen."""

import json
import random
from collections import Counter

import pytest

from pyramid_solitaire import AmbiguousError, MalformedError, Rules, deal
from pyramid_solitaire.notation import Reading, read_deal
from tests.support import random_game

START = deal(1).start()


def hiding(position, seen=1, suits=True):
    return str(Reading(position, suits, frozenset(position.stock[seen:])))


def test_no_stock_is_an_unseen_stock():
    reading = read_deal("\n".join(str(START).splitlines()[:7]), unseen=True)
    assert reading.position.pyramid == START.pyramid
    assert reading.unseen == set(reading.position.stock) == set(START.stock)


def test_seen_cards_keep_their_places_through_json():
    reading = read_deal(hiding(START, seen=3), unseen=True)
    assert reading.position.stock[:3] == START.stock[:3]
    assert reading.unseen == set(START.stock[3:])
    assert read_deal(json.dumps(reading.to_json()), unseen=True) == reading


def test_a_game_in_progress_may_need_its_removed_cards():
    text = hiding(START.play("Kc", "Kh", "5h+8s"))
    with pytest.raises(AmbiguousError, match="which 4 cards left the table"):
        read_deal(text, unseen=True)
    assert read_deal(f"{text}\nremoved: Kc Kh 5h 8s", unseen=True).unseen == set(START.stock[1:])


def test_one_card_of_each_pair_is_enough_even_if_they_total_13():
    text = hiding(START.play("Kc")).replace("Kh", "--").replace("?? ?? ?? ?? ", "", 1)
    reading = read_deal(f"{text}\nremoved: K K 7 6", unseen=True)
    gone = Counter(card.rank for card in START.stock[1:]) - Counter(card.rank for card in reading.unseen)
    assert gone == {6: 2, 7: 2}
    assert "from different pairs" in reading.notes[0]
    with pytest.raises(AmbiguousError, match=r"line 9: .* shows only 4 of them; list them all"):
        read_deal(f"{text}\nremoved: K K 7", unseen=True)


def test_a_partly_known_stock_goes_on_unseen_and_says_so():
    reading = read_deal(str(START).partition(" 7c As")[0], unseen=True)
    assert (reading.position.stock[:3], reading.unseen) == (START.stock[:3], set(START.stock[3:]))
    assert "other 21 cards were taken as unseen" in reading.notes[0]
    with pytest.raises(MalformedError, match="the stock has 23 cards"):
        read_deal(str(START).replace(" 7c As", " As"), unseen=True)


def test_a_reserve_is_never_unseen():
    start = deal(1).start(Rules(reserve=3))
    rows = str(start).splitlines()[:7]
    for text in ("\n".join(str(start).splitlines()[:8]), " ".join(deal(1).deck[:31])):
        reading = read_deal(text, unseen=True, reserve=3)
        assert (reading.position.reserve, reading.unseen) == (start.reserve, set(start.stock))
    for text, message in (("\n".join(rows), "have a reserve; give it"), (hiding(START), "lies face up")):
        with pytest.raises(MalformedError, match=message):
            read_deal(text, unseen=True, reserve=3)


def test_one_card_gone_can_only_be_a_king():
    reading = read_deal(hiding(START.play("Kc")), unseen=True)
    assert Counter(card.rank for card in reading.unseen) == Counter(card.rank for card in START.stock[1:])


def test_too_few_unseen_cards_are_refused():
    text = "\n".join([*str(START.play("Kc")).splitlines()[:7], "stock: ??"])
    with pytest.raises(MalformedError, match="1 unseen card cannot give every card a partner"):
        read_deal(text, unseen=True)


@pytest.mark.parametrize("seed", range(40))
def test_unseen_ranks_are_the_true_ones_or_refused(seed):
    rng = random.Random(seed)
    positions = random_game(rng, Rules(), limit=rng.randint(2, 30))
    now = positions[-1]
    text = hiding(now, suits=False)
    gone = set(positions[0].pyramid + positions[0].stock) - set(now.pyramid + now.talon)
    try:
        reading = read_deal(text, unseen=True)
    except AmbiguousError:
        one_of_each_pair = " ".join(card[0] for card in gone if card.rank > 6)
        reading = read_deal(f"{text}\nremoved: {one_of_each_pair}", unseen=True)
    assert Counter(card.rank for card in reading.unseen) == Counter(card.rank for card in now.stock[1:])
