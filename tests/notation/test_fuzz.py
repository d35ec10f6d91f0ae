"""Whatever is typed, the reader gives what was meant or refuses. It never guesses and never crashes."""

import json
import re

from hypothesis import given
from hypothesis import strategies as st

from pyramid_solitaire import AmbiguousError, Rules, deal, parse
from pyramid_solitaire.notation import Reading, UnreadableError, read_deal, read_deals
from tests.notation.styles import Style, ranks_of
from tests.support import any_rules, late_position, random_game

rngs = st.randoms(use_true_random=True)

PIECES = [
    *str(deal(1)).splitlines(keepends=True),
    *[
        "\n",
        "\n\n",
        " ",
        ",",
        ":",
        "#",
        "--",
        "??",
        "10",
        "12",
        "K",
        "♥",
        "d",
        "/",
        "\x00",
        "\ud800",
        "\u017f",
        "İ",
    ],
    *["stock:", "waste:", "pyramid:", "deck:", "removed:", "redeals left:", "rules:", "strict", "Title\n"],
    *["{", "}", "[", "]", '"', '{"deal": 1}', '{"deck":', '{"position":', "?deal=", "&deck=", "pysol:", "%"],
    *[
        "reserve:",
        "rules: giza\n",
        "rules: reserve=2\n",
        "(top last)",
        "id,deck\n",
        "(",
        ")",
        "=",
        "Deal 1",
        "-",
    ],
]
FIELDS = ["deal", "deck", "position", "pyramid", "stock", "waste", "redeals_left", "rules", "goal", "unseen"]
FIELDS += ["reserve", "removed", "draw", "id", "stock_order", "decks"]
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["7d", "??", "1", "strict", "giza", "", list(deal(1).deck), list(deal(1).deck[:28])]),
    lambda values: (
        st.lists(values, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), values, max_size=4)
    ),
    max_leaves=8,
)


def some_position(rng):
    positions = random_game(rng, Rules(), limit=rng.choice([1, 1, 5, 100]))
    return late_position(rng, Rules()) if rng.random() < 0.1 else positions[-1]


@given(rngs)
def test_every_style_reads_back(rng):
    position, style = some_position(rng), Style(rng)
    text = style.text(position).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
    try:
        reading = read_deal(text)
    except UnreadableError as error:
        assert isinstance(error, AmbiguousError) and not style.suits and not style.separator
        return
    assert ranks_of(reading.position) == ranks_of(position)
    assert not style.suits or reading.position == position


@given(rngs)
def test_our_own_output_reads_back(rng):
    rules = any_rules(rng)
    position = rng.choice([late_position(rng, rules), *random_game(rng, rules, rng.choice([3, 200]))[-2:]])
    assert parse(str(position), rules) == position
    assert parse(str(Reading(position))) == position
    assert ranks_of(parse(str(Reading(position, suits=False)))) == ranks_of(position)
    assert parse(json.dumps(Reading(position).to_json(), indent=rng.choice([None, 2]))) == position


def with_a_slip(rng, style, position):
    """A deal's text with a card left out, doubled or mistyped, or a line left out or doubled."""
    lines = [line for line in style.lines(position) if line]
    number = rng.choice(
        [number for number, line in enumerate(lines) if not re.fullmatch("Pyramid:|STOCK", line)]
    )
    label, _, cards = lines[number].rpartition(":")
    spelt = sorted({style.card(card) for card in position.pyramid + position.stock}, key=len, reverse=True)
    card = rng.choice(list(re.finditer("|".join(map(re.escape, spelt)), cards)))
    other = rng.choice([name for name in spelt if name != card[0]])
    typed = rng.choice(["", card[0] + style.separator + card[0], other, "x", card[0] + "x"])
    slipped = label + ":" * bool(label) + cards[: card.start()] + typed + cards[card.end() :]
    lines[number : number + 1] = [slipped] if len(lines) < 7 or rng.random() < 0.8 else []
    return "\n".join(lines)


@given(rngs)
def test_a_slip_is_refused(rng):
    position, style = deal(rng.randrange(1, 10**6)).start(), Style(rng)
    try:
        reading = read_deal(with_a_slip(rng, style, position))
    except UnreadableError as error:
        assert error.faults
    else:
        # In "10" for an Ace and a ten, a slip can leave a deck that is whole by another reading.
        assert not style.suits and not style.separator, reading


@given(rngs)
def test_deals_in_mixed_styles_come_apart(rng):
    positions = [some_position(rng) for _ in range(4)]
    styles = (style for _ in range(100) if (style := Style(rng)).suits or style.separator)
    text = "\n\n".join(next(styles).text(position) for position in positions)
    assert [ranks_of(reading.position) for reading in read_deals(text)] == list(map(ranks_of, positions))


@given(rngs)
def test_a_faulty_deal_does_not_spoil_its_neighbours(rng):
    before, faulty, after = (deal(rng.randrange(1, 10**6)).start() for _ in range(3))
    style = next(style for _ in range(100) if (style := Style(rng)).suits)
    texts = [style.lines(before), [with_a_slip(rng, style, faulty)], style.lines(after)]
    first, *errors, last = read_deals(rng.choice(["\n", "\n\n"]).join(map("\n".join, texts)))
    assert (first.position, last.position) == (before, after)
    assert errors and all(isinstance(error, UnreadableError) for error in errors)


@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.binary() | json_values.map(json.dumps)
)
def test_anything_else_gets_a_printable_message(source):
    results = list(read_deals(source, unseen=True))
    assert results
    for result in results:
        assert isinstance(result, Reading) or re.fullmatch(r"[^\x00-\t\x0b-\x1f\ud800-\udfff]+", str(result))
