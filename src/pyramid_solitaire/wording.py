"""The engine's facts in words. Cards and ranks stay marked, so that nobody has to pick prose apart.

The page's js/engine/wording.js reads the same templates. A template is text with slots, `{name}` or
`{name:form}`; or two such, for a `count` of one and for any other; or one for each form. The forms are
`card`, `rank`, `ranks`, `number`, and for a list the name of a joint. A line break is where the page starts a
new paragraph.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from .game.cards import Card, rank_name
from .pickles import pickled

Fact = dict[str, Any]


@pickled
class Rank(str):
    """A rank as it stands in a sentence, such as "Queen" or "7s"."""


@pickled
class Text(str):
    """A string that remembers its `parts`: plain strings, cards and ranks."""

    parts: tuple[str, ...]


def join(*pieces: str) -> Text:
    text = Text("".join(pieces))
    text.parts = tuple(
        part for piece in pieces for part in (piece.parts if isinstance(piece, Text) else [piece]) if part
    )
    return text


def say(*facts: Fact) -> Text:
    """Facts that are whole sentences, one after another."""
    return join(*[part for fact in facts for part in (" ", *_parts(fact))][1:])


def reason_in(answer: Fact) -> Text | None:
    return say(*answer["reason"]["says"]) if "reason" in answer else None


def counted_ranks(count: int, rank: int) -> Text:
    """Such as "no Jacks", "one Ace" or "three 7s"."""
    return say({"kind": "counted", "count": count, "rank": rank})


@cache
def _sentences() -> dict[str, Any]:
    return dict(json.loads((Path(__file__).parent / "web/static/js/engine/sentences.json").read_bytes()))


def _parts(value: Fact | list[Fact] | int | str, form: str | None = None) -> Iterator[str]:
    sentences = _sentences()
    if isinstance(value, dict):
        template = sentences["templates"][value["kind"]]
        if not isinstance(template, str):
            template = template[form if isinstance(template, dict) else value["count"] != 1]
        for words, name, slot_form, _ in Formatter().parse(template):
            yield words.replace("\n", " ")
            if name:
                yield from _parts(value[name], slot_form)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            if index:
                yield sentences["joints"][form][index == len(value) - 1].replace("\n", " ")
            yield from _parts(item)
    elif isinstance(value, str):
        yield Card(value) if form == "card" else value
    elif form in ("rank", "ranks"):
        yield Rank(rank_name(value) + ("s" if form == "ranks" else ""))
    else:
        yield sentences["numbers"][value] if form == "number" and value <= 4 else str(value)
