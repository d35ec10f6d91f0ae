"""Deals as programmers, spreadsheets and other solvers keep them."""

import io
import json
import random
import tracemalloc

import pytest

from pyramid_solitaire import Rules, deal, parse, solve
from pyramid_solitaire.game.cards import PACK
from pyramid_solitaire.notation import Order, Reading, UnreadableError, read_deal, read_deals, read_decks
from tests.notation.styles import Style, ranks_of
from tests.notation.test_forms import DEAL, IN_PROGRESS, INPUTS, LINE, ROWS, RUN, STOCK, TRIANGLE

NESTED = [row.split() for row in ROWS]
PYRAMID, REST = list(DEAL.deck[:28]), list(DEAL.deck[28:])
BASE_FIRST, TOP_LAST = " ".join(ROWS[::-1]), " ".join(REST[::-1])
NUMBERS = [card.rank for card in DEAL.deck]
NAMES = {
    name[0]: name for name in ("Ace", "Ten", "Jack", "Queen", "King", "clubs", "diamonds", "hearts", "spades")
}


@pytest.mark.parametrize(
    ("name", "order", "numbers"),
    [
        ("stock-top-last.txt", Order(stock="top-last"), [5]),
        ("stock-top-last-labelled.txt", Order(), [5]),
        ("flat-bottom-row-first.txt", Order(pyramid="base-first"), [11]),
        ("json-rows-and-deck.json", Order(), [6]),
        ("brace-lists.txt", Order(), [10]),
        ("draw-label.txt", Order(), [8]),
        ("hyphen-separators.txt", Order(), [7]),
        ("decks-with-ids.csv", Order(), [1, 2, 28]),
        ("card-a-column.csv", Order(), [1, 2, 28]),
        ("own-keys.json", Order(), [2]),
        ("x-for-ten.txt", Order(), [2]),
        ("link-with-score-goal.txt", Order(), [12]),
    ],
)
def test_file(name, order, numbers):
    readings = list(read_deals(INPUTS / name, order=order))
    assert [ranks_of(each.position) for each in readings] == [ranks_of(deal(n).start()) for n in numbers]
    assert [each.label for each in readings] == [str(n) if name.endswith("csv") else None for n in numbers]


LISTS = {
    "nested rows, base first": json.dumps([*NESTED[::-1], REST]),
    "nested rows, a card a line": json.dumps([*NESTED[::-1], REST], indent=2),
    "rows within a list": json.dumps([NESTED[::-1], REST]),
    "rows within a list, a card a line": json.dumps([NESTED[::-1], REST], indent=2),
    "tuples": f"{tuple(PYRAMID)}, {tuple(REST)}",
    "a Python dict": repr({"stock": REST, "pyramid": NESTED[::-1]}),
    "JavaScript": f"// Tuesday's\nconst drawPile = {REST};\nconst pyramid = {NESTED[::-1]}; // base first",
    "a JavaScript object": f"{{\n  pyramid: {NESTED},\n  talon: {REST},\n}}",
    "a deck before its pyramid": f"deck={REST}\npyramid={PYRAMID}",
    "Java": f"int[] board = new int[] {NUMBERS[:28]};\nint stock[24] = {NUMBERS[28:]};".replace(
        " [", " {"
    ).replace("];", "};"),
    "C over several lines": "{\n"
    + "".join(f"  {{{', '.join(row)}}},\n" for row in [*NESTED[::-1], REST])
    + "}",
    "YAML": "pyramid:\n" + "".join(f"  - {row}\n" for row in NESTED) + f"stock: {REST}",
    "JSON numbers": json.dumps({"Board": NUMBERS[:28], "draw_pile": NUMBERS[28:]}),
    "JSON rows as text": json.dumps({"pyramid": ROWS[::-1], "draw": STOCK}),
    "JSON with a triangle": json.dumps({"deck": "\n".join([*ROWS[::-1], STOCK])}),
    "JSON cards as objects": json.dumps(
        {"cards": [{"rank": c.rank, "suit": NAMES[c.suit]} for c in DEAL.deck]}
    ),
    "a bare list of cards as objects": json.dumps([{"rank": c.rank, "suit": c.suit} for c in DEAL.deck]),
    "JSON with keys of its own": json.dumps({"hand": ["As"], "board": "green", "stock": 24, "deck": RUN}),
    "JSON with trailing commas": json.dumps({"deck": DEAL.deck}).replace("]", ",],"),
    "a triangle in a table's cell": 'id,deck,note\n1,"' + "\n".join([*ROWS[::-1], STOCK]) + '","two\nlines"',
    "a column after the cards": ",".join([*DEAL.deck, "checked"]),
    "JSON around its decks": json.dumps({"decks": [RUN]}),
    "JSON with its orders": json.dumps(
        {"pyramid": BASE_FIRST, "stock": TOP_LAST, "stock_order": "top-last", "pyramid_order": "base-first"}
    ),
    "orders in labels": f"Pyramid (bottom row first): {BASE_FIRST}\nTalon (24 cards, top last): {TOP_LAST}",
    "orders on lines": f"stock order: top-last\npyramid order: base-first\n{BASE_FIRST}\n{TOP_LAST}",
    "names in full": ", ".join(f"{NAMES.get(rank, rank)} of {NAMES[suit]}" for rank, suit in DEAL.deck),
    "hyphens": "-".join(DEAL.deck),
    "dashes, base first": "\n".join([*("--".join(row) for row in NESTED[::-1]), "--".join(REST)]),
    "bullets": "\n".join(f"* {row}" for row in [*ROWS, STOCK]),
    "everyday words as titles": f"Hand 12\nHand: 3\nDraw: easy\nStack of the day\n{TRIANGLE}",
    "a title like a header": "Pyramid, the hard one\n" + TRIANGLE.replace("  ", ","),
    "its number": "Deal #1",
}


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_list(text):
    assert ranks_of(parse(text)) == ranks_of(DEAL.start())


