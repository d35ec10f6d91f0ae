"""Deals given as JSON or as a link, which both name their parts."""

import json
import re
from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl

from ..game import Deal, MalformedError, Rules, deal
from ..game.places import PYRAMID_SIZE
from .draft import Draft
from .faults import quoted
from .settings import SWITCHES, rules_from, setting
from .tokens import GONE, JUNK, UNSEEN, Token, tidy, tokens_of

_POSITION_KEYS = ("pyramid", "stock", "waste", "redeals_left")
_LINK_KEYS = ("deal", "deck", "position", "rules", *SWITCHES)
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")


def json_drafts(text: str, line: int) -> Iterator[Draft]:
    """A draft for each object in the text."""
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
        yield object_draft(fields, line)


def link_draft(link: str, line: int) -> Draft:
    query = re.sub(r"^[^=]*[?#]", "", link.replace("&amp;", "&")).rstrip(">).,;\"'")
    given: dict[str, str] = {}
    for name, value in parse_qsl(re.sub("[?#]", "&", query) if "??" not in query else query, True):
        if name.lower() == "played" and value:
            return Draft.failed(line, "the link has moves to play first; open it in a browser instead")
        if name.lower() in _LINK_KEYS and given.setdefault(name.lower(), value) != value:
            return Draft.failed(line, f"the link gives {name} twice", ambiguous=True)
    fields: dict[str, object] = dict(given)
    if "position" in given:
        try:
            fields["position"] = json.loads(given["position"])
        except (ValueError, RecursionError):
            return Draft.failed(line, "the link's position is not JSON; the link may have been cut short")
    draft = object_draft({name: value for name, value in fields.items() if name not in SWITCHES}, line)
    if switches := {name: setting(given[name]) for name in SWITCHES if name in given}:
        _take_rules(switches, draft)
    return draft


def object_draft(fields: object, line: int) -> Draft:
    if not isinstance(fields, Mapping):
        return Draft.failed(line, f"{quoted(fields)} is not a JSON object")
    if "pyramid" in fields:
        position = {name: fields[name] for name in _POSITION_KEYS if name in fields}
        fields = {**fields, "position": position}
    given = [name for name in ("deal", "deck", "position") if fields.get(name) is not None]
    if not given:
        return Draft.failed(line, "there is no deal, deck or position here")
    if "position" in given and len(given) > 1:
        return Draft.failed(line, f"both {given[0]} and position are given; give one", ambiguous=True)
    if fields.get("moves") and "verdict" not in fields:
        return Draft.failed(line, "the moves may be played or to come; give a position", ambiguous=True)
    draft = Draft(line, suits_invented=fields.get("suits") is False)
    if "position" in given:
        _take_position(fields["position"], draft)
    if "deck" in given:
        draft.lay_out(_pile(fields["deck"], "deck", draft))
    if "deal" in given:
        _take_id(fields["deal"], draft)
    if fields.get("rules") is not None:
        _take_rules(fields["rules"], draft)
    for name in SWITCHES:
        if name in fields:
            draft.fault(line, f"{name} belongs inside rules")
    if fields.get("unseen"):
        _hide(_pile(fields["unseen"], "unseen", draft), draft)
    return draft


def _take_rules(given: object, draft: Draft) -> None:
    try:
        draft.rules = rules_from(given, draft.rules or Rules())
    except MalformedError as error:
        draft.fault(draft.line, str(error))


def _take_id(given: object, draft: Draft) -> None:
    try:
        numbered: Deal = deal(given if isinstance(given, str) else quoted(given))
    except MalformedError as error:
        draft.misshapen(draft.line, str(error))
        return
    if not draft.cards:
        draft.lay_out(tokens_of(" ".join(numbered.deck), draft.line))
    elif [(token.rank, token.suit) for token in draft.cards] != [(c.rank, c.suit) for c in numbered.deck]:
        draft.fault(draft.line, f"the deck is not that of deal {numbered.id}; give only one", ambiguous=True)
    draft.id, draft.rules = numbered.id, numbered.rules


def _take_position(given: object, draft: Draft) -> None:
    if not isinstance(given, Mapping) or "pyramid" not in given:
        draft.misshapen(draft.line, f"a position is an object of {', '.join(_POSITION_KEYS)}")
        return
    for name in given.keys() - _POSITION_KEYS:
        draft.fault(draft.line, f"{quoted(name)} is not one of {', '.join(_POSITION_KEYS)}")
    draft.in_progress = True
    draft.pyramid = draft.settled(_pile(given["pyramid"], "pyramid", draft), PYRAMID_SIZE)
    if len(draft.pyramid) != PYRAMID_SIZE:
        draft.misshapen(draft.line, f"a pyramid has {PYRAMID_SIZE} places, not {len(draft.pyramid)}")
    draft.waste = _pile(given.get("waste", []), "waste", draft)
    if "stock" in given:
        draft.stock = _pile(given["stock"], "stock", draft)
    if given.get("redeals_left") is not None:
        draft.redeals_left = given["redeals_left"], draft.line


def _pile(given: object, name: str, draft: Draft) -> list[Token]:
    if isinstance(given, str):
        return tokens_of(tidy(given), draft.line)
    if not isinstance(given, list):
        draft.misshapen(draft.line, f"{name} must be a list of cards, not {quoted(given)}")
        return []
    return [_element(element, draft.line) for element in given]


def _element(given: object, line: int) -> Token:
    # Not numbers, which programs count from 0 as often as from 1.
    if given is None:
        return Token("null", line, GONE)
    tokens = tokens_of(tidy(given), line) if isinstance(given, str) else []
    return (
        tokens[0]
        if len(tokens) == 1
        else Token(given if isinstance(given, str) else quoted(given), line, JUNK)
    )


def _hide(unseen: list[Token], draft: Draft) -> None:
    """Our own JSON fills the unseen cards in, and lists them."""
    stock = draft.stock or []
    names = [(token.rank, token.suit) for token in stock]
    for token in unseen:
        if (token.rank, token.suit) in names:
            stock[names.index((token.rank, token.suit))] = Token("??", draft.line, UNSEEN)
        else:
            draft.fault(draft.line, f"{quoted(token.text)} is listed as unseen, but is not in the stock")
