"""Text for people: with colour and suit symbols in a terminal, and in plain notation anywhere else."""

import os
import re
import shutil
import sys
import textwrap

from ..game import Card
from ..game.cards import PACK, SUIT_SYMBOLS
from ..game.places import ROW_COUNT
from ..notation import Reading
from ..output import printable
from ..wording import Text, join

_WIDEST = 100


class _Styled(str):
    style: str


def styled(text: str, style: str) -> str:
    """A part of a `Text`, in one of Rich's styles, such as "bold green"."""
    part = _Styled(text)
    part.style = style
    return part


def _is_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _shows_symbols() -> bool:
    return _is_terminal() and (sys.stdout.encoding or "").lower().startswith("utf")


def _width() -> int:
    return min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)


def show(*pieces: str) -> None:
    """Prints lines as they are."""
    text = join(*pieces)
    if _is_terminal():
        _show_in_colour(text, wrap=False)
    else:
        print(printable(text))


def say(*pieces: str) -> None:
    """Prints paragraphs, wrapped."""
    text = join(*pieces)
    if _is_terminal():
        _show_in_colour(text, wrap=True)
    else:
        for paragraph in printable(text).splitlines():
            print(textwrap.fill(paragraph, _width(), break_on_hyphens=False))


def _show_in_colour(text: Text, *, wrap: bool) -> None:
    """Through Rich, which knows what each console can show."""
    import rich.console
    import rich.text

    shown = rich.text.Text()
    for part in text.parts:
        if isinstance(part, Card):
            face = part[0].replace("T", "10") + SUIT_SYMBOLS[part.suit] if _shows_symbols() else str(part)
            shown.append(face, "bold red" if part.suit in "dh" else "bold")
        else:
            shown.append(printable(part), part.style if isinstance(part, _Styled) else None)
    console = rich.console.Console(
        width=_width(), color_system=None if os.environ.get("NO_COLOR") else "auto"
    )
    console.print(shown, soft_wrap=not wrap)


def show_table(reading: Reading) -> None:
    """The deal as text that reads back, even when it is copied from a terminal."""
    for line in reading.heading():
        show(styled(line, "dim"))
    if not _is_terminal():
        print(reading.cards_text())
        return
    for number, line in enumerate(reading.cards_text().splitlines()):
        if _shows_symbols():
            # A ten takes the space before it, which keeps the triangle straight.
            line = f"  {line}".replace(" T", "T") if number < ROW_COUNT else f"  {line}"
        words = re.split("( )", line)
        show(
            *(
                Card(word) if word in PACK else "10" if word == "T" and _shows_symbols() else word
                for word in words
            )
        )
