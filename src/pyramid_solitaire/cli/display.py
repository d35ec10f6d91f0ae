"""Cards for a terminal: colour and suit symbols where they will show, plain notation anywhere else."""

import os
import re
import shutil
import sys
import textwrap

import typer

from ..game.cards import RANKS, SUIT_SYMBOLS
from ..game.places import ROW_COUNT
from ..notation import Reading, deal_text

_WIDEST = 100
# In "three 7s" the s is a plural.
_CARD = re.compile(rf"(?<!\bno\s)(?<!two\s)(?<!three\s)(?<!four\s)\b(10|[{RANKS}])([cdhs])\b")
_TEN = re.compile(r"\bT(?=[cdhs]?\b)")


def _is_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _shows_symbols() -> bool:
    return _is_terminal() and (sys.stdout.encoding or "").lower().startswith("utf")


def styled(text: str, colour: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
    if not _is_terminal() or os.environ.get("NO_COLOR"):
        return text
    return typer.style(text, fg=colour, bold=bold or None, dim=dim or None)


def wrapped(text: str) -> str:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    return "\n".join(textwrap.fill(paragraph, width) for paragraph in text.splitlines())


def with_cards(text: str) -> str:
    """Our own text, with the cards in it made easy to pick out."""

    def card(match: re.Match[str]) -> str:
        rank, suit = match.groups()
        face = rank.replace("T", "10") + SUIT_SYMBOLS[suit] if _shows_symbols() else match[0]
        return styled(face, "red" if suit in "dh" else None, bold=True)

    return _CARD.sub(card, text)


def table(reading: Reading, *, with_rules: bool = True) -> str:
    """The deal as text that reads back, even when it is copied from a terminal."""
    text = deal_text(reading, with_rules=with_rules)
    if not _shows_symbols():
        return with_cards(text)
    lines = [f"  {line}" for line in text.splitlines()]
    rows = slice(first := 1 if reading.id else 0, first + ROW_COUNT)
    # A ten takes the space before it, which keeps the triangle straight.
    lines[rows] = [row.replace(" T", "10") for row in lines[rows]]
    return with_cards(_TEN.sub("10", "\n".join(lines)))
