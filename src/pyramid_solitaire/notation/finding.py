"""Stage 2: from lines to fields. Typed lines are read here, and JSON and tables are handed on."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ..game.numbering import PREFIX
from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT, STOCK_SIZE
from .errors import no_deal
from .fields import LABEL, PILES, PYRAMIDS, SETTINGS, Field, has_gaps, record, rows_in, says_backwards
from .objects import begins_json, json_fields
from .tables import Table, headerless_row
from .text import LONGEST_LINE, Line, Queue
from .tokens import (
    GONE,
    SPELT_OUT,
    VOCABULARY,
    count_cards,
    has_a_pyramid,
    plain_deck,
    tidy,
    tokens_of,
    word_tokens,
    words_of,
)

_MOST_DEAL_TITLES = 100_000
_MOST_LINES_OF_PUNCTUATION = 10_000

_LABEL = re.compile(rf"(?<![^\s,;|/\"'{{(]){LABEL}[\"']?(?: ?:| =|=(?=[\[{{(\"']))", re.IGNORECASE)
_BARE_LABEL = re.compile(rf"[\s,;|\"']*{LABEL}(?:[\s,;|\"']+|$)", re.IGNORECASE)
_EVERYDAY_LABEL = re.compile(rf"(?:{VOCABULARY['everyday_labels']})\W*", re.IGNORECASE)
_NOTHING = re.compile(rf"\W*(?:{VOCABULARY['empty_pile']})\W*|[\s-]*", re.IGNORECASE)
_LINK = re.compile(r"(?:^|[?&#;])(?:deal|deck|position)=", re.IGNORECASE)
_DEAL_ID = re.compile(rf"(?:pysolfc|{PREFIX})(?::\s*#\s*[\d-]+|:[^\s#]+)(?=\s*(?:#|$))", re.IGNORECASE)
_DEAL_TITLE = re.compile(
    r"(?:#\s*)?deal:?\s*(?:#|no\.)?\s*(?P<id>(?:[a-z]+-)?[a-z:]*[\d,]{1,40})"
    r"|(?:pysol(?:fc)?(?P<giza>-giza)?:?\s*(?:game\s*)?#?|#)\s*(?P<pysol>(?:ms)?\d[\d-]{0,40})",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#|^//|(?<=[,;\])}]) +// ")
_NUMBERED = re.compile(r"[^#]*#\d+[:,;|\s]")
_ASSIGNMENT = re.compile(
    r"(?:[\w<>\[\]:*]{1,40} ){0,4}(?!position|deal)(\w{1,40})(?:\[\d*\])*(?:: [^=]{1,40})? *:?= *"
    r"(?:new )?(?:[\w.!<>]{3,40}(?:\[\])* ?(?=[\[{(]))?(?=[\[{(\"'])"
)
_SENTENCE = re.compile(rf"$|(?!#|\{{|[\w ]{{2,12}}: (?!Remove|Draw)|(?:{PREFIX}):)(?:.*[a-z]{{3}}|.*\.$)")
_PUNCTUATION = re.compile(r"[\s,;|\[\]{}()]*")
_RULER = re.compile(r"[-=_*~]{3,}|`{3}\w*")
_DATE = re.compile(r"\d{1,2}([/-])\d{1,2}\1\d{2,4}|\d{4}([/-])\d{1,2}\2\d{1,2}")
_DRAW_RULE = re.compile(r"draw\W{1,3}(?:(1|one)|3|three)", re.IGNORECASE)
_BULLET = re.compile(r"^(?:\d{1,9}[.):]\s+|[*•]\s+|-\s+(?=\[))")


def deal_id_in(text: str) -> str | None:
    """The ID that is meant by ``Deal 28``, or by PySolFC's ``#617``."""
    if not (match := _DEAL_TITLE.fullmatch(tidy(text))):
        return None
    if match["id"]:
        return match["id"].replace(",", "")
    return f"pysol{match['giza'] or ''}:{match['pysol'].replace('-', '')}"


def fields_in(lines: Iterable[Line]) -> Iterator[Field]:
    queue = Queue(lines)
    finder = _Finder(queue)
    after_gap, comment = False, 0
    for line in queue:
        last = finder.last
        for field in finder.fields(line):
            field.after_gap, field.comment = after_gap, comment
            finder.last, after_gap, comment = field, False, 0
            yield field
        if finder.last is last:
            after_gap |= not finder.table
            if line.text.lstrip().startswith(("#", "//")) and has_a_pyramid(line.text):
                comment = comment or line.number
        if queue.last.before_pause:
            yield Field("pause", line.number)
    if comment and finder.last:
        finder.last.comment = comment


