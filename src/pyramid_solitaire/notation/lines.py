"""What each line of text is, taken nearly on its own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain, islice

from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT, STOCK_SIZE
from .decoding import LONGEST_LINE
from .labels import Label, cut_at_labels, is_everyday_word
from .plain import plain_deck
from .tables import Row, headerless_row, with_rows_read
from .tokens import GONE, JUNK, Token, count_cards, sizes, tidy, tokens_of, word_tokens, words_of

APEX_FIRST = tuple(range(1, ROW_COUNT + 1))
BASE_FIRST = APEX_FIRST[::-1]
LONGEST_FAULTY_ROW = 12


class Kind(Enum):
    CARDS = auto()
    """Cards with no label."""
    PYRAMID = auto()
    RESERVE = auto()
    STOCK = auto()
    WASTE = auto()
    REMOVED = auto()
    DECK = auto()
    """People say this both of all 52 cards and of the stock."""
    REDEALS_LEFT = auto()
    RULES = auto()
    STOCK_ORDER = auto()
    PYRAMID_ORDER = auto()
    PROSE = auto()
    """A title if a deal follows; otherwise a fault."""
    PLAIN_DECK = auto()
    TABLE_ROW = auto()
    JSON = auto()
    LINK = auto()
    DEAL_ID = auto()
    TOO_LONG = auto()


SETTINGS = (Kind.REDEALS_LEFT, Kind.RULES, Kind.STOCK_ORDER, Kind.PYRAMID_ORDER)
PILES = (Kind.STOCK, Kind.WASTE, Kind.RESERVE, Kind.REMOVED)
PYRAMID_KINDS = (Kind.CARDS, Kind.PYRAMID, Kind.DECK)
SELF_CONTAINED = (Kind.PLAIN_DECK, Kind.TABLE_ROW, Kind.JSON, Kind.LINK, Kind.DEAL_ID, Kind.TOO_LONG)


@dataclass(slots=True)
class Line:
    """A line, or the part of one that a label or a row separator sets off."""

    number: int
    kind: Kind
    text: str
    tokens: Sequence[Token] = ()
    after_gap: bool = False
    """Whether an empty line or a comment stands before it."""
    backwards: bool | None = None
    """What its label says of the order of its cards."""
    as_title: str = ""
    """Its text, if it is a label that is a title when a deal comes straight after it."""
    row: Row | None = None
    """Of a TABLE_ROW."""
    codes: bytes = b""
    """Of a PLAIN_DECK."""

    @property
    def sizes(self) -> range:
        """How many cards it could be as a row: a lone ``12`` may be two ranks run together."""
        return sizes([self.tokens[0]._replace(in_run=True)] if len(self.tokens) == 1 else self.tokens)

    @property
    def is_whole_deal(self) -> bool:
        """Whether it leaves nothing for later lines to add."""
        return self.kind in SELF_CONTAINED or (
            self.kind in PYRAMID_KINDS
            and len(self.tokens) >= DECK_SIZE
            and all(token.rank != GONE for token in self.tokens)
        )


_LINK = re.compile(r"(?:^|[?&#;])(?:deal|deck|position)=", re.IGNORECASE)
_DEAL_ID = re.compile(r"(?:pysol(?:fc)?|muzsor)(?::\s*#\s*[\d-]+|:[^\s#]+)", re.IGNORECASE)
_DEAL_TITLE = re.compile(
    r"(?:#\s*)?deal:?\s*(?:#|no\.)?\s*(?P<ours>[a-z:]*[\d,]{1,40})"
    r"|(?:pysol(?:fc)?:?\s*(?:game\s*)?#?|#)\s*(?P<pysol>(?:ms)?\d[\d-]{0,40})",
    re.IGNORECASE,
)
_MOST_DEAL_TITLES = 100_000
_JSON_START = re.compile(r'(?:\[\s*)?\{\s*(?:"(?:[^"\\]|\\.)*+"\s*:|\}|$)')
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_COMMENT = re.compile(r"#|^//|(?<=[,;\])}]) +// ")
_ASSIGNMENT = re.compile(
    r"(?:[\w<>\[\]:*]{1,40} ){0,4}(?!position|deal)(\w{1,40})(?:\[\d*\])*(?:: [^=]{1,40})? *:?= *"
    r"(?:new )?(?:[\w.!<>]{3,40}(?:\[\])* ?(?=[\[{(]))?(?=[\[{(\"'])"
)
_ANSWERS_RULES = re.compile(r"Rules: [\w =-]+(?= \(.* scoring\))")
_SENTENCE = re.compile(r"$|(?!#|\{|[\w ]{2,12}: (?!Remove|Draw)|pysol:|muzsor:)(?:.*[a-z]{3}|.*\.$)")
_RULER = re.compile(r"[-=_*~]{3,}|`{3}\w*")
_DATE = re.compile(r"\d{1,2}([/-])\d{1,2}\1\d{2,4}|\d{4}([/-])\d{1,2}\2\d{1,2}")
_DRAW_RULE = re.compile(r"draw\W{1,3}(?:(1|one)|3|three)", re.IGNORECASE)
_BULLET = re.compile(r"^(?:\d{1,9}[.):]\s+|[*•]\s+|-\s+(?=\[))")
_NOTHING = re.compile(r"\W*(?:none|empty|nothing)\W*|[\s-]*", re.IGNORECASE)
_CLOSER = re.compile(r"[\])}]")
_ROW_SEPARATORS = ("/", "|", ";", ",", "\t", "  ", " ")


def triangle(rows: Iterable[range], most_faulty: int = 2) -> tuple[int, ...] | None:
    """The lengths that the first seven rows should have, if most of them do. Reads no more than it must."""
    faulty = dict.fromkeys((APEX_FIRST, BASE_FIRST), 0)
    seen = 0
    for possible in islice(rows, ROW_COUNT):
        for lengths in faulty:
            faulty[lengths] += lengths[seen] not in possible
        seen += 1
        if min(faulty.values()) > most_faulty:
            return None
    best = min(faulty, key=faulty.__getitem__)
    return best if faulty[best] + ROW_COUNT - seen <= most_faulty else None


def deal_id_in(text: str) -> str | None:
    """The ID that is meant by ``Deal 28``, or by PySolFC's ``#617``."""
    if not (match := _DEAL_TITLE.fullmatch(tidy(text))):
        return None
    return match["ours"].replace(",", "") if match["ours"] else "pysol:" + match["pysol"].replace("-", "")


