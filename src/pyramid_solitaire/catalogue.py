"""The Fluent files in locales/, cut into the parts that are needed at different times."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"

Locales = Mapping[str, Mapping[str, str]]
"""By language, the source of each entry by its ID."""

_HEADING = re.compile(r"^### Part: (\w+)$", re.M)
# A message or a term goes on over indented and empty lines.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.M)


def languages() -> list[str]:
    return sorted(path.stem for path in LOCALES.glob("*.ftl"))


@cache
def entries(language: str) -> dict[str, str]:
    """The source of each of the language's own messages and terms, by its ID."""
    return {found[1]: found[0] for found in _ENTRY.finditer(_source(language))}


@cache
def parts() -> dict[str, str]:
    """The part that each message belongs to, by its ID."""
    _, *pieces = _HEADING.split(_source(ENGLISH))
    return {
        found[1]: part
        for part, text in zip(pieces[::2], pieces[1::2], strict=True)
        for found in _ENTRY.finditer(text)
    }


def catalogue(language: str, *wanted: str, own: Locales | None = None) -> str:
    """Those parts in Fluent's syntax, without comments. `own` are a site's entries, which come first.

    A message that `de-AT` lacks is taken from `de`, and then from English.
    """
    known: dict[str, str] = {}
    for tag in fallbacks(language):
        known |= entries(tag) | dict((own or {}).get(tag, {}))
    return "".join(
        f"{entry}\n" for name, entry in known.items() if name.startswith("-") or parts().get(name) in wanted
    )


def fallbacks(language: str) -> list[str]:
    """The languages whose words this one uses, with itself last."""
    return list(dict.fromkeys([ENGLISH, language.partition("-")[0], language]))


@cache
def _source(language: str) -> str:
    """Empty for a language that only a site's owner has."""
    return (LOCALES / f"{language}.ftl").read_text("utf-8") if language in languages() else ""