def test_unicode_playing_cards():
    assert parse(TRIANGLE.replace("Qs", "🂭").replace("Ac", "🃑").replace("Jd", "🃋")) == DEAL.start()


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("shape", [list, " ".join, lambda deck: {"deck": deck}])
def test_a_list_of_decks(shape, indent):
    decks = [deal(number).deck for number in (1, 2, 3)]
    assert [each.deck for each in read_deals(json.dumps(list(map(shape, decks)), indent=indent))] == decks


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("is_wrapped", [False, True])
@pytest.mark.parametrize("shape", [list, ", ".join, lambda deck: {"id": "[a,{", "deck": deck}])
def test_json_of_many_decks_reads_whatever_its_lines(shape, is_wrapped, indent, monkeypatch):
    for module in ("text", "objects"):
        monkeypatch.setattr(f"pyramid_solitaire.notation.{module}.LONGEST_LINE", 1000)
    decks = [deal(number).deck for number in range(1, 21)]
    items = list(map(shape, decks))
    text = json.dumps({"name": "mine", "decks": items} if is_wrapped else items, indent=indent)
    assert [each.deck for each in read_deals(text.encode())] == decks


def test_json_on_one_line_is_read_in_bounded_memory(tmp_path):
    (path := tmp_path / "decks.json").write_text(
        json.dumps({"decks": [{"deck": RUN, "a": "z" * 20_000}] * 400})
    )
    tracemalloc.start()
    count = sum(1 for _ in read_decks(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 400
    assert peak < path.stat().st_size / 2


def test_json_that_is_cut_short_spoils_only_itself():
    whole = json.dumps({"deck": RUN})
    results = read_deals([whole, whole[:40], whole])
    assert [isinstance(each, Reading) for each in results] == [True, False, True]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (INPUTS / "hash-ids.csv", ["1", "#2", "28"]),
        (f"id,deck\n#a,{LINE}\n# Mine, mostly\n#b,{LINE}", ["#a", "#b"]),
        (f"#1,{LINE}\n#2 {LINE}\nGame #3: {LINE}", ["#1", "#2", "Game #3"]),
    ],
)
def test_an_id_with_a_hash_is_no_comment(text, labels):
    assert [each.label for each in read_deals(text)] == labels


@pytest.mark.parametrize(
    ("text", "line"),
    [(f"# {LINE}\n{RUN}", 1), (f"{RUN}\n// {LINE}", 2), (f"id,deck\n# 1,{LINE}\n2,{RUN}", 2)],
)
def test_a_deck_in_a_comment_is_not_passed_over_in_silence(text, line):
    assert read_deal(text).notes == (f"Not used: the cards in comments from line {line}.",)


def test_no_number_is_dropped_from_a_long_list_of_them(monkeypatch):
    monkeypatch.setattr("pyramid_solitaire.notation.finding._MOST_DEAL_TITLES", 2)
    assert [each.id for each in read_deals("Deal 1\nDeal 2\nDeal 3\n#4")] == ["1", "2", "3", "pysol:4"]


def test_dots_are_cards_that_are_gone():
    assert parse(INPUTS / "dot-gaps.txt") == DEAL.start().play("Kc", "Kh", "5h+8s")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (INPUTS / "diagonals.txt", ["The first line was taken as the base row", "list the stock top first."]),
        (LINE, ["list the pyramid apex first and the stock top first."]),
        (str(IN_PROGRESS), ["list the stock top first and the waste top first."]),
        (str(Reading(DEAL.start("giza"))), ["Each pile of the reserve was read from its top card."]),
        (TRIANGLE.replace("stock:", "stock (top first):"), []),
        ("Deal 1", []),
    ],
)
def test_every_assumed_order_is_said_in_json(text, said):
    notes = read_deal(text).to_json().get("notes", [])
    assert all(words in note for words, note in zip(said, notes, strict=True))


