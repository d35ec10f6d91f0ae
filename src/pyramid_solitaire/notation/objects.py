"""Deals as JSON: the objects in a text of any length, and the fields of each."""

import json
import re
from collections.abc import Iterator, Mapping
from tempfile import SpooledTemporaryFile
from typing import IO

from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT
from ..output import well_formed
from .errors import JSON_FORM, listed, quoted
from .fields import PILES, SETTINGS, Field, name_of, named_fields, record
from .links import POSITION_PARTS, SWITCHES, is_rule
from .text import LONGEST_LINE, Line, Queue
from .tokens import VOCABULARY, count_cards, tidy, tokens_of

_STARTS = ("deal", "deck", "position", "pyramid")
_CARDS = ("deck", "pyramid", "unseen", *PILES)
_PRINTED_KEYS = ("difficulty", "notes", "moves", "puzzle", "level", "theme", "trap")

_STRING = r'"(?:[^"\\]|\\.)*+"'
_START = re.compile(rf"(?:\[\s*)?\{{\s*(?:{_STRING}\s*:|\}})")
_PIECE = re.compile(rf'{_STRING}?|[\[\]{{}},]|[^"\[\]{{}},]+')
_TRAILING_COMMA = re.compile(rf"({_STRING}?)|,(?=\s*+[\]}}])")
_DEAL_LIST = re.compile(rf'"(?:{VOCABULARY["deal_lists"]})"\s*:\s*\[$', re.IGNORECASE)

_Pieces = Iterator[tuple[int, str]]


def begins_json(line: Line, lines: Queue[Line]) -> bool:
    """An object does, and so does a list too long to be read as a typed line."""
    text = tidy(line.text)
    if re.fullmatch(r"\[?\s*\{", text):
        text += next((tidy(each.text) for each in lines.ahead() if each.text.strip()), "")
    return bool(_START.match(text)) or (line.goes_on and text.startswith("["))


def json_fields(line: Line, lines: Queue[Line]) -> Iterator[Field]:
    """A record for each deal, until the brackets have closed and a line ends."""
    pieces = _pieces(line._replace(text=tidy(line.text).removeprefix("[")), lines)
    for number, first in pieces:
        if first == "\n":
            return
        if not first.strip(" \t,]"):
            continue
        # The deals of {"decks": [...]} wait on disk, since its rules may come after them.
        with SpooledTemporaryFile(16 * LONGEST_LINE, "w+") as kept:
            value = _parsed(_value(first, pieces, kept), number)
            if not isinstance(value, dict) or not kept.tell() or _named(value, number)[0].keys() & _STARTS:
                yield _record(value, number, {})
                continue
            shared = {key: each for key, each in value.items() if not _DEAL_LIST.match(f'"{key}":[')}
            kept.seek(0)
            yield from (_record(_parsed(text, at), at, shared) for at, text in map(json.loads, kept))


def _pieces(line: Line, lines: Queue[Line]) -> _Pieces:
    """Strings, brackets, commas, line ends and what lies between, each with its line."""
    while True:
        text = tidy(line.text)
        yield from ((line.number, piece) for piece in _PIECE.findall(text))
        if not line.goes_on:
            yield line.number, "\n"
            # Brackets that were never closed must not swallow the deals after them.
            may_begin = ' \t"[]},\x1b' + "{" * (text[-1:] in "[,:")
            if not (below := lines.peek()) or below.text[:1] not in may_begin:
                return
        line = next(lines)


def _value(text: str, pieces: _Pieces, kept: IO[str] | None = None) -> str:
    """The value that this text begins. The items of a list of deals in it are written to `kept` instead."""
    depth = int(text in "[{")
    while depth and len(text) <= LONGEST_LINE and (taken := next(pieces, None)):
        number, piece = taken
        if kept and depth == 2 and piece != "]" and _DEAL_LIST.search(text[-40:]):
            if piece.strip(" \t\n,"):
                print(json.dumps([number, _value(piece, pieces)]), file=kept)
        else:
            text += piece
            depth += (piece in "[{") - (piece in "]}")
    return text


def _parsed(text: str, line: int) -> object:
    """The value, or else a fault."""
    try:
        return json.loads(_TRAILING_COMMA.sub(lambda match: match[1] or " ", text))
    except json.JSONDecodeError as error:
        if len(text) > LONGEST_LINE:
            return Field("fault", line, f"one deal's JSON is longer than {LONGEST_LINE:,} characters")
        place = (
            line + text[: error.pos].rstrip().count("\n")
            if error.pos == len(text)
            else line + error.lineno - 1
        )
        return Field("fault", place, f"the JSON that begins on line {line} is broken here ({error.msg})")
    except (ValueError, RecursionError):
        return Field("fault", line, "the JSON is nested too deeply, or holds too long a number")


def _record(given: object, line: int, shared: dict[str, object]) -> Field:
    match given:
        case Field():
            return record(line, given)
        case dict() if (
            "suit" in given and not _named(given, line)[0].keys() & _STARTS
        ):  # One of a bare list of cards.
            return Field("cards", line, _text(given))
    return record(
        line, *object_fields(shared | (given if isinstance(given, dict) else {"deck": given}), line)
    )


