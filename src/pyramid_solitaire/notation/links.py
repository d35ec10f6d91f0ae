"""A deal, its rules and an objective as the query of a link.

docs/links.md gives the form, and one table of cases holds this module and the pages' `game/links.js` to it.
The cards themselves go on to the reader, which checks them as it does those of any other source.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import parse_qsl

from ..game import PRESETS, AmbiguousError, MalformedError, Position, Rules, deal
from ..game.cards import RANKS, SUITS
from ..game.places import DECK_SIZE, PYRAMID_SIZE, STOCK_SIZE
from ..game.rules import MAX_REDEALS, reserve_shape
from .errors import quoted
from .tokens import words_of

SWITCHES = tuple(field.name for field in fields(Rules))

POSITION_PARTS = ("pyramid", "stock", "waste", "redeals_left", "reserve")
_PARAMETERS = (
    *("deal", "deck", "position", "removed", "played", "rules", *SWITCHES),
    *("objective", "target", "collect", "and_win", "so_far"),
)
# As solvers of Microsoft's score challenges name them.
_MICROSOFT_NAMES = {"goalscore": "target", "currentscore": "so_far"}
_TRACKING = re.compile("utm_.*|.*clid")
_VALUES = {"true": True, "false": False, "none": 0, **{str(count): count for count in range(MAX_REDEALS + 1)}}
_RANK_NAMES = {name: rank for number, rank in enumerate(RANKS, 1) for name in (rank, str(number))} | {
    "0": "T"
}
_TOKEN = re.compile(rf"\?\?|[{RANKS}][{SUITS}]?", re.IGNORECASE)
_SEPARATORS = re.compile(r"""[\s,;|/"'`\[\]]+""")
_MOST_POINTS = 999_999


@dataclass(frozen=True, slots=True)
class Link:
    cards: dict[str, object]
    """Whichever it gives of its deal, deck, position, removed cards and rules, as our JSON has them."""
    objective: dict[str, Any] | None
    """Keywords of `solve`, for what earlier boards have left of the challenge."""
    played: tuple[str, ...]
    """Moves made since, which name slots and not cards."""
    ignored: tuple[str, ...]
    """The parameters that had no effect."""

    def moves(self, start: Position) -> list[str]:
        """The moves played, given the position that the link's cards make."""
        depth = reserve_shape(start.rules)[1]
        piles = {0: start.pyramid, PYRAMID_SIZE: start.stock, DECK_SIZE: start.waste}
        piles |= {DECK_SIZE + STOCK_SIZE + index * depth: pile for index, pile in enumerate(start.reserve)}
        slots = {slot: card for first, pile in piles.items() for slot, card in enumerate(pile, first)}

        def card_in(slot: re.Match[str]) -> str:
            if card := slots.get(int(slot[0])):
                return card
            raise MalformedError(f"the link's played move {slot.string} names a slot with no card")

        return [re.sub(r"\d+", card_in, move) for move in self.played]


def read_link(text: str) -> Link:
    """Reads a query, or a whole address. Raises MalformedError or AmbiguousError."""
    given, ignored = _parameters(text)
    cards: dict[str, object] = {name: _spaced(given[name]) for name in ("deck", "removed") if name in given}
    rules = Rules()
    if "deal" in given:
        cards["deal"], rules = given["deal"], deal(given["deal"]).rules
    switches = {name: given[name] for name in SWITCHES if name in given}
    if switches or "rules" in given:
        rules = read_rules(given.get("rules"), switches, rules)
        cards["rules"] = rules_text(rules)
    if "position" in given:
        if "deal" in given or "deck" in given:
            raise AmbiguousError("a link may give only one of deal, deck and position")
        cards["position"] = _position(given["position"], rules, ignored)
    objective = _objective({name: value.strip() for name, value in given.items() if value.strip()}, ignored)
    return Link(cards, objective, _played(given.get("played", "")), tuple(ignored))


def read_rules(preset: str | None, switches: Mapping[str, str], base: Rules = PRESETS["standard"]) -> Rules:
    """The preset, or else `base`, with switches overridden. All is text, in any case."""
    values = {name.lower(): _VALUES.get(text.lower(), text.lower()) for name, text in switches.items()}
    return Rules.of(base if preset is None else preset.lower(), **values)


def is_rule(switch: str, text: str) -> bool:
    """Whether this is a switch, and a value that it can have."""
    try:
        return bool(read_rules(None, {switch: text}))
    except MalformedError:
        return False


def rules_in(text: str, base: Rules) -> Rules:
    """Such as "strict overlap=true". Switches with no preset change `base`."""
    words = words_of(re.sub(" *= *", "=", text))
    preset = words.pop(0) if words and "=" not in words[0] else None
    switches = (word.partition("=") for word in words)
    return read_rules(preset, {name.replace("-", "_"): value for name, _, value in switches}, base)


def rules_text(rules: Rules) -> str:
    """As `rules_in` reads them."""
    query = rules_query(rules)
    return " ".join([query.pop("rules"), *map("=".join, query.items())])


def rules_query(rules: Rules) -> dict[str, str]:
    """The nearest preset and the switches that differ from it, as the parameters of a link."""

    def spelling(preset: str) -> dict[str, str]:
        changed = (name for name in SWITCHES if getattr(rules, name) != getattr(PRESETS[preset], name))
        return {"rules": preset, **{name: str(getattr(rules, name)).lower() for name in changed}}

    return min(map(spelling, PRESETS), key=len)


