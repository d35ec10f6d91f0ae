"""The switches that tell one Pyramid game from another, the presets and the points.

Their values are in rules.json, which the page and the engine read too. There a preset lists the switches in
which it differs from the defaults, points for rows run from the apex down, and a named reserve is a number of
piles and the cards in each.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple

from ..pickles import pickled
from .errors import MalformedError
from .places import STOCK_SIZE

_TABLE = json.loads(Path(__file__).with_name("rules.json").read_bytes())


class Switch(NamedTuple):
    values: list[Any]
    default: Any
    unwritten: bool = False
    """Left out of JSON at its default, so that rules without it are always written the same way."""

    @property
    def numbers(self) -> list[int]:
        return [value for value in self.values if type(value) is int]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(value for value in self.values if isinstance(value, str))

    def allows(self, value: object) -> bool:
        # By type too, as True == 1 == 1.0.
        return (isinstance(value, str) or type(value) is type(self.default)) and value in self.values

    def choices(self) -> str:
        """Such as "1 or 3", or "0 to 9 or 'unlimited'"."""
        if len(self.numbers) > 2:
            return " or ".join([f"{self.numbers[0]} to {self.numbers[-1]}", *map(repr, self.names)])
        return " or ".join(repr(value).lower() for value in self.values)


class Points(NamedTuple):
    pair: int
    king: int
    rows: list[int]


SWITCHES = {name: Switch(**switch) for name, switch in _TABLE["switches"].items()}
POINTS = {name: Points(**points) for name, points in _TABLE["points"].items()}
ALIASES: dict[str, str] = _TABLE["aliases"]
_RESERVES = {name: (piles, depth) for name, (piles, depth) in _TABLE["reserves"].items()}

UNLIMITED: Final = "unlimited"
MAX_REDEALS = max(SWITCHES["redeals"].numbers)
LONGEST_RESERVE_ROW = max(SWITCHES["reserve"].numbers)

if TYPE_CHECKING:  # A type checker cannot read the table.
    Goal = Literal["pyramid", "all"]
    Scoring = Literal["classic", "microsoft"]
    NamedReserve = Literal["8x3"]
else:
    Goal, Scoring, NamedReserve = (Literal[SWITCHES[name].names] for name in ("goal", "scoring", "reserve"))
Redeals = int | Literal["unlimited"]
Reserve = int | NamedReserve


def is_redeals(value: object) -> bool:
    return SWITCHES["redeals"].allows(value)


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A set of switches. ``Rules()`` is the ``standard`` preset."""

    redeals: Redeals = SWITCHES["redeals"].default
    stock_top: bool = SWITCHES["stock_top"].default
    overlap: bool = SWITCHES["overlap"].default
    goal: Goal = SWITCHES["goal"].default
    scoring: Scoring = SWITCHES["scoring"].default
    draw: int = SWITCHES["draw"].default
    reserve: Reserve = SWITCHES["reserve"].default

    def __post_init__(self) -> None:
        for name, switch in SWITCHES.items():
            if not switch.allows(value := getattr(self, name)):
                raise MalformedError(f"{name} must be {switch.choices()}, not {value!r}")

    @classmethod
    def of(cls, base: Rules | str | Mapping[str, object] = "standard", /, **switches: object) -> Rules:
        """A preset, rules or their JSON, with some switches overridden; one given as None is left alone."""
        if isinstance(base, Mapping):
            base = cls.of(**{str(name): value for name, value in base.items()})
        elif not isinstance(base, Rules):
            if not isinstance(base, str) or base not in PRESETS:
                raise MalformedError(f"{base!r} is not a preset; choose from {', '.join(PRESETS)}")
            base = PRESETS[base]
        if not switches:
            return base
        for name in switches:
            if name not in SWITCHES:
                raise MalformedError(f"{name!r} is not a switch; the switches are {', '.join(SWITCHES)}")
        changes: dict[str, Any] = {name: value for name, value in switches.items() if value is not None}
        return replace(base, **changes) if changes else base

    def to_json(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in asdict(self).items()
            if not (SWITCHES[name].unwritten and value == SWITCHES[name].default)
        }

    def __str__(self) -> str:
        """Every switch in words, because one name means different rules on different sites."""
        switches = switch_words(self)
        return next((f"{name} ({switches})" for name, rules in PRESETS.items() if rules == self), switches)


def reserve_shape(rules: Rules) -> tuple[int, int]:
    """How many piles the reserve has, and how many cards each is dealt."""
    return _RESERVES[rules.reserve] if isinstance(rules.reserve, str) else (rules.reserve, 1)


def stock_size(rules: Rules) -> int:
    """How many cards a new deal has in its stock."""
    piles, depth = reserve_shape(rules)
    return STOCK_SIZE - piles * depth


def switch_words(rules: Rules) -> str:
    redeals: dict[Redeals, str] = {0: "no redeal", 1: "1 redeal"}
    stock = (
        *([f"draw {rules.draw}"] if rules.draw > 1 else []),
        redeals.get(rules.redeals, f"{rules.redeals} redeals"),
        "stock top in play" if rules.stock_top else "stock face down",
    )
    return ", ".join(
        (
            *([f"reserve of {rules.reserve}"] if rules.reserve else []),
            *(stock if stock_size(rules) else ["no stock"]),
            "overlap" if rules.overlap else "no overlap",
            "clear the pyramid" if rules.goal == "pyramid" else "clear all 52",
            f"{rules.scoring} scoring",
        )
    )


_presets = {name: Rules(**switches) for name, switches in _TABLE["presets"].items()}
PRESETS: Mapping[str, Rules] = MappingProxyType(
    _presets | {alias: _presets[name] for alias, name in ALIASES.items()}
)
