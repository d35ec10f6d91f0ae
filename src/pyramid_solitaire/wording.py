"""Sentences in which cards and ranks stay marked, so that nobody has to pick prose apart."""

from __future__ import annotations


class Rank(str):
    """A rank as it stands in a sentence, such as "Queen" or "7s"."""


class Text(str):
    """A string that remembers its `parts`: plain strings, cards and ranks."""

    parts: tuple[str, ...]


def join(*pieces: str) -> Text:
    text = Text("".join(pieces))
    text.parts = tuple(
        part for piece in pieces for part in (piece.parts if isinstance(piece, Text) else [piece]) if part
    )
    return text