def test_pysols_numbers_under_other_rules_point_to_its_own_games():
    assert "use pysol-giza:1." in read_deal(INPUTS / "pysol-giza-number.txt", "giza").notes[0]
    assert "tuts-tomb --no-overlap" in read_deal("pysol:1", "tuts-tomb").notes[0]
    reading = read_deal("pysol-giza:1")
    assert (reading.position.pyramid[0], reading.position.rules, reading.notes) == (
        "4c",
        Rules.of("giza"),
        (),
    )
    assert solve(reading.position).verdict == "unwinnable"


def numbered(stem, count):
    return [f"{stem}{number}" for number in range(1, count + 1)]


TABLES = {
    "a deck in quotes": (["won", "deck", "game_id"], ["yes", f'"{LINE}"', "a-7"]),
    "piles": (["ID", "Stock (top last)", "Pyramid", "won"], ["a-7", TOP_LAST, " ".join(PYRAMID), "1"]),
    "a row a column": (["name", *numbered("Row ", 7), "draw", "won"], ["a-7", *ROWS, STOCK, "3"]),
    "ranks in columns": (["deal", "won", *numbered("c", 52)], ["a-7", "1", *map(str, NUMBERS)]),
    "the stock first": (["id", *numbered("s", 24), *numbered("p", 28), "won"], ["a-7", *REST, *PYRAMID, "1"]),
    "a data frame": (["", *map(str, range(52)), "won"], ["a-7", *(f"{rank}.0" for rank in NUMBERS), "1"]),
    "columns sorted by name": tuple(
        zip(
            *sorted(zip(["id", "won", *numbered("card", 52)], ["a-7", "1", *DEAL.deck], strict=True)),
            strict=True,
        )
    ),
}


@pytest.mark.parametrize("delimiter", [",", ";", "\t", " | "])
@pytest.mark.parametrize(("header", "row"), TABLES.values(), ids=TABLES)
def test_table(header, row, delimiter):
    lines = ["My games", "", *map(delimiter.join, (header, ["---"] * len(row), row, row))]
    readings = list(read_deals(lines))
    assert [(ranks_of(each.position), each.label) for each in readings] == [
        (ranks_of(DEAL.start()), "a-7")
    ] * 2
    assert readings[1].notes == ("Not used: the column 'won'.",)


@pytest.mark.parametrize("row", [f"12,{LINE}", f"12 {LINE}", f"12,{','.join(DEAL.deck)}", f"12\t{RUN}\twon"])
@pytest.mark.parametrize("header", [[], ["id,deck"]])
def test_an_id_before_the_cards(header, row):
    (reading,) = (each for each in read_deals([*header, row]) if isinstance(each, Reading))
    assert (reading.deck, reading.label) == (DEAL.deck, "12")


def test_a_short_row_does_not_borrow_its_id():
    (error,) = read_deals([",".join(["id", *numbered("card", 52)]), ",".join(map(str, [7, *NUMBERS[1:]]))])
    assert str(error).startswith("line 2: 51 cards given")


def test_a_bad_first_row_is_no_title():
    error, reading = read_deals(["id,deck", "1,to follow", f"2,{LINE}"])
    assert (error.faults[0].line, reading.label) == (2, "2")


def test_an_id_reads_back():
    reading = read_deal(f"id,deck\ngame 7,{LINE}")
    assert read_deal(str(reading)).label == read_deal(json.dumps(reading.to_json())).label == "game 7"


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Deal 28", ["28"]),
        ("#617\n\n# 12-345\nDeal 1,000", ["pysol:617", "pysol:12345", "1000"]),
        ("pysol:#617  # hard\nmuzsor:42", ["pysol:617", "muzsor:42"]),
        (f"Deal 28\n#617\n{TRIANGLE}", [None]),
    ],
)
def test_numbers_name_deals_unless_they_are_titles(text, ids):
    assert [reading.id for reading in read_deals(text)] == ids


def test_a_title_whose_cards_are_missing_is_not_our_deal():
    assert isinstance(list(read_deals(f"Deal 1\n{LINE}\n\nDeal 2"))[1], UnreadableError)


