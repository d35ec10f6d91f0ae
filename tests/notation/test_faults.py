"""Every fault is named, with its line."""

import itertools
import json
import pickle
import random

import pytest

from pyramid_solitaire import AmbiguousError, MalformedError, deal, parse
from pyramid_solitaire.notation import read_deals
from tests.notation.styles import ranks_of
from tests.notation.test_forms import IN_PROGRESS, INPUTS, LINE, ROWS, RUN, STOCK, TRIANGLE, respelt

PLAYED = str(IN_PROGRESS)
RANKS = respelt(TRIANGLE, r"\1")


def refusal(text, kind=MalformedError):
    with pytest.raises(kind) as caught:
        parse(text)
    return caught.value


def test_one_message_lists_every_fault():
    error = refusal(TRIANGLE.replace("9c", "9x").replace("8d  ", "").replace("Qs", "7d"))
    assert str(error).splitlines() == [
        "the deal has 3 faults:",
        "  lines 1 and 8: 7d appears 2 times",
        "  line 2: '9x' is not a card",
        "  line 3: row 3 has 2 cards, not 3; missing from the deal: 9c, 8d, Qs",
    ]
    assert pickle.loads(pickle.dumps(error)).faults == error.faults


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TRIANGLE.replace("9c", "9x"), "line 2: '9x' is not a card; missing from the deal: 9c"),
        (TRIANGLE.replace("9c", "9c x"), "line 2: 'x' is not a card"),
        (TRIANGLE.replace("9c", "Qs"), "lines 2 and 8: Qs appears 2 times; missing from the deal: 9c"),
        (TRIANGLE.replace("9c", "9c Qs"), "line 2: row 2 has 3 cards, not 2; Qs appears 2 times"),
        (TRIANGLE.replace("9c", ""), "line 2: row 2 has 1 card, not 2; missing from the deal: 9c"),
        (
            RANKS.replace("4", "4 K", 1),
            "line 2: row 2 has 3 cards, not 2; there are 5 Kings, but a deck has 4",
        ),
        (LINE.replace("9c", "9c 9c"), "line 1: 53 cards given, but a deck has 52; 9c appears 2 times"),
    ],
)
def test_one_slip_is_one_fault_on_its_own_line(text, message):
    assert str(refusal(text)) == message


def test_one_slip_in_a_game_in_progress_is_one_fault():
    (fault,) = refusal(PLAYED.replace("9c", "Qs")).faults
    assert fault.message.startswith("lines 2 and 8: Qs appears 2 times; Aces and Queens leave together")


