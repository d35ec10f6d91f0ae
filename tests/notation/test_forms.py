"""Forms that give the same deal."""

import io
import json
import os
import re
from pathlib import Path
from urllib.parse import quote

import pytest

from pyramid_solitaire import Game, Rules, deal, parse, solve
from pyramid_solitaire.notation import UnreadableError, read_deal, read_deals, read_decks
from tests.notation.styles import ranks_of

INPUTS = Path(__file__).parents[1] / "data" / "inputs"
DEAL = deal(1)
TRIANGLE = str(DEAL)
ROWS = [row.strip() for row in TRIANGLE.splitlines()[:7]]
STOCK = " ".join(DEAL.deck[28:])
LINE = " ".join(DEAL.deck)
RUN = "".join(DEAL.deck)
IN_PROGRESS = DEAL.start().play("Kc", "Kh", "5h+8s", "draw", "draw")


def respelt(text, spelling):
    return re.sub(r"\b(\w)([cdhs])\b", spelling, text)


def wrapped(cards, width):
    return "\n".join(" ".join(cards[start : start + width]) for start in range(0, len(cards), width))


FORMS = {
    "stock straight below": "\n".join([*ROWS, STOCK]),
    "stock after a gap, in lines of six": "\n".join([*ROWS, "", wrapped(DEAL.deck[28:], 6)]),
    "stock above": "\n".join([f"Stock: {STOCK}", *ROWS]),
    "stock called deck": "\n".join([*ROWS, f"Deck (24 cards): {STOCK}"]),
    "bottom row first": "\n".join([*ROWS[::-1], STOCK]),
    "bottom row first on one line": " / ".join([*ROWS[::-1], STOCK]),
    "numbered rows": "\n".join([*(f"{number}. {row}" for number, row in enumerate(ROWS, 1)), STOCK]),
    "labelled rows": "\n".join([*(f"Row {number}: {row}" for number, row in enumerate(ROWS, 1)), STOCK]),
    "one line": LINE,
    "one line with a title": f"Deal 1: {LINE}",
    "one line with labels": f"Pyramid: {' '.join(ROWS)} Stock: {STOCK}",
    "run together": RUN,
    "a card a line": wrapped(DEAL.deck, 1),
    "thirteen a line": wrapped(DEAL.deck, 13),
    "seven a line": wrapped(DEAL.deck, 7),
    "a list": json.dumps(DEAL.deck),
    "spaces before suits": respelt(TRIANGLE, r"\1 \2"),
    "spaces after suits": respelt(TRIANGLE, r"\2 \1"),
    "full-width characters": "".join(chr(ord(sign) + 0xFEE0) for sign in RUN),
    "colour codes": respelt(TRIANGLE, "\x1b[1m\\1\\2\x1b[0m"),
    "a spreadsheet's empty cells": "\n".join(f",,{row.replace(' ', ',')},,," for row in [*ROWS, "", STOCK]),
    "a code fence": f"```\n{TRIANGLE}\n```",
    "titles": f"Pyramid 12\n12/25/2026\nNo. 5\n--------\n{TRIANGLE}",
    "a Windows code page": f"Patience de No\xebl\n{TRIANGLE}".replace("  ", "\xa0").encode("cp1252"),
    "JSON": json.dumps({"deal": "1", "deck": DEAL.deck}),
    "an answer": json.dumps({"deck": DEAL.deck, "verdict": "winnable", "moves": ["Kc"]}, indent=2),
    "a link by ID": "http://127.0.0.1:8013/?deal=1&rules=standard",
    "a link by deck": f"Try <https://example.com/games/solve?utm=x&deck={RUN}#top>.",
    "a bare query": f"deck={RUN}",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_form(text):
    reading = read_deal(text)
    assert (reading.deck, reading.suits, reading.position.rules) == (DEAL.deck, True, Rules())


def test_parse_gives_what_games_and_the_solver_take():
    position = parse(TRIANGLE, "microsoft")
    assert Game(position).play(*solve(position).moves).position.is_won
    assert position.rules.scoring == "microsoft"


def test_ranks_alone_are_given_suits_and_say_so():
    reading = read_deal(respelt(TRIANGLE, r"\1"))
    assert ranks_of(reading.position) == ranks_of(DEAL.start())
    assert not reading.suits
    assert read_deal(json.dumps(reading.to_json())) == reading


@pytest.mark.parametrize(
    ("row", "ranks"),
    [("10", [1, 10]), ("12", [1, 2]), ("105", [10, 5]), ("1010", [10, 10]), ("10 5", [10, 5])],
)
def test_the_length_of_a_row_settles_its_tens(row, ranks):
    rest = [rank for rank in range(1, 14) for _ in range(4 - ranks.count(rank))][::-1]
    letters = iter("A23456789TJQK"[rank - 1] for rank in rest)
    lines = [row if size == 2 else "".join(next(letters) for _ in range(size)) for size in (*range(1, 8), 24)]
    assert [card.rank for card in parse("\n".join(lines)).pyramid[1:3]] == ranks


@pytest.mark.parametrize(
    "text",
    [
        str(IN_PROGRESS),
        str(IN_PROGRESS).replace("--", "\u2014"),
        str(IN_PROGRESS).replace("stock:", ""),
        json.dumps(IN_PROGRESS.to_json()),
        f"https://example.com/?position={quote(json.dumps(IN_PROGRESS.to_json()))}&rules=standard",
    ],
)
def test_game_in_progress(text):
    reading = read_deal(text)
    assert (reading.position, reading.deck) == (IN_PROGRESS, None)


def test_a_king_gone_from_the_stock_reads_back():
    position = next(
        start.play(start.stock[0])
        for number in range(1, 99)
        if (start := deal(number).start()).stock[0].rank == 13
    )
    assert parse(str(position)) == position


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        ("pysol:617", {}, Rules.of("pysol")),
        ("pysol:617", {"rules": "standard"}, Rules()),
        ("pysol:617", {"redeals": 1}, Rules.of("pysol", redeals=1)),
        ("?deal=pysol:617&overlap=true", {}, Rules.of("pysol", overlap=True)),
        ("?deal=1&rules=strict&redeals=unlimited", {}, Rules.of("strict", redeals="unlimited")),
        ("?deal=1&rules=strict&overlap=true", {"rules": "microsoft"}, Rules.of("microsoft")),
        ('{"deal": 1, "rules": {"goal": "all"}}', {"stock_top": False}, Rules(goal="all", stock_top=False)),
        (f"{TRIANGLE}\nrules: strict overlap=true", {}, Rules.of("strict", overlap=True)),
    ],
)
def test_whose_rules_apply(text, given, expected):
    assert read_deal(text, **given).position.rules == expected