class _Finder:
    """What the lines so far mean for the next."""

    def __init__(self, lines: Queue[Line]) -> None:
        self.lines = lines
        self.last: Field | None = None
        self.table: Table | None = None
        self.in_answer = self.in_list = False
        self.punctuation = 0
        # Above cards, lines such as "Deal 28" are titles. With no cards anywhere, they name the deals.
        texts = (line.text for line in lines.ahead() if line.text.strip())
        self.numbers_are_ids = all(map(deal_id_in, islice(texts, _MOST_DEAL_TITLES)))

    def fields(self, line: Line) -> Iterable[Field]:
        """Takes any further lines that belong with this one."""
        number, text = line.number, line.text
        if not self.table and not line.goes_on and (codes := plain_deck(text)):
            self.in_answer = self.in_list = False
            return [Field("cards", number, text, codes=codes)]
        if ("{" in text or line.goes_on) and begins_json(line, self.lines):
            self.in_answer, self.in_list, self.table = False, False, None
            return json_fields(line, self.lines)
        if line.goes_on:
            next((each for each in self.lines if not each.goes_on), None)
            return [
                record(number, Field("fault", number, f"the line is longer than {LONGEST_LINE:,} characters"))
            ]
        if self.table and (row := self.table.row(line, self.lines)) is not None:
            return row
        self.table = Table.under(line, self.lines)
        if self.table:
            return []
        if self.numbers_are_ids and deal_id_in(text):
            return [record(number, Field("deal", number, text))]
        text = self._outside_an_answer(text)
        return self._typed(self._with_its_list(text), number)

    def _outside_an_answer(self, text: str) -> str:
        """Of an answer that we printed, keeps the cards and the rules, and blanks the sentences and steps."""
        if " scoring)" in text and (rules := re.match(VOCABULARY["rules_of_an_answer"], tidy(text))):
            self.in_answer = True
            return rules[0]
        if self.in_answer:
            is_a_deal = _LINK.search(text) or has_a_pyramid(text) or text.startswith(" " * 8)
            self.in_answer = not is_a_deal and bool(_SENTENCE.match(tidy(text)))
        return "" if self.in_answer else text

    def _with_its_list(self, text: str) -> str:
        """Makes one line of a list that a formatter has spread out to a card a line."""

        def is_item(text: str) -> bool:
            is_one_card = len(tokens_of(text, 0)) == 1 and not re.search(r"[\[\]{}()#:=]", text)
            return text[:1] in " \t\"'," and is_one_card

        if self.in_list and is_item(text):
            while len(text) < LONGEST_LINE and (below := self.lines.peek()) and is_item(below.text):
                text += f" {next(self.lines).text}"
        is_inside = self.in_list and text[:1] in " \t\"',#" and not re.search(r"[\])}]", text)
        self.in_list = is_inside or text.rstrip().endswith(("[", "{", "("))
        return text

    def _typed(self, text: str, number: int) -> list[Field]:
        if _PUNCTUATION.fullmatch(text):
            self.punctuation += bool(text.strip())
            if self.punctuation > _MOST_LINES_OF_PUNCTUATION and not self.last:
                raise no_deal(number)
            return []
        text = tidy(text)
        if "=" in text and (assignment := _ASSIGNMENT.match(text)):
            text = f"{assignment[1]}: {text[assignment.end() :]}"
        if links := [word for word in re.split(r"(?:^|\s)#", text)[0].split() if _LINK.search(word)]:
            # A link may hold spaces, where a browser has decoded it for display.
            return [record(number, Field("link", number, text[text.index(links[0]) :].split(" #")[0]))]
        if deal_id := _DEAL_ID.match(text):
            return [record(number, Field("deal", number, deal_id[0]))]
        content = _COMMENT.split(text)[0].strip()
        numbered = content != text and not has_a_pyramid(content) and _NUMBERED.match(text)
        if numbered and has_a_pyramid(cards := text[numbered.end() :]):  # "Game #2: 7d 9c" has no comment.
            return [Field("prose", number, f"id: {numbered[0][:-1]}"), *self._labelled(cards.strip(), number)]
        return self._labelled(content, number)

    def _labelled(self, text: str, number: int) -> list[Field]:
        if _RULER.fullmatch(text) and not _is_cleared_row(text, self.last):
            return []
        if _DATE.fullmatch(text) or (self.last is None and text.lower() in ("none", "null")):
            return [Field.of("prose", number, [], text)]
        if draw := _DRAW_RULE.fullmatch(text):
            return [Field("rules", number, f"draw={1 if draw[1] else 3}")]
        bare = _BULLET.sub("", text)
        labels = _labels(bare)
        cuts = [*(label.start() for label in labels), len(bare)]
        fields = _read("row", bare[: cuts[0]], number) if cuts[0] else []
        for label, end in zip(labels, cuts[1:], strict=True):
            fields += _read(str(label.lastgroup), bare[label.end() : end], number, says_backwards(label[0]))
        if len(fields) == 1:
            (field,) = fields
            if _has_dashes_between_cards(field, self.last):
                field.cards = field.cards[::2]
            is_card_name = field.name == "cards" and not labels and len(field.cards) < ROW_COUNT
            if (is_card_name and SPELT_OUT.search(text)) or (
                text.isalpha() and _EVERYDAY_LABEL.fullmatch(text)
            ):
                field.as_title = text
        return fields


