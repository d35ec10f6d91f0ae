"""A user's own deals, packed a byte a card."""

import hashlib
from collections.abc import Iterable

from ..game import Card, Deal, MalformedError
from ..game.cards import PACK
from ..game.places import DECK_SIZE

_INDEX = {card: index for index, card in enumerate(PACK)}
_RANKS = bytes(card.rank for card in PACK).ljust(256, b"\0")


class Decks:
    def __init__(self, packed: bytes, file_name: str | None = None) -> None:
        self._packed = packed
        self.file_name = file_name

    @classmethod
    def of(cls, deals: Iterable[Deal], file_name: str | None = None) -> "Decks":
        packed = bytearray()
        for each in deals:
            if not isinstance(each, Deal):
                raise MalformedError(f"decks must be Deal objects, such as deal(1), not {each!r}")
            packed.extend(_INDEX[card] for card in each.deck)
        if not packed:
            raise MalformedError("there are no decks to study")
        return cls(bytes(packed), file_name)

    def __len__(self) -> int:
        return len(self._packed) // DECK_SIZE

    def numbered(self, deals: range) -> "Decks":
        """Those with these numbers, counting from 1."""
        return Decks(self._packed[(deals.start - 1) * DECK_SIZE : (deals.stop - 1) * DECK_SIZE])

    def cards(self) -> list[list[Card]]:
        starts = range(0, len(self._packed), DECK_SIZE)
        return [[PACK[index] for index in self._packed[start : start + DECK_SIZE]] for start in starts]

    def ranks(self) -> bytes:
        return self._packed.translate(_RANKS)

    def digest(self) -> str:
        return hashlib.sha256(self._packed).hexdigest()
