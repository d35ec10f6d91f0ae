"""Tables with a deal in each row, as spreadsheets and databases write them."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..game.cards import RANKS
from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT
from .errors import quoted
from .labels import label_named
from .tokens import count_cards, sizes, tidy, tokens_of

_DELIMITERS = "\t;,|"
# Cards alone never hold these, so that most lines need no closer look.
_MAY_BE_HEADER = re.compile("[eorEOR]|14")
_LONGEST_NAME = 50
_MOST_LINES_IN_A_CELL = 20
_RULER = re.compile(r"[\s|:+,;-]*")
_CARD_PARTS = ("deck", "pyramid", "reserve", "stock", "waste")
# The likeliest first. A data frame's index has no name.
_ID_NAMES = (
    r"id|.*[ _.-]id|(?:deal|game|deck)id",
    r"name|title|label",
    r"(?:deal|game|seed)\b.*|.*number|no\.?|#",
    "",
)


class Row(NamedTuple):
    fields: dict[str, str]
    """As the keys of JSON would give them."""
    unused: tuple[str, ...] = ()
    """What else the row holds, in words."""


@dataclass
class _Header:
    delimiter: str
    width: int
    columns: dict[str, list[int]]
    """For each field, in the order of its cards."""
    last_card_column: int
    unused: tuple[str, ...]

    @property
    def may_be_title(self) -> bool:
        """Such as "Pyramid, the hard one"."""
        return self.width < PYRAMID_SIZE and sum(map(len, self.columns.values())) == 1

    def row(self, cells: list[str]) -> Row:
        # Cards with the delimiter between them, and no quotes around them, spill into further cells.
        spill = slice(self.last_card_column, self.last_card_column + 1 + max(0, len(cells) - self.width))
        cells = cells + [""] * (self.width - len(cells))
        cells[spill] = [" ".join(cells[spill])]
        fields: dict[str, str] = {}
        for name, columns in self.columns.items():
            values = [cells[column].strip() for column in columns if cells[column].strip()]
            if values or name in ("deck", "pyramid"):
                fields[name] = ("\n" if len(columns) == ROW_COUNT else " ").join(values)
        return Row(fields, self.unused)


def with_rows_read(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str | Row]]:
    """The numbered lines, with each that stands under a table's header read as its row."""
    lines = iter(lines)
    header = None
    held: list[tuple[int, str]] = []  # What may be a header or a title, until the next line shows which.
    for number, text in lines:
        if header and (_RULER.fullmatch(text) or text.startswith("#")):
            continue
        another = _header(text) if _MAY_BE_HEADER.search(text) else None
        if header and not another and header.delimiter in text:
            if text.count('"') % 2:
                text = _to_the_closing_quote(text, lines)
            cells = _cells(text, header.delimiter)
            is_in_shape = len(cells) == header.width
            if (is_in_shape and not held) or ((is_in_shape or not held) and _has_a_pyramid(text)):
                held = []
                yield number, header.row(cells)
                continue
        yield from held
        header, held = another, []
        if header is None:
            yield number, text
        elif header.may_be_title:
            held = [(number, text)]
    yield from held


def _has_a_pyramid(text: str) -> bool:
    return count_cards(tokens_of(tidy(text), 0)) >= PYRAMID_SIZE


def _to_the_closing_quote(text: str, lines: Iterator[tuple[int, str]]) -> str:
    """A cell in quotes may have several lines."""
    if re.search(f'(?:^|[{_DELIMITERS}] ?)"[^"]*(?:""[^"]*)*$', text):
        for _, more in islice(lines, _MOST_LINES_IN_A_CELL):
            text += f"\n{more}"
            if text.count('"') % 2 == 0:
                break
    return text


