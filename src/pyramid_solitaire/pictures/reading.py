"""`read_picture`, and the cards that it gives."""

import io
import json
import os
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from ..game import MalformedError
from ..game.places import PYRAMID_SIZE, ROWS
from ..pickles import pickled
from .decoding import frames

WEIGHTS = Path(__file__).with_name("weights.bin")
STOCK_SIZE = 52 - PYRAMID_SIZE

_REFUSALS = {
    "no-pyramid": "it shows no pyramid of face-up cards",
    "face-down": "the pyramid's cards are face down, so they cannot be read",
}


@pickled
@dataclass(frozen=True, slots=True)
class Sighting:
    """The cards in a picture or a recording, as ranks such as "A", "7" and "T". Its text is a deal."""

    pyramid: tuple[str | None, ...]
    """From the apex, with None where a card is gone."""
    stock: tuple[str, ...] = ()
    """As much of it as a recording showed, top first."""
    beside: tuple[str, ...] = ()
    """The cards that lie face up outside the pyramid, from the left, if they are clear."""
    doubtful: tuple[int, ...] = ()
    """The slots to check: the pyramid's from 0, and the stock's from 28."""

    def to_json(self) -> dict[str, Any]:
        return {name: list(getattr(self, name)) for name in ("pyramid", "stock", "beside", "doubtful")}

    def __str__(self) -> str:
        """A card in doubt has a question mark, so that the text is refused until someone has checked it."""
        cards = [
            f"{rank or '--'}{'?' * (slot in self.doubtful)}".ljust(3)
            for slot, rank in enumerate((*self.pyramid, *self.stock))
        ]
        lines = ["  " * (len(ROWS) - len(row)) + " ".join(cards[row.start : row.stop]) for row in ROWS]
        if self.stock:
            lines.append(" ".join(["stock (top first):", *map(str.strip, cards[PYRAMID_SIZE:])]))
        elif self.beside:
            lines.append(f"# face up beside the pyramid: {' '.join(self.beside)}")
        return "\n".join(map(str.rstrip, lines))


def read_picture(source: str | os.PathLike[str] | bytes | IO[bytes]) -> Sighting:
    """The cards in a screenshot of a Pyramid game, or in a recording of one trip through its stock.

    `source` is a path, the bytes of a file, or a file opened in binary. Recordings need the extra `video`.
    Raises MalformedError unless it shows a face-up pyramid.
    """
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else "the picture"
    try:
        found = recognise(source)
        if "refusal" in found:
            raise MalformedError(_REFUSALS[found["refusal"]])
    except MalformedError as error:
        raise MalformedError(f"cannot read {name}: {error}") from None
    return Sighting(
        tuple(card["rank"] for card in found["pyramid"]),
        tuple(card["rank"] for card in found["stock"]),
        tuple(card["rank"] for card in found["beside"] if not card["doubtful"]),
        tuple(slot for slot, card in enumerate(found["pyramid"] + found["stock"]) if card["doubtful"]),
    )


def recognise(source: object) -> dict[str, Any]:
    """The recogniser's own answer, which recogniser.js describes."""
    from .native import Recogniser

    recogniser = Recogniser(WEIGHTS.read_bytes())
    with ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            source = stack.enter_context(Path(source).open("rb"))
        if not (isinstance(source, io.BufferedReader) and source.seekable() and source.tell() == 0):
            content = (
                source.read() if hasattr(source, "read") and not isinstance(source, io.TextIOBase) else source
            )
            if not isinstance(content, bytes | bytearray | memoryview):
                raise MalformedError(f"give a path, bytes or a binary file, not {type(source).__name__}")
            source = io.BytesIO(content)
        for frame in frames(source):
            recogniser.see(*frame)
    answer: dict[str, Any] = json.loads(recogniser.answer())
    return answer