def test_what_the_text_shows_outranks_the_order_given():
    order = Order("top-last", "base-first")
    assert read_deal(f"{BASE_FIRST} {TOP_LAST}", order=order).deck == DEAL.deck
    for text in ("?deal=1", TRIANGLE.replace("stock:", "stock (top first):")):
        assert read_deal(text, order=order).deck == DEAL.deck
    piles = f"stock: {' '.join(IN_PROGRESS.stock[::-1])}\nwaste: {' '.join(IN_PROGRESS.waste[::-1])}"
    assert read_deal(str(IN_PROGRESS).partition("stock:")[0] + piles, order=order).position == IN_PROGRESS


def test_what_is_not_used_is_named():
    assert read_deal(json.dumps({"deck": RUN, "goalScore": 900})).notes == (
        "Not used: the field 'goalScore'.",
    )
    assert read_deal("?deal=1&level=3").notes == ("Not used: the link's 'level'.",)
    assert read_deal(f"Draw three\n{TRIANGLE}").position.rules.draw == 3


@pytest.mark.parametrize(
    ("asked", "due"),
    [("target=50", {"target": 30}), ("collect=K", {"collect": "K:2"}), ("collect=K:2", {})],
)
def test_a_links_moves_count_towards_its_challenge(asked, due):
    reading = read_deal(f"?deal=1&played=21,22,15%2B27&{asked}")
    assert (reading.position, reading.objective) == (DEAL.start().play("Kc", "Kh", "5h+8s"), due)


@pytest.mark.parametrize("rules", [Rules(reserve=3), Rules.of("giza")], ids=["a row", "giza"])
def test_the_rules_deal_a_deck_and_deal_it_again(rules):
    start = DEAL.start(rules)
    assert parse(TRIANGLE, rules) == parse(LINE, rules) == start
    assert parse(str(Reading(start)), "standard") == DEAL.start()
    rows = [" ".join(REST[: len(start.reserve)]), f"stock: {' '.join(start.stock)}"]
    if rules.reserve == "8x3":
        rows = [" ".join(REST[first : first + 8]) for first in (0, 8, 16)]
    assert parse("\n".join([*ROWS, "reserve:", *rows]), rules) == start


def test_parse_takes_paths_files_and_parsed_json(tmp_path):
    (path := tmp_path / "deal.txt").write_text(TRIANGLE)
    with path.open() as text, path.open("rb", buffering=0) as raw:
        sources = [path, text, raw, io.BytesIO(RUN.encode()), bytearray(RUN.encode()), {"deck": RUN}]
        assert set(map(parse, sources)) == {DEAL.start()}


def outcomes(results):
    """What a study would get: the decks up to the first fault, and that."""
    found = []
    try:
        for each in results:
            if isinstance(each, UnreadableError):
                raise each
            deck, rules = (
                (each.deck, each.position.rules) if isinstance(each, Reading) else (None, each.rules)
            )
            notes = each.notes + each.order_note() if deck else each.notes
            found.append((deck or tuple(PACK[at] for at in each.cards), rules, each.line, each.label, notes))
    except UnreadableError as error:
        found.append(str(error))
    return found


@pytest.mark.parametrize("seed", range(60))
def test_the_quick_way_reads_as_the_full_reader_does(seed, monkeypatch):
    rng = random.Random(seed)
    style, has_ids = Style(rng), rng.random() < 0.3
    style.suit_first &= rng.random() < 0.3
    lines = ["id|deck|won"] * has_ids
    for number in range(12):
        deck = list(deal(rng.randrange(1, 10**6)).deck)
        if rng.random() < 0.04:
            deck[rng.randrange(52) : 52 - rng.randrange(2)] = rng.choices(deck, k=2)
        elif rng.random() < 0.04:
            deck[rng.randrange(52)] = deck[0]
        lines += [rng.choice(["", "# a note", "Title", "\nrules: strict"])] * (rng.random() < 0.1)
        lines.append(f"{number}|{style.cards(deck)}|1" if has_ids else style.cards(deck))
    order = Order(rng.choice(["top-first", "top-last"]), rng.choice(["apex-first", "base-first"]))
    given = {"order": order, "reserve": rng.choice([None, 3, "8x3"])}
    quick = outcomes(read_decks(lines, **given))
    for module in ("finding", "fields"):
        monkeypatch.setattr(f"pyramid_solitaire.notation.{module}.plain_deck", lambda text: None)
    assert quick == outcomes(read_deals(lines, **given))


@pytest.mark.parametrize("line", [LINE, RUN, RUN[::2], str(NUMBERS), LINE.upper().replace("T", "10")])
def test_plain_decks_take_the_quick_way(line, monkeypatch):
    decks = read_decks([line] * 3)
    first = next(decks)
    monkeypatch.delattr("pyramid_solitaire.notation.fields.tokens_of")
    assert [each.cards for each in decks] == [first.cards] * 2
