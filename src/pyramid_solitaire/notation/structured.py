"""Deals whose parts are named: JSON, a table's row, and the cards of a link."""

import json
import re
from collections.abc import Iterator, Mapping

from ..game import MalformedError, Rules, deal
from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT
from .draft import Draft
from .errors import quoted
from .labels import label_named
from .lines import Kind, Line, deal_id_in, rows_in
from .links import SWITCHES
from .tokens import GONE, JUNK, UNSEEN, Token, tidy, tokens_of
from .typed import place_cards, take_reserve, take_setting

_POSITION_KEYS = ("pyramid", "stock", "waste", "redeals_left", "reserve")
_SETTING_KEYS = ("rules", "stock_order", "pyramid_order")
_KEYS = (*_POSITION_KEYS, *_SETTING_KEYS, "deal", "deck", "position", "removed", "unseen", "suits", "id")
_PRINTED_KEYS = ("difficulty", "notes", "moves")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")


def json_drafts(text: str, line: int) -> Iterator[Draft]:
    """A draft for each object in the text, or in the list that an object wraps."""
    text = _TRAILING_COMMA.sub(lambda match: match[1] or " ", text)
    start = 0
    while (gap := _BETWEEN_OBJECTS.match(text, start)) and gap.end() < len(text):
        try:
            fields, start = json.JSONDecoder().raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            message = f"the JSON is broken at column {error.colno} ({error.msg})"
            yield Draft.failed(line + error.lineno - 1, message)
            return
        except (ValueError, RecursionError):
            yield Draft.failed(line, "the JSON is nested too deeply, or holds too long a number")
            return
        yield from (object_draft(each, line) for each in _unwrapped(fields))


def _unwrapped(fields: object) -> list[object]:
    """The deals in such as ``{"deals": [...]}``."""
    match list(fields.items()) if isinstance(fields, dict) else None:
        case [(str(name), [_, *_] as items)] if name.lower() in ("deals", "decks", "games"):
            return [each if isinstance(each, dict) else {"deck": each} for each in items]
    return [fields]


def object_draft(given: object, line: int) -> Draft:
    if not isinstance(given, Mapping):
        return Draft.failed(line, f"{quoted(given)} is not a JSON object")
    draft = Draft(line, suits_invented=given.get("suits") is False)
    fields = _by_our_names(given, draft)
    starts = [name for name in ("deal", "deck", "position", "pyramid") if name in fields]
    if not starts:
        return Draft.failed(line, "there is no deal, deck or position here")
    if len(starts) > 1 and starts != ["deal", "deck"]:
        return Draft.failed(line, f"both {starts[0]} and {starts[-1]} are given; give one", ambiguous=True)
    if given.get("moves") and "verdict" not in given:
        return Draft.failed(line, "the moves may be played or to come; give a position", ambiguous=True)
    if "position" in fields:
        _take_position(fields["position"], draft)
    _take_piles(fields, draft)
    if "deal" in fields:
        _take_id(fields["deal"], draft)
    for name in _SETTING_KEYS:
        if isinstance(value := fields.get(name), Mapping) and name == "rules":
            _take_switches(value, draft)
        elif isinstance(value, str):
            take_setting(Kind[name.upper()], value, line, draft)
        elif value is not None:
            draft.fault(line, f"{name} must be a name{', or an object of switches' * (name == 'rules')}")
    if fields.get("unseen"):
        _hide(_pile(fields["unseen"], "unseen", draft), draft)
    if "id" in fields:
        draft.label = fields["id"] if isinstance(fields["id"], str) else quoted(fields["id"])
    return draft


def _by_our_names(given: Mapping[object, object], draft: Draft) -> dict[str, object]:
    fields: dict[str, object] = {}
    has_pyramid = any(label_named(str(key)).part == "pyramid" for key in given)
    for key, value in given.items():
        label = label_named(str(key))
        name = "stock" if label.part == "deck" and has_pyramid else label.part or str(key).lower()
        is_cards = isinstance(value, list) or (isinstance(value, str) and value not in ("1", "3", "8x3"))
        if key in SWITCHES and not (key in ("draw", "reserve") and is_cards):
            draft.fault(draft.line, f"{key} belongs inside rules")
        elif name in fields:
            draft.fault(draft.line, f"{quoted(key)} gives the {name} a second time", ambiguous=True)
        elif name in _KEYS:
            fields |= {} if value is None else {name: value}
            draft.backwards |= {} if label.backwards is None else {name: label.backwards}
        elif name not in _PRINTED_KEYS and "verdict" not in given:
            draft.unused.append(f"the field {quoted(key)}")
    return fields


def _take_switches(switches: Mapping[str, object], draft: Draft) -> None:
    try:
        draft.rules = Rules.of(draft.rules or Rules(), **switches)
    except MalformedError as error:
        draft.fault(draft.line, str(error))