def headerless_row(text: str) -> Row | None:
    """A line with a whole deck and something else. What stands before the cards is taken for their id."""
    for cells in (*(_cells(text, delimiter) for delimiter in _DELIMITERS), text.split()):
        cells = [cell.strip() for cell in cells if tokens_of(cell, 0)]
        deck = [index for index, cell in enumerate(cells) if DECK_SIZE in sizes(tokens_of(cell, 0))]
        suited = [index for index, cell in enumerate(cells) if _is_cards(cell)]
        deck = suited or deck[:1]
        if not deck or deck[0] > 1 or deck[-1] - deck[0] >= len(deck) or len(deck) == len(cells):
            continue
        cards = " ".join(cells[deck[0] : deck[-1] + 1])
        rest = cells[deck[-1] + 1 :]
        if DECK_SIZE in sizes(tokens_of(cards, 0)) and len(tokens_of(" ".join(rest), 0)) < PYRAMID_SIZE:
            unused = ("what follows the cards",) if rest else ()
            return Row({"deck": cards, **({"id": cells[0]} if deck[0] else {})}, unused)
    return None


def _is_cards(text: str) -> bool:
    """With suits, that is: ranks alone may be a number."""
    return all(token.suit or token.rank < 0 for token in tokens_of(text, 0))


def _cells(text: str, delimiter: str) -> list[str]:
    if '"' not in text:
        return text.split(delimiter)
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [text]


def _header(text: str) -> _Header | None:
    delimiter = max(_DELIMITERS, key=text.count)
    if delimiter not in text or ":" in text.replace("Unnamed: 0", ""):
        return None
    names = [tidy(cell) for cell in _cells(text, delimiter)]
    columns = _numbered_columns(names)
    others = {
        column: name
        for column, name in enumerate(names)
        if not any(column in each for each in columns.values())
    }
    if any(len(name) > _LONGEST_NAME or (tokens_of(name, 0) and _is_cards(name)) for name in others.values()):
        return None
    for column, name in list(others.items()):
        part = label_named(name).part
        taken = {label_named(each).part for each in columns}
        # Columns of these names hold a rule, not a pile or the redeals left.
        is_switch = name.lower() == "redeals" or (name.lower() == "draw" and "pyramid" not in taken)
        if part not in ("", "row", *taken) and not is_switch:
            columns[others.pop(column)] = [column]
    cards = [each for name, each in columns.items() if label_named(name).part in _CARD_PARTS]
    if not {"deck", "pyramid"} & {label_named(name).part for name in columns} or sum(map(bool, names)) < 2:
        return None
    ids = (
        column
        for pattern in _ID_NAMES
        for column, name in others.items()
        if re.fullmatch(pattern, name, re.IGNORECASE) and (name or column == 0)
    )
    if (id_column := next(ids, None)) is not None:
        columns["id"] = [id_column]
        del others[id_column]
    unused = tuple(f"the column {quoted(name)}" for name in others.values() if name)
    return _Header(delimiter, len(names), columns, max(map(max, cards)), unused)


def _numbered_columns(names: list[str]) -> dict[str, list[int]]:
    """Columns of a card or a row each, such as card1 to card52, or p1 to p28 and s1 to s24."""
    series: defaultdict[str, dict[tuple[int, ...], int]] = defaultdict(dict)
    for column, name in enumerate(names):
        if numbers := tuple(map(int, re.findall(r"[0-9]{1,3}", name))):
            series[re.sub(r"[\d _.-]+", " ", name).lower().strip()][numbers] = column
    found = {}
    for stem, columns in series.items():
        # More of them than there are ranks, for c1 and s13 are also cards.
        if len(columns) > len(RANKS) or (stem == "row" and len(columns) == ROW_COUNT):
            part = label_named(stem).part
            if part not in _CARD_PARTS or part == "deck":
                is_pyramid = len(columns) in (ROW_COUNT, PYRAMID_SIZE)
                part = "pyramid" if is_pyramid else "deck" if len(columns) > PYRAMID_SIZE else "stock"
            found[part] = [columns[numbers] for numbers in sorted(columns)]
    return found
