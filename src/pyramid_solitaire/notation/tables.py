"""Tables with a deal in each row, as spreadsheets and databases write them."""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from ..game.cards import RANKS
from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT
from .errors import quoted
from .fields import PILES, Field, name_of, named_fields, record
from .links import SWITCHES, is_rule
from .text import Line, Queue
from .tokens import VOCABULARY, has_a_pyramid, sizes, tidy, tokens_of

_DELIMITERS = "\t;,|"
# Cards alone never hold these, so that most lines need no closer look.
_MAY_BE_HEADER = re.compile("[eorEOR]|14")
_LONGEST_NAME = 50
_MOST_LINES_IN_A_CELL = 20
_RULER = re.compile(r"[\s|:+,;-]*")
_CARD_PARTS = ("deck", "pyramid", *PILES)


@dataclass
class Table:
    delimiter: str
    width: int
    columns: dict[str, list[int]]
    """For each field, in the order of its cards."""
    labels: dict[str, str]
    """What the header calls each field."""
    others: dict[int, str]
    last_card_column: int

    @classmethod
    def under(cls, line: Line, lines: Queue[Line]) -> "Table | None":
        """The table that this line heads, unless it is a title such as "Pyramid, the hard one"."""
        table = _table(line.text)
        if table and table.width < PYRAMID_SIZE and sum(map(len, table.columns.values())) == 1:
            below = next((each.text for each in lines.ahead() if not table._is_passed_over(each.text)), "")
            is_in_shape = below.count('"') % 2 or len(_cells(below, table.delimiter)) == table.width
            return table if is_in_shape and (has_a_pyramid(below) or below.count('"') % 2) else None
        return table

    def row(self, line: Line, lines: Queue[Line]) -> list[Field] | None:
        """Its record, if it has one, or None if the table has ended."""
        text = line.text
        if self._is_passed_over(text):
            return []
        if self.delimiter not in text or _table(text):
            return None
        if text.count('"') % 2 and re.search(f'(?:^|[{_DELIMITERS}] ?)"[^"]*(?:""[^"]*)*$', text):
            for more in islice(lines, _MOST_LINES_IN_A_CELL):
                if (text := f"{text}\n{more.text}").count('"') % 2 == 0:
                    break
        cells = _cells(text, self.delimiter)
        if len(cells) != self.width:
            if not has_a_pyramid(text):
                return None
            # Cards with the delimiter between them, and no quotes around them, spill into further cells.
            spill = slice(self.last_card_column, self.last_card_column + 1 + max(0, len(cells) - self.width))
            cells += [""] * (self.width - len(cells))
            cells[spill] = [" ".join(cells[spill])]
        return [record(line.number, *self._fields(cells, line.number))]

    def _is_passed_over(self, text: str) -> bool:
        """Rulers and comments are, but "#2" is a row's id."""
        if text.startswith("#"):
            is_row = re.match(r"#\d", text) or (text[1:2].strip() and has_a_pyramid(text))
            return not (is_row and self.delimiter in text)
        return bool(_RULER.fullmatch(text))

    def _fields(self, cells: list[str], line: int) -> list[Field]:
        values = {}
        for name, columns in self.columns.items():
            texts = [text for column in columns if (text := cells[column].strip())]
            if texts or name in ("deck", "pyramid"):
                values[name] = ("\n" if len(columns) == ROW_COUNT else " ").join(texts)
        fields = named_fields(values, self.labels, line)
        for column, name in self.others.items():
            if name.lower() in SWITCHES and is_rule(name, value := cells[column].strip()):
                note = f"The column {quoted(name)} was taken as a rule of the game."
                fields += [Field("rules", line, f"{name}={value}"), Field("note", line, note)]
            else:
                fields.append(Field("unused", line, f"the column {name!r}"))
        return fields


def headerless_row(text: str, line: int) -> Field | None:
    """A line with a whole deck and something else. What stands before the cards is taken for their id."""
    for cells in (*(_cells(text, delimiter) for delimiter in _DELIMITERS), text.split()):
        cells = [cell.strip() for cell in cells if tokens_of(cell, 0)]
        deck = [index for index, cell in enumerate(cells) if DECK_SIZE in sizes(tokens_of(cell, 0))]
        deck = [index for index, cell in enumerate(cells) if _is_cards(cell)] or deck[:1]
        if not deck or deck[0] > 1 or deck[-1] - deck[0] >= len(deck) or len(deck) == len(cells):
            continue
        cards, rest = " ".join(cells[deck[0] : deck[-1] + 1]), " ".join(cells[deck[-1] + 1 :])
        if DECK_SIZE in sizes(tokens_of(cards, 0)) and len(tokens_of(rest, 0)) < PYRAMID_SIZE:
            fields = named_fields({"deck": cards, **({"id": cells[0]} if deck[0] else {})}, {}, line)
            unused = [Field("unused", line, "what follows the cards")] if rest else []
            return record(line, *fields, *unused)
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


def _table(header: str) -> Table | None:
    if not _MAY_BE_HEADER.search(header) or ":" in header.replace("Unnamed: 0", ""):
        return None
    delimiter = max(_DELIMITERS, key=header.count)
    names = [tidy(cell) for cell in _cells(header, delimiter)]
    if sum(map(bool, names)) < 2:
        return None
    columns, labels = _numbered_columns(names), {}
    others = {at: name for at, name in enumerate(names) if not any(at in each for each in columns.values())}
    if any(len(name) > _LONGEST_NAME or (tokens_of(name, 0) and _is_cards(name)) for name in others.values()):
        return None
    for column, label in list(others.items()):
        name = name_of(label)
        is_switch = label.lower() == "redeals" or (label.lower() == "draw" and "pyramid" not in columns)
        if name not in ("", "row", *columns) and not is_switch:
            columns[name], labels[name] = [column], others.pop(column)
    if not columns.keys() & {"deck", "pyramid"}:
        return None
    last_card_column = max(max(each) for name, each in columns.items() if name in _CARD_PARTS)
    if columns.keys() >= {"deck", "pyramid"} and "stock" not in columns:
        columns["stock"], labels["stock"] = columns.pop("deck"), labels.get("deck", "")
    for pattern in (*VOCABULARY["id_columns"], ""):  # A data frame's index has no name.
        for column, name in list(others.items()):
            if "id" not in columns and re.fullmatch(pattern, name, re.IGNORECASE) and (name or column == 0):
                columns["id"] = [column]
                del others[column]
    others = {column: name for column, name in others.items() if name}
    return Table(delimiter, len(names), columns, labels, others, last_card_column)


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
            name = name_of(stem)
            if name not in _CARD_PARTS or name == "deck":
                is_pyramid = len(columns) in (ROW_COUNT, PYRAMID_SIZE)
                name = "pyramid" if is_pyramid else "deck" if len(columns) > PYRAMID_SIZE else "stock"
            found[name] = [columns[numbers] for numbers in sorted(columns)]
    return found
