"""Tables with a deal in each row, as spreadsheets and databases write them."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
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
    header = None
    held: list[tuple[int, str]] = []  # What seems a header is a title, unless a row of cards follows.
    for number, text in lines:
        if header and _RULER.fullmatch(text):
            continue
        another = _header(text) if _MAY_BE_HEADER.search(text) else None
        if header and not another and header.delimiter in text and not text.startswith("#"):
            cells = _cells(text, header.delimiter)
            is_like_the_last = not held and len(cells) == header.width
            if is_like_the_last or count_cards(tokens_of(tidy(text), number)) >= PYRAMID_SIZE:
                held = []
                yield number, header.row(cells)
                continue
        if held:
            yield from held
            header, held = None, []
        if another:
            header, held = another, [(number, text)]
        else:
            header = header if text.startswith("#") else None
            yield number, text
    yield from held


def headerless_row(text: str) -> Row | None:
    """A line with a whole deck and something else, the first of which is taken for its id."""
    for delimiter in _DELIMITERS:
        cells = [cell.strip() for cell in _cells(text, delimiter) if cell.strip()]
        decks = [cell for cell in cells if DECK_SIZE in sizes(tokens_of(cell, 0))]
        if len(decks) == 1 < len(cells):
            label, *others = (cell for cell in cells if cell is not decks[0])
            unused = ("the cells beside the id and the cards",) if others else ()
            return None if _is_cards(label) else Row({"id": label, "deck": decks[0]}, unused)
    label, deck, *_ = *re.split(r"[\s,;|]+", text, maxsplit=1), ""
    if (
        len(tokens_of(deck, 0)) == DECK_SIZE
        and _is_cards(deck)
        and tokens_of(label, 0)
        and not _is_cards(label)
    ):
        return Row({"id": label.strip("\"'"), "deck": deck})
    return None


def _is_cards(text: str) -> bool:
    """With suits, that is: ranks alone may be a number."""
    return all(token.suit or token.rank < 0 for token in tokens_of(text, 0))


def _cells(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text.replace("\n", " ")], delimiter=delimiter, skipinitialspace=True), [])


def _header(text: str) -> _Header | None:
    delimiter = max(_DELIMITERS, key=text.count)
    if delimiter not in text or ":" in text.replace("Unnamed: 0", "") or len(text) > csv.field_size_limit():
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
