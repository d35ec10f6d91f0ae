"""What each line of input is, taken nearly on its own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT
from .decoding import LONGEST_LINE
from .shape import triangle
from .tokens import JUNK, Token, sizes, tidy, tokens_of, word_tokens, words_of


class Kind(Enum):
    CARDS = auto()
    """Cards with no label."""
    PYRAMID = auto()
    STOCK = auto()
    WASTE = auto()
    REMOVED = auto()
    DECK = auto()
    """People say this both of all 52 cards and of the stock."""
    REDEALS_LEFT = auto()
    RULES = auto()
    PROSE = auto()
    """A title if a deal follows; otherwise a fault."""
    JSON = auto()
    LINK = auto()
    DEAL_ID = auto()
    TOO_LONG = auto()


SETTINGS = (Kind.REDEALS_LEFT, Kind.RULES)
PILES = (Kind.STOCK, Kind.WASTE, Kind.REMOVED)
SELF_CONTAINED = (Kind.JSON, Kind.LINK, Kind.DEAL_ID, Kind.TOO_LONG)


@dataclass(frozen=True, slots=True)
class Line:
    """A line, or the part of one that a label or a row separator sets off."""

    number: int
    kind: Kind
    text: str
    tokens: Sequence[Token] = ()
    after_gap: bool = False
    """Whether an empty line or a comment stands before it."""

    @property
    def sizes(self) -> range:
        """How many cards it could be as a row: a lone ``12`` may be two ranks run together."""
        return sizes([self.tokens[0]._replace(in_run=True)] if len(self.tokens) == 1 else self.tokens)


_LABELS = {
    Kind.PYRAMID: "pyramid|tableau|board",
    Kind.STOCK: "stock(?: ?pile)?|draw pile",
    Kind.WASTE: "waste(?: ?pile)?",
    Kind.REMOVED: "removed",
    Kind.DECK: "deck|cards",
    Kind.REDEALS_LEFT: "re-?deals?(?:[ _-](?:left|remaining))?",
    Kind.RULES: "rules",
    Kind.CARDS: "row ?[1-7]",
}
_NAME = "|".join(f"(?P<{kind.name}>{names})" for kind, names in _LABELS.items())
_NOTE = r"(?: ?\((?:\d+(?: cards?)?|top (?:card )?first)\))?"
_LABEL = re.compile(rf"(?<![^\s,;|/\"'])(?:{_NAME}){_NOTE}[\"']?(?: ?:| =)", re.IGNORECASE)
_BARE_LABEL = re.compile(rf"[\s,;\"']*(?:{_NAME}){_NOTE}(?:[\s,;\"']+|$)", re.IGNORECASE)
_LINK = re.compile(r"(?:^|[?&#;])(?:deal|deck|position)=", re.IGNORECASE)
_DEAL_ID = re.compile(r"(?:pysol|muzsor):\S+", re.IGNORECASE)
_JSON_START = re.compile(r"(?:\[\s*)?\{")
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_RULER = re.compile(r"[-=_*~]{3,}|`{3}\w*")
_DATE = re.compile(r"\d{1,2}/\d{1,2}/\d{2,4}|\d{4}/\d{1,2}/\d{1,2}")
_LIST_NUMBER = re.compile(r"^\d{1,9}[.):]\s+")
_NOTHING = re.compile(r"\W*(?:none|empty|nothing)\W*|[\s-]*", re.IGNORECASE)
_ROW_SEPARATORS = ("/", "|", ";", ",", "\t", "  ", " ")


def classified(texts: Iterable[str]) -> Iterator[Line]:
    """The lines that say something. JSON that spans several lines comes as one."""
    last = None
    after_gap = False
    for number, text in _with_json_joined(texts):
        lines = _parts(text, number, last)
        for line in lines:
            yield replace(line, after_gap=True) if after_gap else line
            last, after_gap = line, False
        after_gap = not lines


def _with_json_joined(texts: Iterable[str]) -> Iterator[tuple[int, str]]:
    start, pending, depth = 0, "", 0
    for number, text in enumerate(texts, 1):
        # An object that was cut short must not swallow the deals after it.
        if pending and (text[:1] not in ' \t"]},' or len(pending) > LONGEST_LINE):
            yield start, pending
            pending = ""
        if not pending and not _JSON_START.match(text.lstrip("\ufeff \t")):
            yield number, text
            continue
        if not pending:
            start, depth = number, 0
        bare = _JSON_STRING.sub("", text)
        pending, depth = f"{pending}{text}\n", depth + bare.count("{") - bare.count("}")
        if depth <= 0:
            yield start, pending
            pending = ""
    if pending:
        yield start, pending


def _parts(raw: str, number: int, last: Line | None) -> list[Line]:
    if len(raw) > LONGEST_LINE:
        return [Line(number, Kind.TOO_LONG, "")]
    text = tidy(raw)
    if _JSON_START.match(text):
        return [Line(number, Kind.JSON, text)]
    if links := [word for word in re.split(r"(?:^|\s)#", text)[0].split() if _LINK.search(word)]:
        # A link may hold spaces, where a browser has decoded it for display.
        return [Line(number, Kind.LINK, text[text.index(links[0]) :].split(" #")[0])]
    text = text.partition("#")[0].strip()
    if _DEAL_ID.fullmatch(text):
        return [Line(number, Kind.DEAL_ID, text)]
    if _RULER.fullmatch(text) and not _is_cleared_row(text, last):
        return []
    if _DATE.fullmatch(text):
        return [Line(number, Kind.PROSE, text)]
    text = _LIST_NUMBER.sub("", text)
    return [line for kind, part in _labelled(text) for line in _read(kind, part, number)]


def _is_cleared_row(dashes: str, last: Line | None) -> bool:
    """Whether this is ``--`` run together, one for each place of the pyramid or of its next row."""
    size = len(dashes) // 2
    follows = last is not None and (size - 1 in last.sizes or size + 1 in last.sizes)
    return dashes == "--" * size and (size in (ROW_COUNT, PYRAMID_SIZE) or (size < ROW_COUNT and follows))


def _labelled(text: str) -> list[tuple[Kind | None, str]]:
    """The text cut at its labels."""
    labels = list(_LABEL.finditer(text))
    if not labels and (bare := _BARE_LABEL.match(text)):
        kind, rest = Kind[str(bare.lastgroup)], text[bare.end() :]
        is_title = kind in (Kind.PYRAMID, Kind.DECK) and rest.isdigit() and len(rest) < PYRAMID_SIZE
        if not is_title and (kind is not Kind.RULES or len(rest.split()) == 1 or "=" in rest):
            labels = [bare]
    cuts = [*(label.start() for label in labels), len(text)]
    return [
        (None, text[: cuts[0]]),
        *(
            (Kind[str(label.lastgroup)], text[label.end() : end])
            for label, end in zip(labels, cuts[1:], strict=True)
        ),
    ]


def _read(kind: Kind | None, text: str, number: int) -> list[Line]:
    if kind in SETTINGS:
        return [Line(number, kind, " ".join(words_of(text)))]
    if kind in PILES:
        return [Line(number, kind, text, [] if _NOTHING.fullmatch(text) else tokens_of(text, number))]
    title, colon, rest = text.rpartition(":")
    if colon and len(tokens := tokens_of(rest, number)) >= PYRAMID_SIZE and not _is_prose(rest):
        return [Line(number, Kind.PROSE, title), *_rows(rest, tokens, number)]
    tokens = tokens_of(text, number)
    if any(token.rank == JUNK for token in tokens) and _is_prose(text):
        return [Line(number, Kind.PROSE, text.strip(), tokens)]
    rows = _rows(text, tokens, number)
    if kind in (Kind.PYRAMID, Kind.DECK):
        return [replace(rows[0], kind=kind), *rows[1:]] if rows else [Line(number, kind, "")]
    return rows


def _is_prose(text: str) -> bool:
    """Whether this is words, as opposed to cards with perhaps some slips among them."""
    words = cards = 0
    for word in words_of(text):
        tokens = word_tokens(word, 0)
        if all(token.rank != JUNK for token in tokens):
            cards += 1 if word.isdigit() and len(word) < PYRAMID_SIZE else len(tokens)
        elif len(word) >= DECK_SIZE // 3 and sum(token.is_card for token in tokens) > ROW_COUNT:
            cards += len(tokens)
        elif len(word) > (3 if any(map(str.isdigit, word)) else 2):
            words += 1
    return words > 0 and cards < max(ROW_COUNT, words + 1)


def _rows(text: str, tokens: list[Token], number: int) -> list[Line]:
    """One line or, where some separator marks off a triangle's rows within it, a line for each."""
    if len(tokens) >= PYRAMID_SIZE - ROW_COUNT:
        for separator in _ROW_SEPARATORS:
            if triangle(row.sizes for row in _cut(text, separator, number)):
                return _with_stock_joined(list(_cut(text, separator, number)))
    return [Line(number, Kind.CARDS, text, tokens)] if tokens else []


def _cut(text: str, separator: str, number: int) -> Iterator[Line]:
    parts = text.split(separator) if separator in text else []
    return (Line(number, Kind.CARDS, part, tokens) for part in parts if (tokens := tokens_of(part, number)))


def _with_stock_joined(rows: list[Line]) -> list[Line]:
    stock = [token for row in rows[ROW_COUNT:] for token in row.tokens]
    return [*rows[:ROW_COUNT], replace(rows[ROW_COUNT], tokens=stock)] if stock else rows
