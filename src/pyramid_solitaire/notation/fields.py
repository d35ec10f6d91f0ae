"""The parts of a deal, whatever form it came in, and what people call them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT, STOCK_SIZE
from .tokens import GONE, VOCABULARY, Token, plain_deck, sizes, tidy, tokens_of

APEX_FIRST = tuple(range(1, ROW_COUNT + 1))
BASE_FIRST = APEX_FIRST[::-1]
LONGEST_FAULTY_ROW = 12

PYRAMIDS = ("cards", "pyramid", "deck")
PILES = ("stock", "waste", "reserve", "removed")
SETTINGS = ("rules", "stock_order", "pyramid_order", "redeals_left")

_FORWARDS, _BACKWARDS = VOCABULARY["forwards"], VOCABULARY["backwards"]
_REMARK = rf"(?:\d+(?: cards?)?|{_FORWARDS}|{_BACKWARDS})"
LABEL = (
    f"(?:{'|'.join(f'(?P<{name}>{pattern})' for name, pattern in VOCABULARY['labels'].items())})"
    rf"(?: ?\({_REMARK}(?:[,;] ?{_REMARK})?\)|,? ?\[?(?:{_FORWARDS}|{_BACKWARDS})\]?)?"
)
"""Such as "Talon (24 cards, top last)". A match's `lastgroup` is our own name for it."""

_KEY = re.compile(f"{LABEL}:?", re.IGNORECASE)
_SEPARATORS = ("]", "/", "|", ";", ",", "\t", "  ", " ")


@dataclass
class Field:
    """A row, a pile, a setting, or anything else that a text says of a deal. Its name is one of these:

    PYRAMIDS, PILES  Cards. "cards" have no label; people say "deck" both of all 52 and of the stock.
    SETTINGS         With their text, such as "strict redeals=1".
    prose            Words: a title if a deal follows, or else a fault.
    record           A deal that is whole in itself (JSON, a table's row, a link or an ID), with its `parts`.
    deal, link, id, title, unseen, suits   What a record may give besides.
    note, unused     Something to tell the user.
    fault, doubt     Why a record cannot be read, or could be read in two ways.
    pause            The next line has yet to arrive.
    """

    name: str
    line: int
    text: str = ""
    backwards: bool | None = None
    """Whether its label says that the top card, or the apex, comes last. None if it does not say."""
    parts: Sequence["Field"] = ()
    codes: bytes | None = None
    """Its cards, if they are a `plain_deck`."""
    after_gap: bool = False
    """Whether an empty line or a comment stands before it."""
    comment: int = 0
    """The line of a comment next to it that holds a deal's cards."""
    as_title: str = ""
    """Its line, if that may as well be a title, like "Draw" or "Queen of Spades"."""

    @classmethod
    def of(cls, name: str, line: int, cards: list[Token], text: str = "") -> "Field":
        field = cls(name, line, text)
        field.cards = cards
        return field

    @cached_property
    def cards(self) -> list[Token]:
        return tokens_of(self.text, self.line) if self.name in (*PYRAMIDS, *PILES, "unseen", "prose") else []

    @property
    def sizes(self) -> range:
        """How many cards it could be as a row: a lone ``12`` may be two ranks run together."""
        return sizes([self.cards[0]._replace(in_run=True)] if len(self.cards) == 1 else self.cards)

    @property
    def is_whole_deal(self) -> bool:
        """Whether it leaves no cards for later lines to add."""
        if self.codes or self.parts:
            return True
        return self.name in PYRAMIDS and len(self.cards) >= DECK_SIZE and not has_gaps(self.cards)


def record(line: int, *parts: Field) -> Field:
    return Field("record", line, parts=parts)


def named_fields(texts: Mapping[str, str], labels: Mapping[str, str], line: int) -> list[Field]:
    """A record's parts, given their texts under our own names, and what the user called each."""
    fields = []
    for name, text in texts.items():
        backwards = says_backwards(labels[name]) if labels.get(name, name) != name else None
        if name == "deck" and (codes := plain_deck(text)):
            fields.append(Field(name, line, text, backwards, codes=codes))
        elif name in PYRAMIDS:
            rows = [row for each in text.splitlines() for row in rows_in(Field("cards", line, tidy(each)))]
            fields += [Field(name, line, "", backwards), *rows]
        else:
            fields.append(Field(name, line, text if name == "id" else tidy(text), backwards))
    if "pyramid" in texts and "stock" not in texts:
        places = cards_in(field for field in fields if field.name == "cards")
        if len(places) > PYRAMID_SIZE and DECK_SIZE not in sizes(cards_in(fields)):
            return [Field("fault", line, f"a pyramid has {PYRAMID_SIZE} places, not {len(places)}")]
    return fields


def cards_in(fields: Iterable[Field]) -> list[Token]:
    return [card for field in fields for card in field.cards]


def has_gaps(cards: Iterable[Token]) -> bool:
    return any(card.rank == GONE for card in cards)


def name_of(key: str) -> str:
    """Our own name for a key or a column, or nothing."""
    return str(label.lastgroup) if (label := _KEY.fullmatch(key.strip())) else ""


def says_backwards(text: str) -> bool | None:
    if re.search(_BACKWARDS, text, re.IGNORECASE):
        return True
    return False if re.search(_FORWARDS, text, re.IGNORECASE) else None


def triangle(rows: Iterable[Field], most_faulty: int = 2) -> tuple[int, ...] | None:
    """The lengths that the first seven rows should have, if most of them do. Reads no more than it must."""
    faulty = dict.fromkeys((APEX_FIRST, BASE_FIRST), 0)
    seen = 0
    for row in islice(rows, ROW_COUNT):
        possible = row.sizes
        for lengths in faulty:
            faulty[lengths] += lengths[seen] not in possible
        seen += 1
        if min(faulty.values()) > most_faulty:
            return None
    best = min(faulty, key=faulty.__getitem__)
    return best if faulty[best] + ROW_COUNT - seen <= most_faulty else None


def rows_in(whole: Field) -> list[Field]:
    """One field or, where brackets or some separator mark off rows, piles or decks, one for each."""
    text, line = whole.text, whole.line
    if len(whole.cards) < PYRAMID_SIZE - ROW_COUNT:
        return [whole] if whole.cards else []

    def cut(separator: str) -> Iterator[Field]:
        parts = (Field("cards", line, part) for part in re.sub("[)}]", "]", text).split(separator))
        return (part for part in parts if part.cards)

    separators = [each for each in _SEPARATORS if each in text or each == "]"]
    for separator in separators:
        if triangle(cut(separator)):
            rows = list(cut(separator))
            # The stock's cards may have the same separator as the rows. Further deals stay apart.
            stock = cards_in(rows[ROW_COUNT:])
            is_one_pile = len(stock) < DECK_SIZE and not has_gaps(whole.cards)
            if stock and (is_one_pile or len(stock) == len(rows) - ROW_COUNT):
                rows[ROW_COUNT:] = [Field.of("cards", line, stock, rows[ROW_COUNT].text)]
            return rows
    for separator in separators:
        lengths = [len(part.cards) for part in islice(cut(separator), 2)]
        is_lists = separator == "]" and len(lengths) == 2 and lengths != [1, 1]
        # Read as one run, a stock that stands first would become part of the pyramid.
        if is_lists or lengths in ([DECK_SIZE, DECK_SIZE], [STOCK_SIZE, PYRAMID_SIZE]):
            return list(cut(separator))
    return [whole]