def _parameters(text: str) -> tuple[dict[str, str], list[str]]:
    """The parameters that we know, by their own names, and the names of the others."""
    query = re.sub(r"^[^=]*[?#]", "", text.strip().replace("&amp;", "&")).rstrip(">).,;\"'")
    query = re.sub("#" if "??" in query else "[?#]", "&", query)
    given: dict[str, str] = {}
    ignored = []
    is_microsoft = False
    for written, value in parse_qsl(query, keep_blank_values=True):
        name = _MICROSOFT_NAMES.get(written.lower(), written.lower())
        if name in _PARAMETERS:
            if given.setdefault(name, value) != value:
                raise AmbiguousError(f"the link gives {name} twice")
            is_microsoft |= name != written.lower()
        elif value and not _TRACKING.fullmatch(name):
            ignored.append(written)
    if is_microsoft:
        given.setdefault("scoring", "microsoft")
    return given, ignored


def _spaced(cards: str) -> str:
    """Only spaces between cards: in a link, no separator marks a row, and some cards may lack their suits."""
    words = ((word, _TOKEN.findall(word)) for word in _SEPARATORS.split(cards))
    return " ".join(" ".join(tokens) if "".join(tokens) == word else word for word, tokens in words).strip()


def _position(text: str, rules: Rules, ignored: list[str]) -> object:
    try:
        parts = json.loads(text)
    except (ValueError, RecursionError):
        raise MalformedError("the link's position is not JSON; the link may have been cut short") from None
    if not isinstance(parts, dict):
        raise MalformedError("a position has a pyramid of 28 places, a stock and a waste")
    ignored += [name for name in parts if name not in POSITION_PARTS]
    position = {name: _pile(parts.get(name, [])) for name in ("pyramid", "stock", "waste")}
    reserve = parts.get("reserve", [])
    if not isinstance(reserve, list) or bool(reserve) != bool(rules.reserve):
        raise MalformedError(f"under its rules, a position has {'a' if rules.reserve else 'no'} reserve")
    if reserve:
        position["reserve"] = list(map(_pile, reserve))
    return {**position, "redeals_left": parts.get("redeals_left")}


def _pile(given: object) -> object:
    """Refuses what only the reader of files takes for a card, such as a number."""
    for card in given if isinstance(given, list) else ():
        if not isinstance(card, str | None):
            raise MalformedError(f"{quoted(card)} is not a card")
    return _spaced(given) if isinstance(given, str) else given


def _objective(given: Mapping[str, str], ignored: list[str]) -> dict[str, Any] | None:
    if "objective" not in given and "target" in given and "collect" in given:
        raise AmbiguousError("a link may give only one of target and collect")
    and_win = given.get("and_win", "false").lower()
    if and_win not in ("true", "false"):
        raise MalformedError(f"and_win must be true or false, not {quoted(and_win)}")
    implied = "best-score" if "target" in given else "collect" if "collect" in given else None
    objective: dict[str, Any] | None
    match given["objective"].lower() if "objective" in given else implied:
        case None:
            objective = None
        case "win":
            objective = {}
        case "shortest":
            objective = {"shortest": True}
        case "best-score" if "target" in given:
            objective = {"target": _still_due(_whole_number(given["target"], "target", 1), given)}
        case "best-score":
            objective = {"best_score": True}
        case "collect":
            rank, count = _rank_and_count(given.get("collect", ""))
            objective = {"collect": f"{rank}:{_still_due(count, given)}"}
        case other:
            raise MalformedError(
                f"there is no objective called {quoted(other)}; choose win, shortest, best-score or collect"
            )
    used = [name for name in ("target", "collect") if name in (objective or ())]
    unused = {"target", "collect", "so_far"}.difference([*used, "so_far"] if used else ())
    ignored += [name for name in _PARAMETERS if name in unused and name in given]
    if objective and "shortest" not in objective and and_win == "true":
        objective["and_win"] = True
    return objective


def _rank_and_count(text: str) -> tuple[str, int]:
    match = re.fullmatch(r"(\w+)(?::([1-9][0-9]{0,2}))?", text.upper())
    if not match or match[1] not in _RANK_NAMES:
        raise MalformedError(f"to collect, give a rank and a count of 1 to 999, like Q:3, not {quoted(text)}")
    return _RANK_NAMES[match[1]], int(match[2] or len(SUITS))


def _still_due(goal: int, given: Mapping[str, str]) -> int:
    so_far = _whole_number(given.get("so_far", "0"), "progress so far", 0)
    if so_far >= goal:
        raise MalformedError(f"the link's challenge is already met, with {so_far} of {goal}")
    return goal - so_far


def _whole_number(text: str, what: str, least: int) -> int:
    """Thousands may be set apart, as in "1,000"."""
    if re.fullmatch(r"[0-9]{1,20}|[0-9]{1,3}[,.\s][0-9]{3}", text):
        number = int(re.sub(r"\D", "", text))
        if least <= number <= _MOST_POINTS:
            return number
    raise MalformedError(
        f"the {what} must be a whole number from {least} to {_MOST_POINTS}, not {quoted(text)}"
    )


def _played(text: str) -> tuple[str, ...]:
    # A plus sign that nobody escaped arrives as a space.
    played = tuple(filter(None, text.lower().replace(" ", "+").split(",")))
    for move in played:
        if not re.fullmatch(r"draw|redeal|[0-9]{1,2}(\+[0-9]{1,2})?", move):
            raise MalformedError(f"{quoted(move)} is not a move that was played, such as draw or 27+28")
    return played
