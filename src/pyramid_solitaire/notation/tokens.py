"""Every spelling of a card."""

import json
import re
import unicodedata
from collections.abc import Sequence
from operator import add, itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from ..game.cards import PACK, RANKS, SUIT_SYMBOLS, SUITS
from ..game.places import DECK_SIZE, PYRAMID_SIZE

VOCABULARY: dict[str, Any] = json.loads(Path(__file__).with_name("vocabulary.json").read_bytes())

JUNK, GONE, UNSEEN = 0, -1, -2
"""In place of a rank: text that is not understood, ``--`` and ``??``."""

_RANKS = {
    **{letter.lower(): rank for rank, letter in enumerate(RANKS, 1)},
    **{str(rank): rank for rank in range(1, len(RANKS) + 1)},
    "0": 10,
}
_SUITS = {sign: signs[0] for signs in ("c♣♧", "d♦♢", "h♥♡❤", "s♠♤") for sign in signs}
_CARDS = {
    spelling: (rank, _SUITS.get(sign, ""))
    for name, rank in (_RANKS | {"x": 10}).items()
    for sign in ("", *_SUITS)
    for spelling in (name + sign, sign + name)
    if spelling != "x"  # Alone, it more likely stands for a card that is gone or unseen.
}
_MARKS = {"--": GONE, "??": UNSEEN}
_LONE_MARKS = dict.fromkeys(VOCABULARY["gone"], GONE) | {"?": UNSEEN}
_RANK_LETTERS = dict(zip(VOCABULARY["rank_words"], RANKS, strict=True))
SPELT_OUT = re.compile(
    rf"\b({'|'.join(_RANK_LETTERS)}|1[0-3]|[1-9ajqk])(?:[ _]of)?[ _]({VOCABULARY['suit_words']})s?\b",
    re.IGNORECASE | re.ASCII,
)

_RANK = "(?:1[0-3]|[0-9atxjqk])"
_SUIT = f"[{''.join(_SUITS)}]"
_MARK = r"--|\?\?"
_FLAGS = re.IGNORECASE | re.ASCII
_SUIT_LAST = re.compile(f"{_RANK}{_SUIT}|{_MARK}", _FLAGS)
_SUIT_FIRST = re.compile(f"{_SUIT}{_RANK}|{_MARK}", _FLAGS)
_RANKS_ALONE = re.compile(f"10|[0-9atjqk]|{_MARK}", _FLAGS)
_WORD = re.compile(r"""[^\s,;|/"'`\[\]{}()<>\u2018\u2019\u201c\u201d\u3001]+""")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LONGEST_CARD = len("10h")

_TIDY = str.maketrans(
    # Emoji selectors, zero-width and direction marks, byte-order marks and the DOS end of file.
    dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a", "")
    # Phones and word processors turn two hyphens into a dash.
    | dict.fromkeys("\u2013\u2014", "--")
    | dict.fromkeys("\u2010\u2011\u2212", "-")
    # Unicode's playing cards, which have a Knight between the Jack and the Queen.
    | {
        chr(0x1F0D0 - 16 * row + rank + (rank > 11)): letter + suit
        for row, suit in enumerate(SUITS)
        for rank, letter in enumerate(RANKS, 1)
    }
)

_RANK_SPELLINGS = [{letter, letter.lower(), str(rank)} for rank, letter in enumerate(RANKS, 1)]
# A card's code is its index in PACK, and those of ranks alone follow.
_CODES = {
    spelling + suit: index
    for index, card in enumerate(PACK)
    for spelling in _RANK_SPELLINGS[card.rank - 1]
    for suit in (card.suit, card.suit.upper(), SUIT_SYMBOLS[card.suit])
} | {spelling: DECK_SIZE + index for index, spellings in enumerate(_RANK_SPELLINGS) for spelling in spellings}
_EVERY_CARD = bytes(range(DECK_SIZE))
_EVERY_RANK = sorted([*range(DECK_SIZE, DECK_SIZE + len(RANKS))] * len(SUITS))
_BY_RANK = bytes(sorted(_EVERY_CARD, key=lambda index: PACK[index].rank))

_SEPARATOR = re.compile("[ \t,;\"']+")
_SUITED = re.compile("(?:1[0-3]|.).")


class Token(NamedTuple):
    """What was typed for one card."""

    text: str
    line: int
    rank: int
    suit: str = ""
    in_run: bool = False
    """Whether it touches its neighbours, with no separator."""

    @property
    def is_card(self) -> bool:
        return self.rank > 0

    @property
    def name(self) -> str:
        """Such as "Td", or "T" if it has no suit."""
        return RANKS[self.rank - 1] + self.suit if self.is_card else self.text

    @property
    def may_split(self) -> bool:
        """Among ranks run together, ``10`` is a ten, or an Ace (1) and then a ten (0)."""
        return self.in_run and self.text in ("10", "11", "12", "13")

    def halves(self) -> list["Token"]:
        return [_token(digit, self.line) for digit in self.text]


