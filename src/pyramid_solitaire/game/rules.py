"""The switches that tell one Pyramid game from another, and the presets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from types import MappingProxyType
from typing import Any, Final, Literal

from .errors import MalformedError
from .places import STOCK_SIZE

UNLIMITED: Final = "unlimited"
MAX_REDEALS = 9
LONGEST_RESERVE_ROW = 7

Redeals = int | Literal["unlimited"]
Goal = Literal["pyramid", "all"]
Scoring = Literal["classic", "microsoft"]
Reserve = int | Literal["8x3"]

# Left out of JSON at these values, so that rules without them are always written the same way.
_UNWRITTEN = {"draw": 1, "reserve": 0}


def is_redeals(value: object) -> bool:
    return value == UNLIMITED or (type(value) is int and 0 <= value <= MAX_REDEALS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A set of switches. ``Rules()`` is the ``standard`` preset."""

    redeals: Redeals = 2
    stock_top: bool = True
    overlap: bool = False
    goal: Goal = "pyramid"
    scoring: Scoring = "classic"
    draw: int = 1
    reserve: Reserve = 0

    def __post_init__(self) -> None:
        is_row = type(self.reserve) is int and 0 <= self.reserve <= LONGEST_RESERVE_ROW
        for name, valid, wanted in (
            ("redeals", is_redeals(self.redeals), f"0 to {MAX_REDEALS} or 'unlimited'"),
            ("stock_top", isinstance(self.stock_top, bool), "true or false"),
            ("overlap", isinstance(self.overlap, bool), "true or false"),
            ("goal", self.goal in ("pyramid", "all"), "'pyramid' or 'all'"),
            ("scoring", self.scoring in ("classic", "microsoft"), "'classic' or 'microsoft'"),
            ("draw", type(self.draw) is int and self.draw in (1, 3), "1 or 3"),
            ("reserve", is_row or self.reserve == "8x3", f"0 to {LONGEST_RESERVE_ROW} or '8x3'"),
        ):
            if not valid:
                raise MalformedError(f"{name} must be {wanted}, not {getattr(self, name)!r}")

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
        names = [field.name for field in fields(cls)]
        for name in switches:
            if name not in names:
                raise MalformedError(f"{name!r} is not a switch; the switches are {', '.join(names)}")
        changes: dict[str, Any] = {name: value for name, value in switches.items() if value is not None}
        return replace(base, **changes) if changes else base

    def to_json(self) -> dict[str, Any]:
        return {
            name: value for name, value in asdict(self).items() if (name, value) not in _UNWRITTEN.items()
        }

    def __str__(self) -> str:
        """Every switch in words, because one name means different rules on different sites."""
        switches = switch_words(self)
        return next((f"{name} ({switches})" for name, rules in PRESETS.items() if rules == self), switches)


def reserve_shape(rules: Rules) -> tuple[int, int]:
    """How many piles the reserve has, and how many cards each is dealt."""
    return (8, 3) if rules.reserve == "8x3" else (rules.reserve, 1)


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


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "waste-only": Rules(stock_top=False),
        "microsoft": Rules(scoring="microsoft"),
        "pysol": Rules(goal="all"),
        "strict": Rules(redeals=0, goal="all"),
        "tuts-tomb": Rules(draw=3, redeals=UNLIMITED, stock_top=False, overlap=True),
        "giza": Rules(reserve="8x3", goal="all"),
        "relaxed": Rules(),
    }
)
