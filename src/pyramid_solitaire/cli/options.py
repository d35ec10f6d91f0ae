"""Options that several commands share."""

import functools
import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import typer

from ..game import PRESETS, UNLIMITED, Rules
from ..game.rules import ALIASES, LONGEST_RESERVE_ROW, MAX_REDEALS, SWITCHES, Goal, Scoring
from ..notation.links import read_rules

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one line a result.")]

_ORDER_PANEL = "How the text lists cards, where it cannot show that"
StockOrder = Annotated[
    Literal["top-first", "top-last"],
    typer.Option(help="Which end of the stock, and of the waste, is its top.", rich_help_panel=_ORDER_PANEL),
]
PyramidOrder = Annotated[
    Literal["apex-first", "base-first"],
    typer.Option(help="Which row comes first, if rows are not set apart.", rich_help_panel=_ORDER_PANEL),
]

_PANEL = "Rules (a switch overrides its preset)"
_PRESET_NAMES = [name for name in PRESETS if name not in ALIASES]


def whole_number(text: str | int) -> int:
    """A parser for options, which also takes thousands set apart, as in 1,000."""
    is_grouped = re.fullmatch(r"-?[0-9]{1,3}([, _][0-9]{3})+", str(text).strip())
    try:
        return int(re.sub("[, ]", "", str(text)) if is_grouped else text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a whole number") from None


@dataclass(frozen=True)
class RuleFlags:
    """What the command line said about the rules, and nothing that it left unsaid."""

    preset: str | None = None
    switches: dict[str, Any] = field(default_factory=dict)

    def rules(self, default: Rules | str = "standard") -> Rules:
        """The switches over the preset or, when none was named, over `default`."""
        return Rules.of(self.preset or default, **self.switches)


def _rule_flags(
    preset: Annotated[
        str | None,
        typer.Option(
            "--rules",
            metavar="PRESET",
            help=f"One of {', '.join(_PRESET_NAMES)}. Standard, unless the deal brings its own.",
            autocompletion=lambda: _PRESET_NAMES,
            rich_help_panel=_PANEL,
        ),
    ] = None,
    redeals: Annotated[
        str | None,
        typer.Option(
            metavar="N",
            help=f"0 to {MAX_REDEALS}, or {UNLIMITED}; 2 means three passes.",
            rich_help_panel=_PANEL,
        ),
    ] = None,
    stock_top: Annotated[
        bool | None,
        typer.Option(help="The top stock card is face up and free.", rich_help_panel=_PANEL),
    ] = None,
    overlap: Annotated[
        bool | None,
        typer.Option(help="A card may pair with a card that it alone covers.", rich_help_panel=_PANEL),
    ] = None,
    goal: Annotated[
        Goal | None, typer.Option(help="Clear the pyramid, or all 52 cards.", rich_help_panel=_PANEL)
    ] = None,
    scoring: Annotated[
        Scoring | None, typer.Option(help="How points are counted.", rich_help_panel=_PANEL)
    ] = None,
    draw: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(map(str, SWITCHES["draw"].values)),
            help="How many cards a draw turns over.",
            rich_help_panel=_PANEL,
        ),
    ] = None,
    reserve: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(["N", *SWITCHES["reserve"].names]),
            help=f"Extra face-up cards: a row of 0 to {LONGEST_RESERVE_ROW}, or eight piles of three.",
            rich_help_panel=_PANEL,
        ),
    ] = None,
) -> RuleFlags:
    switches = {
        "redeals": redeals,
        "stock_top": stock_top,
        "overlap": overlap,
        "goal": goal,
        "scoring": scoring,
        "draw": draw,
        "reserve": reserve,
    }
    given = {name: str(value) for name, value in switches.items() if value is not None}
    rules = read_rules(preset, given)  # Refuses bad values before any work.
    return RuleFlags(preset and preset.lower(), {name: getattr(rules, name) for name in given})


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the rule options, which it receives as its first parameter, a `RuleFlags`."""
    shared = inspect.signature(_rule_flags).parameters
    _, *own = inspect.signature(command, eval_str=True).parameters.values()
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *shared.values())]

    @functools.wraps(command)
    def wrapper(**values: Any) -> None:  # noqa: ANN401
        command(_rule_flags(**{name: values.pop(name) for name in shared}), **values)

    wrapper.__dict__["__signature__"] = inspect.Signature(parameters)
    wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
    return wrapper