def tidy(text: str) -> str:
    """Without invisible characters, and with full-width and other look-alike forms made plain."""
    return unicodedata.normalize("NFKC", _COLOUR_CODE.sub("", text)).translate(_TIDY).strip()


def words_of(text: str) -> list[str]:
    text = SPELT_OUT.sub(lambda card: _RANK_LETTERS.get(card[1].lower(), card[1]) + card[2][0], text)
    words: list[str] = _WORD.findall(text)
    if not any(word.lower() in _SUITS for word in words):
        return words
    # "7 ♦" or "♦ 7": the first word shows on which side of its rank a suit stands.
    first = next(word for word in words if word not in _MARKS)
    left, right = (_SUITS, _RANKS) if first.lower() in _SUITS else (_RANKS, _SUITS)
    joined: list[str] = []
    for word in words:
        if joined and joined[-1].lower() in left and word.lower() in right:
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def tokens_of(text: str, line: int) -> list[Token]:
    """A token for each card of tidy text, and one for each stretch that is not understood."""
    return [token for word in words_of(text) for token in word_tokens(word, line)]


def word_tokens(word: str, line: int) -> list[Token]:
    # Data frames write a rank as 7.0 once its column has an empty cell.
    if card := _CARDS.get(word.lower().removesuffix(".0").removesuffix(".00")):
        return [Token(word, line, *card)]
    if word in _LONE_MARKS:
        return [Token(word, line, _LONE_MARKS[word])]
    if "-" in word and all(part.lower() in _CARDS for part in word.split("-")):
        return [_token(part, line) for part in word.split("-")]
    for style in (_SUIT_LAST, _SUIT_FIRST, _RANKS_ALONE):
        if sum(map(len, parts := style.findall(word))) == len(word):
            return [_token(part, line, in_run=len(parts) > 1) for part in parts]
    return _faulty_run(word, line)


def _token(text: str, line: int, *, in_run: bool = False) -> Token:
    if text in _MARKS:
        return Token(text, line, _MARKS[text], "", in_run)
    return Token(text, line, *_CARDS[text.lower()], in_run)


def _faulty_run(word: str, line: int) -> list[Token]:
    """Picks out the slips in a word that is mostly cards, so that a message can point at them."""
    style = min((_SUIT_LAST, _SUIT_FIRST, _RANKS_ALONE), key=lambda style: len(style.sub("", word)))
    if len(word) <= _LONGEST_CARD or 4 * len(style.sub("", word)) > len(word):
        return [Token(word, line, JUNK)]
    tokens, end = [], 0
    for match in style.finditer(word):
        if match.start() > end:
            tokens.append(Token(word[end : match.start()], line, JUNK, "", True))
        tokens.append(_token(match[0], line, in_run=True))
        end = match.end()
    return [*tokens, Token(word[end:], line, JUNK, "", True)] if word[end:] else tokens


def count_cards(tokens: Sequence[Token]) -> int:
    """How many are understood, counting those that are gone or unseen."""
    return sum(token.rank != JUNK for token in tokens)


def has_a_pyramid(text: str) -> bool:
    return len(text) >= PYRAMID_SIZE and count_cards(tokens_of(tidy(text), 0)) >= PYRAMID_SIZE


def sizes(tokens: Sequence[Token]) -> range:
    """How many cards these tokens could be."""
    return range(len(tokens), len(tokens) + sum(token.may_split for token in tokens) + 1)


def plain_deck(text: str) -> bytes | None:
    """The codes of a whole deck with no fault, spelt one way: 40 times as quick to find as its tokens."""
    if len(text) < DECK_SIZE:
        return None
    text = text.lstrip(" \t,;\"'[").rstrip(" \t,;\"']")
    if separator := _SEPARATOR.search(text):
        words = text.split(separator[0])
    elif len(text) == DECK_SIZE and "1" not in text:
        words = list(text)
    elif len(text) == 2 * DECK_SIZE:
        words = list(map(add, text[::2], text[1::2]))
    elif "".join(words := _SUITED.findall(text)) != text:
        return None
    try:
        codes = bytes(itemgetter(*words)(_CODES)) if len(words) == DECK_SIZE else b"\0"
    except KeyError:
        return None
    absent = _EVERY_CARD.translate(None, codes)
    return codes if not absent or sorted(codes) == _EVERY_RANK else None


def pack_indices(codes: bytes) -> bytes:
    """The cards as indices in PACK. Ranks alone get the suits in turn, as they do in `checking`."""
    if codes[0] < DECK_SIZE:
        return codes
    places = sorted(_EVERY_CARD, key=codes.__getitem__)
    return bytes.maketrans(bytes(places), _BY_RANK)[:DECK_SIZE]