def test_redeals_used_stay_used_under_other_rules():
    text = json.dumps({"position": {**IN_PROGRESS.to_json(), "redeals_left": 1}, "rules": "standard"})
    assert read_deal(text, redeals=5).position.redeals_left == 4


def test_rules_between_deals_go_with_their_paragraph():
    text = f"{TRIANGLE}\n\nrules: strict\n{TRIANGLE}\n\n{TRIANGLE}\nrules: pysol\n\n{TRIANGLE}"
    presets = ["standard", "strict", "pysol", "standard"]
    assert [reading.position.rules for reading in read_deals(text)] == list(map(Rules.of, presets))


def test_bad_lines_in_a_list_are_reported_and_passed():
    lines = [LINE, "not a deal at all", RUN, '{"deck": ["7d",', LINE[3:], "x" * 70_000, LINE]
    results = list(read_deals(io.BytesIO("\n".join(lines).encode("utf-16"))))
    assert [result.faults[0].line for result in results if isinstance(result, UnreadableError)] == [
        2,
        4,
        5,
        6,
    ]
    assert [result.line for result in results if not isinstance(result, UnreadableError)] == [1, 3, 7]


@pytest.mark.parametrize("line", [LINE, json.dumps({"deck": DEAL.deck}), "?deal=1"])
def test_a_deal_on_one_line_comes_before_the_next_is_read(line):
    lines = iter([line, "unread"])
    assert next(read_deals(lines)).deck == DEAL.deck
    assert list(lines) == ["unread"]


@pytest.mark.skipif(os.name == "nt", reason="a pipe there cannot be asked whether it holds more")
@pytest.mark.parametrize(
    ("text", "rules"), [(f"{LINE}\n\n", "standard"), (f"{LINE}\nrules: strict\n", "strict")]
)
def test_a_pipe_is_read_as_far_as_it_has_been_written(text, rules):
    out, into = os.pipe()
    with os.fdopen(out, "rb") as pipe, os.fdopen(into, "wb", buffering=0) as sender:
        sender.write(text.encode())
        assert next(read_deals(pipe)).position == DEAL.start(rules)