def classified(texts: Iterable[str], *, quick: bool = False) -> Iterator[Line]:
    """The lines that say something. JSON that spans several lines comes as one, and so does a list.

    With `quick`, a plain deck that follows a whole deal, and so stands alone, comes as a PLAIN_DECK.
    """
    numbered = enumerate(texts, 1)
    head = _leading_deal_titles(numbered)
    # Above cards these are titles, with anybody's numbers. With no cards anywhere, they name the deals.
    if all(deal_id_in(text) for _, text in head):
        yield from (Line(number, Kind.DEAL_ID, text) for number, text in head)
        return
    last = None
    after_gap = False
    for number, text in with_rows_read(_with_brackets_joined(_without_answers(chain(head, numbered)))):
        if isinstance(text, Row):
            lines = [Line(number, Kind.TABLE_ROW, "", row=text)]
        elif quick and last and last.is_whole_deal and (codes := plain_deck(text)):
            lines = [Line(number, Kind.PLAIN_DECK, text, codes=codes)]
        else:
            lines = _parts(text, number, last)
        for last in lines:
            last.after_gap, after_gap = after_gap, False
            yield last
        after_gap = not lines


def _leading_deal_titles(lines: Iterator[tuple[int, str]]) -> list[tuple[int, str]]:
    """The lines that are not empty, up to and with the first that is not such as ``Deal 28``."""
    head = []
    for number, text in lines:
        if text.strip():
            head.append((number, text))
            if not deal_id_in(text) or len(head) > _MOST_DEAL_TITLES:
                break
    return head


