"""A user's own deals, from a file or from a program."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from ..game import Card, Deal, MalformedError, PyramidError, Rules, deal
from ..game.cards import PACK
from ..game.places import DECK_SIZE
from ..notation import read_decks
from ..output import well_formed

_INDEX = {card: index for index, card in enumerate(PACK)}
_RANKS = bytes(card.rank for card in PACK).ljust(256, b"\0")
_MOST_NOTES = 10
_DECKS_BETWEEN_REPORTS = 500


@dataclass(frozen=True)
class Decks:
    packed: bytes
    """A byte a card: its index in PACK."""
    ids: list[str | None] | None = None
    """The user's own names for the decks, if any has one."""
    file_name: str | None = None
    options: tuple[str, ...] = ()
    """The words of the command that said how to read that file."""

    @classmethod
    def of(cls, given: Iterable[Any]) -> Decks:
        """From deals, or deal IDs."""
        packed, ids, has_own_ids = bytearray(), [], False
        for number, each in enumerate(given, 1):
            try:
                dealt = (
                    each
                    if isinstance(each, Deal)
                    else deal(each if isinstance(each, str) else int(str(each)))
                )
            except ValueError as error:
                cause = error if isinstance(error, PyramidError) else f"{each!r} is not a Deal or a deal's ID"
                raise MalformedError(f"deals, item {number}: {cause}") from None
            packed.extend(_INDEX[card] for card in dealt.deck)
            ids.append(None if dealt.id is None else well_formed(str(dealt.id)))
            has_own_ids = has_own_ids or (dealt is each and _has_own_id(dealt))
        if not packed:
            raise MalformedError("deals is empty: there are no decks to study")
        return cls(bytes(packed), ids if has_own_ids else None)

    @classmethod
    def read(
        cls,
        file: BinaryIO,
        name: str,
        rules: Rules | str | None,
        notify: Callable[[str], None],
        progress: Callable[[int], object] = lambda count: None,
        **options: Any,  # noqa: ANN401 (the reader's)
    ) -> tuple[Decks, Rules]:
        """The decks, and the rules that apply to them all. `progress` hears how many have been read."""
        packed, ids, notes = bytearray(), [], set[str]()
        try:
            for deck in read_decks(file, rules, **options):
                if not packed:
                    first = deck
                elif deck.rules is not first.rules and deck.rules != first.rules:
                    raise MalformedError(
                        f"line {deck.line}: this deal's rules are not the first deal's; give --rules"
                    )
                packed += deck.cards
                ids.append(deck.label)
                for note in deck.notes:
                    if note not in notes and len(notes) < _MOST_NOTES:
                        notes.add(note)
                        notify(f"{name}: line {deck.line}: {note}")
                if len(ids) % _DECKS_BETWEEN_REPORTS == 0:
                    progress(len(ids))
        except PyramidError as error:
            raise MalformedError(f"{name}: {error}") from None
        return cls(bytes(packed), ids if any(ids) else None, Path(name).name), first.rules

    def __len__(self) -> int:
        return len(self.packed) // DECK_SIZE

    def numbered(self, deals: range) -> Decks:
        """Those with these numbers, counting from 1."""
        start, stop = deals.start - 1, deals.stop - 1
        return Decks(self.packed[start * DECK_SIZE : stop * DECK_SIZE], self.ids and self.ids[start:stop])

    def cards(self) -> list[list[Card]]:
        starts = range(0, len(self.packed), DECK_SIZE)
        return [[PACK[index] for index in self.packed[start : start + DECK_SIZE]] for start in starts]

    def ranks(self) -> bytes:
        return self.packed.translate(_RANKS)

    def digest(self) -> str:
        return hashlib.sha256(self.packed).hexdigest()

    def ids_digest(self) -> str | None:
        return hashlib.sha256(json.dumps(self.ids).encode()).hexdigest() if self.ids else None


def _has_own_id(dealt: Deal) -> bool:
    try:
        return dealt.id is not None and deal(dealt.id).deck != dealt.deck
    except PyramidError:
        return True