ONE_LINE = [LINE, json.dumps({"deck": RUN}), "?deal=1", f"Deal 1: {LINE}", f"12,{LINE}"]


@pytest.mark.parametrize("line", ONE_LINE)
@pytest.mark.parametrize(
    ("form", "presets"),
    [
        ("{0}\nrules: strict", "strict"),
        ("{0}\n\nrules: strict\n", "strict"),
        ("rules: strict\n{0}\n{0}\nrules: pysol\n{0}\n{0}", "strict strict pysol pysol"),
        ("{0}\nrules: strict\n{0}\nrules: pysol", "strict pysol"),
        ("{0}\n\nrules: strict\n{0}\n\n{0}", "standard strict standard"),
    ],
)
def test_deals_on_one_line_have_the_rules_beside_them(line, form, presets):
    readings = read_deals(form.format(line))
    assert [each.position for each in readings] == list(map(DEAL.start, presets.split()))


@pytest.mark.parametrize(
    "text",
    [
        INPUTS / "rules-after-one-line-deck.txt",
        f"rules: strict\nid,deck\n1,{LINE}\n2,{LINE}",
        f"id,deck,redeals,goal\n1,{LINE},0,all\n2,{LINE},0,all",
        json.dumps({"decks": [RUN, {"deck": RUN}], "rules": "strict"}),
    ],
)
def test_no_deal_is_read_under_other_rules_than_its_files(text):
    assert {each.position for each in read_deals(text)} == {DEAL.start("strict")}


@pytest.mark.parametrize("below", ["rules: vegas", "passes: 1"])
def test_a_deal_whose_rules_are_not_understood_is_not_answered(below):
    (error,) = read_deals(f"{LINE}\n{below}")
    assert [fault.line for fault in error.faults] == [2]


def test_rules_that_a_later_deal_does_not_share_are_named():
    _, second = read_deals(f"rules: strict\n{TRIANGLE}\n\n{TRIANGLE}")
    assert second.notes == ("The rules on line 1 were taken to be another deal's.",)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_name_keeps_its_letters_however_late_they_come(encoding):
    rows = ["id,deck", *[f"1,{LINE}"] * 500, f"No\xebl \u2013 3,{LINE}"]
    assert list(read_decks("\r\n".join(rows).encode(encoding)))[-1].label == "No\xebl \u2013 3"


def test_half_a_surrogate_pair_is_spelt_out_on_entry():
    texts = [f"id: a\ud800\n{LINE}", json.dumps({"id": "a\ud800", "deck": RUN})]
    assert [read_deal(text).label for text in texts] == ["a\\ud800"] * 2


def test_bytes_may_arrive_one_at_a_time():
    data = f"{TRIANGLE}\nwhat?".replace("h", "♥").replace("\n", "\r\n").encode("utf-16")
    (error,) = read_deals(data[index : index + 1] for index in range(len(data)))
    assert [fault.line for fault in error.faults] == [9]


@pytest.mark.parametrize(
    "word", ["Draw", "Discard", "Reserve", "Talon", "None", "Queen of Spades", "Ten of hearts 2"]
)
def test_an_everyday_word_straight_above_a_deal_is_its_title(word):
    assert parse(f"{word}\n{TRIANGLE}") == parse(f"{word}\n{LINE}") == DEAL.start()


def test_the_same_word_above_a_pile_is_its_label():
    assert parse("\n".join(["Draw", STOCK, *ROWS])) == DEAL.start()


@pytest.mark.parametrize("cards", [wrapped(DEAL.deck, 1), wrapped(DEAL.deck, 13), f"Pyramid:\n{TRIANGLE}"])
def test_the_name_of_a_card_is_a_title_above_any_form(cards):
    readings = read_deals(f"Queen of Spades\n{cards}\n" * 2)
    assert [(each.deck, each.title) for each in readings] == [(DEAL.deck, "Queen of Spades")] * 2


@pytest.mark.parametrize("rows", [ROWS, ROWS[::-1]])
def test_the_name_of_a_card_is_that_card_in_its_place(rows):
    assert parse("\n".join([*rows, STOCK]).replace("7d", "Seven of Diamonds")) == DEAL.start()
