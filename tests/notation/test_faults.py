"""Every fault is named, with its line."""

import json
import pickle

import pytest

from pyramid_solitaire import AmbiguousError, MalformedError, deal, parse
from tests.notation.test_forms import IN_PROGRESS, LINE, ROWS, RUN, STOCK, TRIANGLE, respelt

PLAYED = str(IN_PROGRESS)
RANKS = respelt(TRIANGLE, r"\1")


def refusal(text, kind=MalformedError):
    with pytest.raises(kind) as caught:
        parse(text)
    return caught.value


def test_one_message_lists_every_fault():
    error = refusal(TRIANGLE.replace("9c", "9x").replace("8d  ", "").replace("Qs", "7d"))
    assert str(error).splitlines() == [
        "the deal has 4 faults:",
        "  line 2: '9x' is not a card",
        "  line 3: row 3 has 2 cards, not 3",
        "  line 8: 7d appears 2 times (also on line 1)",
        "  line 8: missing: 9c, 8d, Qs",
    ]
    assert pickle.loads(pickle.dumps(error)).faults == error.faults


MALFORMED = [
    ("", "line 1: there is no deal here"),
    ("617", "line 1: 617 is a number"),
    (TRIANGLE.replace("7d", "7x"), "line 1: '7x' is not a card"),
    (TRIANGLE.replace("6d", "six"), "line 4: 'six' is not a card"),
    (RUN.replace("Jd", "Jx"), "line 1: 'Jx' is not a card"),
    (TRIANGLE.replace("9c", "9"), "line 2: '9' has no suit"),
    (TRIANGLE.replace(" Ks", ""), "line 8: the stock has 23 cards, not 24"),
    (LINE.replace(" Ks", ""), "line 1: 51 cards given, but a deck has 52"),
    (TRIANGLE.replace("  5s\n", "\n5s"), "line 4: row 4 has 5 cards, not 4"),
    ("\n".join([*ROWS[:3], *ROWS[4:], STOCK]), "line 1: row 4 is missing"),
    (f"{STOCK}\n{' '.join(ROWS)}", "line 1: the lines hold 24, 28 cards"),
    (RANKS.replace("7", "K", 1), "line 8: there are 5 Kings, but a deck has 4 (also on lines 1, 5, 7)"),
    (RANKS.replace("7", "K", 1), "missing: one 7"),
    (RANKS.replace("9  4", "10"), "line 2: row 2 has 1 card, not 2"),
    (PLAYED.replace("Kd", "--"), "line 5: row 5, card 2 is gone while a card still covers it"),
    (PLAYED.replace(" Qs", ""), "line 9: Aces and Queens leave together, yet 4 and 3 are left"),
    (PLAYED.replace("--", ""), "line 7: row 7 has 4 cards, not 7; write -- for a card that is gone"),
    (PLAYED.replace("Ks", "--"), "line 8: -- is for the pyramid"),
    (PLAYED.replace("7d", "??"), "line 1: ?? is for the stock"),
    (PLAYED.replace("waste:", "waste (bottom first):"), "line 9: '(bottom' is not a card"),
    (f"{PLAYED} Kc", "line 9: the stock and waste hold at most 24 cards, not 25"),
    (f"{PLAYED}\nredeals left: 3", "line 10: redeals left is 3, but the rules allow 2"),
    (f"{PLAYED}\nredeals left: some", "line 10: redeals left must be 0 to 9 or 'unlimited', not 'some'"),
    (f"{PLAYED}\nno redeals left", "line 10: 'no redeals left' is not understood"),
    (f"passes left: 1\n{PLAYED}", "line 1: 'passes left: 1' is not understood"),
    (f"{LINE}\nredeals left: 1", "line 2: there is no pyramid for this line"),
    (f"{TRIANGLE}\nrules: vegas", "line 9: 'vegas' is not a preset"),
    ("\n".join(ROWS), "line 7: there is no stock, and solving needs every card"),
    (TRIANGLE.replace("Qs", "??"), "use `pyramid advise`"),
    ('\n{\n "deck": [7d]\n}', "line 3: the JSON is broken at column 12"),
    ('{"deck": ' + "[" * 60_000, "line 1: the JSON is nested too deeply"),
    (json.dumps({"deck": list(range(52))}), "line 1: '0' is not a card"),
    (json.dumps({"deal": 1, "redeals": 0}), "redeals belongs inside rules"),
    (json.dumps({"position": {**IN_PROGRESS.to_json(), "redeals": 0}}), "'redeals' is not one of"),
    ("?deal=0", "there is no deal 0"),
    ("?deal=1&overlap=yes", "overlap must be true or false"),
    ("?position=%7B%22pyr", "the link may have been cut short"),
    (f"?deck={RUN[:80]}", "40 cards given"),
]


@pytest.mark.parametrize(("text", "message"), MALFORMED, ids=[message for _, message in MALFORMED])
def test_malformed(text, message):
    assert message in str(refusal(text))


AMBIGUOUS = [
    (
        "Q\nT--\n" + "".join(f"{'--' * size}\n" for size in range(3, 8)) + "stock: 13",
        "line 8: '13' may be one",
    ),
    (
        "K\nKK\nKQQ\n10105\nQQJJJ\nJ99998\n8887777\n66665554444333322221110" + "0",
        "line 4: '10' comes 2 times",
    ),
    (PLAYED.replace("stock:", "").replace("waste:", ""), "line 8: these lines may be the stock, or"),
    (
        "\n".join(line for line in PLAYED.splitlines() if "stock" not in line),
        "the stock may be empty or unseen",
    ),
    (
        "Q\n" + "".join(f"{'-- ' * size}\n" for size in range(2, 8)) + "stock: 103",
        "line 8: '10' may be one card",
    ),
    (f"{TRIANGLE}\n{TRIANGLE}", "line 9: another deal starts here"),
    (json.dumps({"deal": "2", "deck": deal(1).deck}), "the deck is not that of deal 2"),
    (json.dumps({"deal": "1", "moves": ["Kc"]}), "the moves may be played or to come"),
    ("?deal=1&deal=2", "the link gives deal twice"),
]


@pytest.mark.parametrize(("text", "message"), AMBIGUOUS, ids=[message for _, message in AMBIGUOUS])
def test_ambiguous(text, message):
    assert message in str(refusal(text, AmbiguousError))


def test_a_flood_of_faults_is_cut_short():
    error = refusal(" ".join(f"x{number}" for number in range(99)))
    assert len(error.faults) == 61
    assert "more from here on" in str(error.faults[-1])


def test_a_link_with_moves_played_is_not_read_as_its_start():
    with pytest.raises(MalformedError, match="moves to play first"):
        parse("http://127.0.0.1:8013/solve?deal=1&played=Kc")
