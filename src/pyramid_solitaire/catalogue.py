"""The Fluent files in locales/, cut into the parts that are needed at different times."""

import re
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"

_HEADING = re.compile(r"^### Part: (\w+)$", re.M)
# A message or a term goes on over indented and empty lines.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.M)


def languages() -> list[str]:
    return sorted(path.stem for path in LOCALES.glob("*.ftl"))


@cache
def entries(language: str) -> dict[str, str]:
    """The source of each of the language's own messages and terms, by its ID."""
    return {found[1]: found[0] for found in _ENTRY.finditer(_source(language))}


def catalogue(language: str, *parts: str) -> str:
    """Those parts in Fluent's syntax, without comments. A message that the language lacks is in English."""
    own = entries(language)
    _, *pieces = _HEADING.split(_source(ENGLISH))
    wanted = "".join(text for name, text in zip(pieces[::2], pieces[1::2], strict=True) if name in parts)
    chosen = {name: entry for name, entry in own.items() if name.startswith("-")}
    chosen |= {found[1]: own.get(found[1], found[0]) for found in _ENTRY.finditer(wanted)}
    return "".join(f"{entry}\n" for entry in chosen.values())


@cache
def _source(language: str) -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(LOCALES.glob(f"{language}.*")))