MALFORMED = [
    (f"{' '.join(deal(1).deck[28:])} / {' '.join(ROWS)}", "line 1: the lines hold 24, 28 cards"),
    (json.dumps([deal(1).deck[28:], *map(str.split, ROWS)]), "line 1: 24 cards given"),
    (f"{TRIANGLE}\nstock order: any", "line 9: 'any' is no order"),
    (f"{TRIANGLE}\nreserve: Qc", "the rules have no reserve"),
    (f"{PLAYED}\nrules: giza", "these rules have a reserve; give it on a 'reserve:' line"),
    (str(deal(1).start("giza")).replace("/", "") + "\nrules: giza", "put / between piles"),
    ("?deal=1&played=Kc", "'kc' is not a move that was played"),
    ("", "line 1: there is no deal here"),
    ("617", "line 1: 617 is a number"),
    (TRIANGLE.replace("7d", "7x"), "line 1: '7x' is not a card"),
    (RANKS.replace("7", "7?", 1), "line 1: '7?' is marked as in doubt"),
    (TRIANGLE.replace("6d", "six"), "line 4: 'six' is not a card"),
    (RUN.replace("Jd", "Jx"), "line 1: 'Jx' is not a card"),
    (TRIANGLE.replace("9c", "9"), "line 2: '9' has no suit"),
    (TRIANGLE.replace(" Ks", ""), "line 8: the stock has 23 cards, not 24"),
    (LINE.replace(" Ks", ""), "line 1: 51 cards given, but a deck has 52"),
    (TRIANGLE.replace("  5s\n", "\n5s"), "line 4: row 4 has 5 cards, not 4"),
    ("\n".join([*ROWS[:3], *ROWS[4:], STOCK]), "line 1: row 4 is missing"),
    (f"{STOCK}\n{' '.join(ROWS)}", "line 1: the lines hold 24, 28 cards"),
    (RANKS.replace("7", "K", 1), "lines 1, 5, 7 and 8: there are 5 Kings, but a deck has 4"),
    (RANKS.replace("7", "K", 1), "missing from the deal: one 7"),
    (RANKS.replace("9  4", "10"), "line 2: row 2 has 1 card, not 2"),
    (PLAYED.replace("Kd", "--"), "line 5: row 5, card 2 is gone while a card still covers it"),
    (PLAYED.replace(" Qs", ""), "line 9: Aces and Queens leave together, yet 4 and 3 are left"),
    (PLAYED.replace("--", ""), "line 7: row 7 has 4 cards, not 7; write -- for a card that is gone"),
    (PLAYED.replace("Ks", "--"), "line 8: -- is for the pyramid"),
    (PLAYED.replace("7d", "??"), "line 1: ?? is for the stock"),
    (PLAYED.replace("waste:", "waste (reversed):"), "line 9: 'reversed' is not a card"),
    (f"{PLAYED} Kc", "line 9: the stock and waste hold at most 24 cards, not 25"),
    (f"{PLAYED}\nredeals left: 3", "line 10: redeals left is 3, but the rules allow 2"),
    (f"{PLAYED}\nredeals left: some", "line 10: redeals left must be 0 to 9 or 'unlimited', not 'some'"),
    (f"{PLAYED}\nno redeals left", "line 10: 'no redeals left' is not understood"),
    (f"passes left: 1\n{PLAYED}", "line 1: 'passes left: 1' is not understood"),
    (f"{LINE}\nwaste: Kc", "line 2: there is no pyramid for this line"),
    (f"{TRIANGLE}\nrules: vegas", "line 9: 'vegas' is not a preset"),
    ("\n".join(ROWS), "line 7: there is no stock, and solving needs every card"),
    (TRIANGLE.replace("Qs", "??"), "use `pyramid advise`"),
    ('\n{\n "deck": [7d]\n}', "line 3: the JSON that begins on line 2 is broken here"),
    ('{"deck": ' + "[" * 60_000, "line 1: the JSON is nested too deeply"),
    (json.dumps({"deck": list(range(52))}), "line 1: the cards are numbered through the deck"),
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
    (f"deck (top last): {LINE}", "this order may be the pyramid's, the stock's or the deck's"),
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
    faults = refusal(" ".join(f"x{number}" for number in range(99))).faults
    assert len(faults) == 7
    assert str(faults[-1]).startswith("line 1: and 93 more from here on; this form works")


FOREIGN = {
    "there is no deal, deck or position here, only 'piles' and": INPUTS / "piles-json.json",
    "the cards are numbered through the deck": INPUTS / "card-numbers-0-51.json",
    "line 1: the cards are numbered": " ".join(map(str, range(52, 0, -1))),
    "there is other text beside the cards, such as 'Stock left": INPUTS / "screen-with-side-notes.txt",
    "line 1: there is other text beside": RANKS.replace("7", "7\tScore 120", 1),
}


@pytest.mark.parametrize("cause", FOREIGN)
def test_a_form_that_is_not_read_gets_its_cause_and_one_that_is(cause):
    (error,) = read_deals(FOREIGN[cause])
    message, _, form = str(error).partition("; this form works: ")
    assert cause in message and "\n" not in message
    assert ranks_of(parse(form)) == ranks_of(deal(1).start())


def test_blank_gaps_are_told_how_to_write_a_card_that_is_gone():
    faults = refusal(INPUTS / "blank-gaps.txt").faults
    assert [(fault.line, "write -- for" in fault.message) for fault in faults] == [(6, True), (7, True)]


NO_DEAL = {
    "a picture": b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 999,
    "a PDF": b"%PDF-1.7\n" + b"1 0 obj\n" * 999,
    "a workbook": b"PK\x03\x04" + bytes(999),
    "binary data": random.Random(1).randbytes(99_999),
    "lines 1 to 150 seem to be text with no deal": "A line of a book, at 7\n1\n{ x = 2 }\n" * 50,
    "lines 1 to 99 seem to be text with no deal": '{"level": "info"}\n' * 99,
}


@pytest.mark.parametrize("message", NO_DEAL)
def test_what_is_no_deal_gets_one_line(message):
    (error,) = read_deals(NO_DEAL[message])
    assert len(error.faults) == 1
    assert message in str(error)


@pytest.mark.parametrize("line", ["[", "{", "],", '{"level": 3}'])
def test_endless_brackets_are_given_up(line):
    assert "so it was read only to line" in str(refusal(itertools.repeat(line)))


def test_endless_text_is_given_up_and_a_deal_amid_text_is_found():
    assert "so it was read only to line" in str(refusal(itertools.repeat("All work and no play")))
    book = "A line of a book\n" * 99
    before, reading, after = read_deals(f"{book}{LINE}\n\n{book}")
    assert (len(before.faults), reading.deck, len(after.faults)) == (1, deal(1).deck, 1)


@pytest.mark.parametrize("text", [None, 28, [1, 2], deal(1)], ids=repr)
def test_what_is_not_text_is_refused_by_name(text):
    assert str(refusal(text)).startswith("text must be a string, bytes, a Path or an open file")
