"""The engine's facts in English. Cards and ranks stay marked, so that nobody has to pick prose apart.

The sentences are the `engine-` messages of locales/en.ftl, where a comment describes their arguments.
The page's engine/wording.js makes the same arguments of a fact.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from .catalogue import ENGLISH, entries
from .game.cards import Card, rank_name
from .pickles import pickled

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Fact = dict[str, Any]

# One of these stands on both sides of a card or a rank until the sentence is whole.
_CARD_MARK, _RANK_MARK = "\uf8f0", "\uf8f1"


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
    parts: list[str] = []
    for index, piece in enumerate(" ".join(map(_worded, facts)).split(_CARD_MARK)):
        if index % 2:
            parts.append(Card(piece))
        else:
            parts += [Rank(words) if at % 2 else words for at, words in enumerate(piece.split(_RANK_MARK))]
    return join(*parts)


def reason_in(answer: Fact) -> Text | None:
    return say(*answer["reason"]["says"]) if "reason" in answer else None


def counted_ranks(count: int, rank: int) -> Text:
    """Such as "no Jacks", "one Ace" or "three 7s"."""
    number = ("no", "one", "two", "three", "four")[count] if count <= 4 else count
    return join(f"{number} ", Rank(rank_name(rank) if count == 1 else f"{rank_name(rank)}s"))


def _worded(fact: Fact) -> str:
    """A sentence, or a name within one."""
    if "kind" not in fact:
        return f"{_CARD_MARK}{fact['card']}{_CARD_MARK}"
    arguments: dict[str, str | int] = {}
    for name, value in fact.items():
        if isinstance(value, bool):
            arguments[name] = "yes" if value else "no"
        elif isinstance(value, list):
            *others, last = map(_worded, value)
            arguments[name] = f"{', '.join(others)} and {last}" if others else last
            arguments[f"{name}-count"] = len(value)
        elif not isinstance(value, dict):
            arguments[name] = value
        elif value.keys() == {"rank"}:
            arguments[name] = value["rank"]
            arguments[f"{name}-name"] = _rank_in("rank-name", value["rank"])
            arguments[f"{name}-plural"] = _rank_in("rank-plural", value["rank"])
        else:
            arguments[name] = _worded(value)
    return _format(f"engine-{fact['kind']}", arguments)


@cache
def _rank_in(message_id: str, rank: int) -> str:
    return _RANK_MARK + _format(message_id, {"rank": rank}) + _RANK_MARK


def _format(message_id: str, arguments: dict[str, str | int]) -> str:
    bundle = _bundle_of(message_id)
    pattern = bundle.get_message(message_id).value
    assert pattern
    text, errors = bundle.format_pattern(pattern, arguments)
    assert not errors, f"{message_id}: {errors}"
    return str(text)


@cache
def _bundle_of(message_id: str) -> FluentBundle:
    """Fluent is slow to import and to parse, so only a message that is needed is read."""
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([ENGLISH], use_isolating=False)
    bundle.add_resource(FluentResource(entries(ENGLISH)[message_id]))
    return bundle