def _labels(text: str) -> list[re.Match[str]]:
    """The labels in a line, leaving out words that only begin a title, as in "Draw: easy" or "Pyramid 12"."""
    labels = list(_LABEL.finditer(text))
    if len(labels) > 1 or not (label := labels[0] if labels else _BARE_LABEL.match(text)):
        return labels
    rest, is_everyday = text[label.end() :], _EVERYDAY_LABEL.fullmatch(label[0])
    tokens = tokens_of(rest, 0) if is_everyday else []
    is_number = bool(re.fullmatch(r"#?\d{1,20}", rest))
    if labels:
        is_title = bool(tokens) and count_cards(tokens) <= (label.lastgroup == "deck")
    elif label.lastgroup == "rules":
        is_title = len(rest.split()) != 1 and "=" not in rest
    elif is_everyday:
        is_title = is_number or ":" in rest or count_cards(tokens) < len(tokens) < ROW_COUNT
    else:
        is_title = is_number and label.lastgroup in PYRAMIDS
    return [] if is_title else [label]


def _read(name: str, text: str, number: int, backwards: bool | None = None) -> list[Field]:
    """What follows a label."""
    if name in SETTINGS:
        return [Field(name, number, text.strip())]
    is_empty = name in PILES and name != "reserve" and _NOTHING.fullmatch(text)
    field = Field("cards" if name == "row" else name, number, "" if is_empty else text, backwards)
    size = len(field.cards)
    if name in ("stock", "deck"):  # Whatever it is called, its size tells a stock from a whole deck.
        field.name = {STOCK_SIZE: "stock", DECK_SIZE: "deck"}.get(size, name)
    if field.name in PILES:
        return [field]
    title, colon, rest = text.rpartition(":")
    if colon and len((cards := Field("cards", number, rest)).cards) >= PYRAMID_SIZE and not _is_prose(rest):
        return [Field.of("prose", number, [], title), *rows_in(cards)]
    if name == "row" and DECK_SIZE < size < 4 * DECK_SIZE and (row := headerless_row(text, number)):
        return [row]
    if count_cards(field.cards) < size and _is_prose(text):
        return [Field.of("prose", number, field.cards, text.strip())]
    rows = rows_in(field)
    if name != "row":
        rows = rows or [field]
        rows[0].name, rows[0].backwards = field.name, backwards
    return rows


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


def _is_cleared_row(dashes: str, last: Field | None) -> bool:
    """Whether this is ``--`` run together, one for each place of the pyramid or of its next row."""
    size = len(dashes) // 2
    follows = last is not None and (size - 1 in last.sizes or size + 1 in last.sizes)
    return dashes == "--" * size and (size in (ROW_COUNT, PYRAMID_SIZE) or (size < ROW_COUNT and follows))


def _has_dashes_between_cards(field: Field, last: Field | None) -> bool:
    """Whether ``5c--Jh`` is two cards, as it must be where three places would not fit the pyramid."""
    gone = [card.rank == GONE for card in field.cards]
    if len(gone) < 3 or gone != [False, True] * (len(gone) // 2) + [False] or field.name == "reserve":
        return False
    above = last.cards if last and last.name in PYRAMIDS else []
    follows_another = bool(last and above and "--" in last.text and not has_gaps(above))
    follows_apex = len(gone) == 3 and len(above) == 1 and above[0].is_card
    return len(gone) > ROW_COUNT or follows_another or follows_apex
