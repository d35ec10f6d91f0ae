"""The quick way to read the commonest line of all: a whole deck, spelt one way, with no fault in it.

Anything else is left to the full reader, and a test holds the two to the same results.
"""

import re
from operator import add, itemgetter

from ..game.cards import PACK, RANKS, SUIT_SYMBOLS, SUITS
from ..game.places import DECK_SIZE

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


def plain_deck(text: str) -> bytes | None:
    """The codes of its 52 cards, in the order given."""
    text = text.lstrip(" \t,;\"'[").rstrip(" \t,;\"']")
    if separator := _SEPARATOR.search(text):
        words = text.split(separator[0])
    elif len(text) == DECK_SIZE and "1" not in text:
        words = list(text)
    elif len(text) == 2 * DECK_SIZE:
        words = list(map(add, text[::2], text[1::2]))
    elif "".join(words := _SUITED.findall(text)) != text:
        return None
    if len(words) != DECK_SIZE:
        return None
    try:
        codes = bytes(itemgetter(*words)(_CODES))
    except KeyError:
        return None
    is_whole = (
        sorted(codes) == _EVERY_RANK if codes[0] >= DECK_SIZE else not _EVERY_CARD.translate(None, codes)
    )
    return codes if is_whole else None


def pack_indices(codes: bytes) -> bytes:
    """The cards as indices in PACK. Ranks alone get the suits in turn, as they do in the full reader."""
    if codes[0] < DECK_SIZE:
        return codes
    places = sorted(_EVERY_CARD, key=codes.__getitem__)
    return bytes.maketrans(bytes(places), _BY_RANK)[:DECK_SIZE]