def object_fields(given: Mapping[str, object], line: int) -> list[Field]:
    """Of JSON that is already parsed."""
    keys, fields = _named(given, line)
    values = {name: given[key] for name, key in keys.items()}
    starts = [name for name in _STARTS if name in values]
    if not starts:
        others = f", only {listed([*map(quoted, given)][:5])}" if given else ""
        return [Field("fault", line, f"there is no deal, deck or position here{others}; {JSON_FORM}")]
    if len(starts) > 1 and starts != ["deal", "deck"]:
        return [Field("doubt", line, f"both {starts[0]} and {starts[-1]} are given; give one")]
    if given.get("moves") and "verdict" not in given:
        return [Field("doubt", line, "the moves may be played or to come; give a position")]
    if (position := values.pop("position", None)) is not None:
        parts = ", ".join(POSITION_PARTS)
        if not isinstance(position, Mapping) or position.get("pyramid") is None:
            return [Field("fault", line, f"a position is an object of {parts}")]
        for key in position.keys() - POSITION_PARTS:
            return [Field("fault", line, f"{quoted(key)} is not one of {parts}")]
        values = {"waste": ""} | {key: each for key, each in position.items() if each is not None} | values
    texts = {}
    for name, value in values.items():
        if name == "reserve" and isinstance(value, list):
            value = " / ".join(_text(pile or "--") for pile in value)
        elif name == "rules" and isinstance(value, Mapping):
            value = " ".join(f"{switch}={each}" for switch, each in value.items() if each is not None)
        if name in _CARDS and not isinstance(value, str | list | Mapping):
            return [Field("fault", line, f"{name} must be a list of cards, not {quoted(value)}")]
        if value is False if name == "suits" else value or name not in ("reserve", "removed"):
            texts[name] = well_formed(
                _text(value) if name in _CARDS or isinstance(value, str) else quoted(value)
            )
    return named_fields(texts, keys, line) + fields


def _named(given: Mapping[str, object], line: int) -> tuple[dict[str, str], list[Field]]:
    """The key that gives each part of the deal, and what there is to say of the other keys."""
    names = {key: name_of(str(key)) or str(key).lower() for key in given if given[key] is not None}
    is_whole = "position" in names or len(tokens_of(_text(given.get("deck", "")), 0)) >= DECK_SIZE
    has_pyramid = any(name == "pyramid" and _size(given[key]) >= PYRAMID_SIZE for key, name in names.items())
    keys: dict[str, str] = {}
    remarks = []
    for key, name in names.items():
        name = "stock" if name == "deck" and has_pyramid and not is_whole else name
        # People have keys of their own, such as "board": 2 or "hand": [...] beside a deck.
        is_spare = key != name or (name not in _STARTS and (is_whole or "deal" in names))
        is_given = name in names or (is_whole and name in ("deck", "pyramid", "stock"))
        is_own = is_spare and ((is_given and key != name) or (name in _CARDS and _size(given[key]) < 0))
        if key in ("draw", "reserve") and is_rule(key, str(given[key])):
            remarks.append(Field("rules", line, f"{key}={given[key]}"))
        elif key in SWITCHES and key not in ("draw", "reserve"):
            remarks.append(Field("fault", line, f"{key} belongs inside rules"))
        elif (
            is_own
            or (is_whole and name == "stock")
            or name not in (*_STARTS, *_CARDS, *SETTINGS, "suits", "id")
        ):
            if name not in _PRINTED_KEYS and "verdict" not in given:
                remarks.append(Field("unused", line, f"the field {quoted(key)}"))
        elif keys.setdefault(name, key) != key:
            remarks.append(Field("doubt", line, f"{quoted(key)} gives the {name} a second time"))
    return keys, remarks


def _size(value: object) -> int:
    """How many cards it lists, or -1 if it is no list of cards."""
    tokens = tokens_of(tidy(_text(value)), 0)
    is_cards = isinstance(value, str | list | Mapping) and 2 * count_cards(tokens) >= len(tokens)
    return len(tokens) if is_cards else -1


def _text(cards: object, depth: int = 0) -> str:
    """A card, or lists of them, as they would be typed."""
    match cards:
        case None:
            return "--"
        case str():
            return cards
        case {"rank": rank, "suit": str(suit)} | {"value": rank, "suit": str(suit)}:
            return "".join(token.text for token in tokens_of(tidy(f"{rank} {suit}"), 0))
        case Mapping() if len(cards) == ROW_COUNT and not depth:
            return _text(list(cards.values()))
        case list() if not depth and len(cards) in (ROW_COUNT, ROW_COUNT + 1):  # Rows, and perhaps a stock.
            return "\n".join(_text(each, 1) for each in cards)
        case list() if depth < 3:
            return f"[{','.join(_text(each, depth + 1) for each in cards)}]"
        # Not 0, which shows that the numbers count from there and are no ranks.
        case int() if 1 <= cards <= 13 and cards is not True:
            return str(cards)
    return "#" + re.sub(r"\W", "", quoted(cards))