def _without_answers(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Of an answer that we printed, keeps the cards and the rules, and blanks the sentences and steps."""
    in_answer = False
    for number, text in lines:
        if " scoring)" in text and (rules := _ANSWERS_RULES.match(tidy(text))):
            in_answer, text = True, rules[0]
        elif in_answer:
            is_a_deal = _LINK.search(text) or count_cards(tokens_of(tidy(text), number)) >= PYRAMID_SIZE
            in_answer = not is_a_deal and not text.startswith(" " * 8) and bool(_SENTENCE.match(tidy(text)))
            text = "" if in_answer else text
        yield number, text


def _with_brackets_joined(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Makes one line of a JSON object, and of a list that a formatter has spread out to a card a line."""
    held: list[tuple[int, str]] = []
    depth = size = 0

    def released() -> Iterable[tuple[int, str]]:
        joined = "".join(f"{text}\n" for _, text in held)
        is_json = _JSON_START.match(joined.lstrip("\ufeff \t"))
        return [(held[0][0], joined)] if is_json else _with_lists_joined(held)

    for number, text in lines:
        # Brackets that were never closed must not swallow the deals after them.
        if held and (text[:1] not in " \t\"'[{(]}),#" or size > LONGEST_LINE):
            yield from released()
            held = []
        if not held:
            if not text.rstrip().endswith(("[", "{", "(")) and "{" not in text:
                yield number, text
                continue
            depth = size = 0
        held.append((number, text))
        bare = _JSON_STRING.sub("", text)
        # A list of objects comes apart, so that it may be of any length.
        if held[0][1].strip() == "[" and len(held) == 2 and _JSON_START.match(text.strip()):
            held, depth = held[1:], 0
        opened, closed = ("{", "}") if _JSON_START.match(held[0][1].lstrip("\ufeff \t")) else ("[{(", "]})")
        depth += sum(map(bare.count, opened)) - sum(map(bare.count, closed))
        size += len(text) + 1
        if depth <= 0 or (opened != "{" and _CLOSER.search(bare)):
            yield from released()
            held = []
    if held:
        yield from released()


def _with_lists_joined(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    start = 0
    for index, (number, text) in enumerate([*lines, (0, "")]):
        if len(tokens_of(text, number)) != 1 or re.search(r"[\[\]{}()#:=]", text):
            if start < index:
                yield lines[start][0], " ".join(each for _, each in lines[start:index])
            yield from lines[index : index + 1]
            start = index + 1


def _parts(raw: str, number: int, last: Line | None) -> list[Line]:
    if len(raw) > LONGEST_LINE:
        return [Line(number, Kind.TOO_LONG, "")]
    text = tidy(raw)
    if _JSON_START.match(text) and text != "{":
        return [Line(number, Kind.JSON, text)]
    if "=" in text and (assignment := _ASSIGNMENT.match(text)):
        text = f"{assignment[1]}: {text[assignment.end() :]}"
    if links := [word for word in re.split(r"(?:^|\s)#", text)[0].split() if _LINK.search(word)]:
        # A link may hold spaces, where a browser has decoded it for display.
        return [Line(number, Kind.LINK, text[text.index(links[0]) :].split(" #")[0])]
    if (deal_id := _DEAL_ID.match(text)) and text[deal_id.end() :].lstrip()[:1] in "#":
        return [Line(number, Kind.DEAL_ID, deal_id[0])]
    text = _COMMENT.split(text)[0].strip()
    if _RULER.fullmatch(text) and not _is_cleared_row(text, last):
        return []
    if _DATE.fullmatch(text) or (last is None and text.lower() in ("none", "null")):
        return [Line(number, Kind.PROSE, text)]
    if draw := _DRAW_RULE.fullmatch(text):
        return [Line(number, Kind.RULES, f"draw={1 if draw[1] else 3}")]
    lines = [
        line for label, part in cut_at_labels(_BULLET.sub("", text)) for line in _read(label, part, number)
    ]
    if len(lines) == 1 and _has_dashes_between_cards(lines[0], last):
        lines[0].tokens = lines[0].tokens[::2]
    if lines and is_everyday_word(text):
        lines[0].as_title = text
    return lines


def _is_cleared_row(dashes: str, last: Line | None) -> bool:
    """Whether this is ``--`` run together, one for each place of the pyramid or of its next row."""
    size = len(dashes) // 2
    follows = last is not None and (size - 1 in last.sizes or size + 1 in last.sizes)
    return dashes == "--" * size and (size in (ROW_COUNT, PYRAMID_SIZE) or (size < ROW_COUNT and follows))


def _has_dashes_between_cards(line: Line, last: Line | None) -> bool:
    """Whether ``5c--Jh`` is two cards, as it must be where three places would not fit the pyramid."""
    gone = [token.rank == GONE for token in line.tokens]
    if len(gone) < 3 or gone != [False, True] * (len(gone) // 2) + [False] or line.kind is Kind.RESERVE:
        return False
    above = last.tokens if last and last.kind in PYRAMID_KINDS else ()
    follows_another = bool(
        last and above and "--" in last.text and all(token.rank != GONE for token in above)
    )
    follows_apex = len(gone) == 3 and len(above) == 1 and above[0].is_card
    return len(gone) > ROW_COUNT or follows_another or follows_apex


def _read(label: Label, text: str, number: int) -> list[Line]:
    kind = Kind.CARDS if label.part in ("", "row") else Kind[label.part.upper()]
    if kind in SETTINGS:
        return [Line(number, kind, text.strip())]
    tokens = (
        []
        if kind in PILES and _NOTHING.fullmatch(text) and kind is not Kind.RESERVE
        else tokens_of(text, number)
    )
    # Whatever it is called, the number of its cards tells a stock from a whole deck.
    if kind in (Kind.STOCK, Kind.DECK):
        kind = {STOCK_SIZE: Kind.STOCK, DECK_SIZE: Kind.DECK}.get(len(tokens), kind)
    if kind in PILES:
        return [Line(number, kind, text, tokens, backwards=label.backwards)]
    title, colon, rest = text.rpartition(":")
    if colon and len(cards := tokens_of(rest, number)) >= PYRAMID_SIZE and not _is_prose(rest):
        return [Line(number, Kind.PROSE, title), *rows_in(rest, cards, number)]
    if DECK_SIZE < len(tokens) < 4 * DECK_SIZE and not label.part and (row := headerless_row(text)):
        return [Line(number, Kind.TABLE_ROW, text, row=row)]
    if any(token.rank == JUNK for token in tokens) and _is_prose(text):
        return [Line(number, Kind.PROSE, text.strip(), tokens)]
    rows = rows_in(text, tokens, number)
    if kind is Kind.CARDS:
        return rows
    return [
        replace(rows[0] if rows else Line(number, kind, ""), kind=kind, backwards=label.backwards),
        *rows[1:],
    ]


def _is_prose(text: str) -> bool:
    """Whether this is words, as opposed to cards with perhaps some slips among them."""
    words = cards = 0
    for word in words_of(text):
        tokens = word_tokens(word, 0)
        if count_cards(tokens) == len(tokens):
            cards += 1 if word.isdigit() and len(word) < PYRAMID_SIZE else len(tokens)
        elif len(word) >= DECK_SIZE // 3 and sum(token.is_card for token in tokens) > ROW_COUNT:
            cards += len(tokens)
        elif len(word) > (3 if any(map(str.isdigit, word)) else 2):
            words += 1
    return words > 0 and cards < max(ROW_COUNT, words + 1)


def rows_in(text: str, tokens: list[Token], number: int) -> list[Line]:
    """One line or, where brackets or some separator mark off rows, piles or decks, a line for each."""
    if len(tokens) >= PYRAMID_SIZE - ROW_COUNT:
        text = _CLOSER.sub("]", text)
        for separator in ("]", *_ROW_SEPARATORS):
            if triangle(row.sizes for row in _cut(text, separator, number)):
                return _with_stock_joined(list(_cut(text, separator, number)))
        for separator in ("]", *_ROW_SEPARATORS):
            lengths = [len(part.tokens) for part in islice(_cut(text, separator, number), 2)]
            is_decks = lengths == [DECK_SIZE, DECK_SIZE]
            is_lists = separator == "]" and len(lengths) == 2 and lengths != [1, 1]
            # Read as one run, a stock that stands first would become part of the pyramid.
            if is_decks or is_lists or lengths == [STOCK_SIZE, PYRAMID_SIZE]:
                return list(_cut(text, separator, number))
    return [Line(number, Kind.CARDS, text, tokens)] if tokens else []


def _cut(text: str, separator: str, number: int) -> Iterator[Line]:
    parts = text.split(separator) if separator in text else []
    return (Line(number, Kind.CARDS, part, tokens) for part in parts if (tokens := tokens_of(part, number)))


def _with_stock_joined(rows: list[Line]) -> list[Line]:
    """The stock's cards may have the same separator as the rows. Further deals stay apart."""
    stock = [token for row in rows[ROW_COUNT:] for token in row.tokens]
    is_one_pile = 0 < len(stock) < DECK_SIZE and not any(
        token.rank == GONE for row in rows for token in row.tokens
    )
    is_loose = 0 < len(stock) == len(rows) - ROW_COUNT
    return [*rows[:ROW_COUNT], replace(rows[ROW_COUNT], tokens=stock)] if is_one_pile or is_loose else rows