def _take_id(given: object, draft: Draft) -> None:
    try:
        numbered = deal((deal_id_in(given) or given) if isinstance(given, str) else quoted(given))
    except MalformedError as error:
        draft.misshapen(draft.line, str(error))
        return
    if not draft.cards:
        draft.lay_out(tokens_of(" ".join(numbered.deck), draft.line))
    elif [(token.rank, token.suit) for token in draft.cards] != [(c.rank, c.suit) for c in numbered.deck]:
        draft.fault(draft.line, f"the deck is not that of deal {numbered.id}; give only one", ambiguous=True)
    draft.id, draft.rules = numbered.id, numbered.rules
    draft.backwards = {"pyramid": False, "stock": False}


def _take_position(given: object, draft: Draft) -> None:
    if not isinstance(given, Mapping) or given.get("pyramid") is None:
        draft.misshapen(draft.line, f"a position is an object of {', '.join(_POSITION_KEYS)}")
        return
    for name in given.keys() - _POSITION_KEYS:
        draft.fault(draft.line, f"{quoted(name)} is not one of {', '.join(_POSITION_KEYS)}")
    draft.in_progress = True
    _take_piles({name: value for name, value in given.items() if name in _POSITION_KEYS}, draft)


def _take_piles(fields: Mapping[str, object], draft: Draft) -> None:
    if "waste" in fields:
        draft.waste, draft.in_progress = _pile(fields["waste"], "waste", draft), True
    if "removed" in fields:
        draft.removed = _pile(fields["removed"], "removed", draft)
    if isinstance(left := fields.get("redeals_left"), str):
        take_setting(Kind.REDEALS_LEFT, left, draft.line, draft)
    elif left is not None:
        draft.redeals_left, draft.in_progress = (left, draft.line), True
    if isinstance(reserve := fields.get("reserve"), str):
        take_reserve([Line(draft.line, Kind.RESERVE, tidy(reserve))], draft)
    elif reserve:
        piles = reserve if isinstance(reserve, list) else [reserve]
        empty = [Token("--", draft.line, GONE)]
        draft.reserve = [_pile(pile or [], "a reserve pile", draft) or empty for pile in piles]
        draft.reserve_line = draft.line
    name = "pyramid" if "pyramid" in fields else "deck"
    if name in fields:
        stock = [_line(_pile(fields["stock"], "stock", draft), draft)] if "stock" in fields else []
        place_cards(_rows(fields[name], name, draft) or [_line([], draft)], stock, draft)
        if name == "pyramid" and not stock and draft.stock and len(draft.cards) != DECK_SIZE:
            draft.misshapen(draft.line, f"a pyramid has {PYRAMID_SIZE} places, not {len(draft.cards)}")
    elif "stock" in fields:
        draft.fault(draft.line, "there is no pyramid for the stock to belong to")


def _line(tokens: list[Token], draft: Draft) -> Line:
    return Line(draft.line, Kind.CARDS, "", tokens)


def _rows(given: object, name: str, draft: Draft, *, may_nest: bool = True) -> list[Line]:
    """Cards in the groups that they were given in: text, lists of rows, or a list of those and a stock."""
    if isinstance(given, str):
        texts = map(tidy, given.splitlines())
        return [row for text in texts for row in rows_in(text, tokens_of(text, draft.line), draft.line)]
    if isinstance(given, Mapping) and len(given) == ROW_COUNT:
        given = list(given.values())
    if isinstance(given, list) and given and may_nest:
        if all(isinstance(each, list) for each in given):
            is_outer = len(given) < ROW_COUNT
            return [
                row
                for each in given
                for row in _rows(each, name, draft, may_nest=is_outer and len(each) == ROW_COUNT)
            ]
        if (
            len(given) in (ROW_COUNT, ROW_COUNT + 1)
            and len(_pile(" ".join(map(str, given)), name, draft)) >= PYRAMID_SIZE
        ):
            return [_line(_pile(each, name, draft), draft) for each in given]
    return [_line(_pile(given, name, draft), draft)]


def _pile(given: object, name: str, draft: Draft) -> list[Token]:
    if isinstance(given, str):
        return tokens_of(tidy(given), draft.line)
    if not isinstance(given, list):
        draft.misshapen(draft.line, f"{name} must be a list of cards, not {quoted(given)}")
        return []
    return [_element(element, draft.line) for element in given]


def _element(given: object, line: int) -> Token:
    match given:
        case None:
            return Token("null", line, GONE)
        case {"rank": rank, "suit": str(suit)} | {"value": rank, "suit": str(suit)}:
            text = f"{rank} {suit}"
        # Not 0, which shows that the numbers count from there and are no ranks.
        case int() if 1 <= given <= 13 and given is not True:
            text = str(given)
        case str():
            text = given
        case _:
            return Token(quoted(given), line, JUNK)
    tokens = tokens_of(tidy(text), line)
    return tokens[0] if len(tokens) == 1 else Token(text, line, JUNK)


def _hide(unseen: list[Token], draft: Draft) -> None:
    """Our own JSON fills the unseen cards in, and lists them."""
    stock = draft.stock or []
    names = [(token.rank, token.suit) for token in stock]
    for token in unseen:
        if (token.rank, token.suit) in names:
            stock[names.index((token.rank, token.suit))] = Token("??", draft.line, UNSEEN)
        else:
            draft.fault(draft.line, f"{quoted(token.text)} is listed as unseen, but is not in the stock")
