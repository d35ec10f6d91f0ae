"""Figures and settings as text, the same in the terminal and in the report."""

import shlex
from collections.abc import Sequence

from ..game import PRESETS, Rules
from ..intervals import Interval
from .settings import Settings


def percent(share: float, deals: int) -> str:
    """With about as many decimals as so many deals can support."""
    return f"{share:.{_decimals(deals)}%}"


def percent_range(interval: Interval, deals: int) -> str:
    return " to ".join(percent(end, deals) for end in interval)


def points(change: float, deals: int) -> str:
    """A change of share, in percentage points."""
    return f"{100 * change:+z.{_decimals(deals)}f}"


def points_range(interval: Interval, deals: int) -> str:
    return " to ".join(points(end, deals) for end in interval)


def _decimals(deals: int) -> int:
    return 1 if deals < 1000 else 2 if deals < 1_000_000 else 3


def deals_named(settings: Settings, count: int) -> str:
    span = f"{settings.first:,} to {settings.first + count - 1:,}"
    return f"Decks {span} of {settings.decks_file or 'a list'}" if settings.decks else f"Deals {span}"


def rule_flags(rules: Rules) -> list[str]:
    """A preset by its name, and other rules by how they differ from `standard`."""
    for name, preset in PRESETS.items():
        if preset == rules:
            return [f"--rules {name}"]
    standard = PRESETS["standard"].to_json()
    return [_flag(name, value) for name, value in rules.to_json().items() if value != standard[name]]


def _flag(switch: str, value: object) -> str:
    name = switch.replace("_", "-")
    return f"--{name}" if value is True else f"--no-{name}" if value is False else f"--{name} {value}"


def rules_label(rules: Rules) -> str:
    """Such as "standard" or "redeals 0, overlap"."""
    return ", ".join(flag.removeprefix("--rules ").removeprefix("--") for flag in rule_flags(rules))


def command(settings: Settings, count: int) -> str:
    """The command that repeats a study."""
    options = {
        "--decks": settings.decks and (settings.decks_file or "FILE"),
        "--first": settings.first != 1 and settings.first,
        "--deals": count,
        "--bots": ",".join(settings.bots) or "none",
        "--engine": settings.engine != "kernel" and settings.engine,
        "--budget": settings.budget,
    }
    words = [word for flag, value in options.items() if value for word in (flag, str(value))]
    return " ".join(["pyramid study", *rule_flags(settings.rules), shlex.join(words)])


def table(rows: Sequence[Sequence[str]]) -> str:
    """Columns of text, the first aligned left and the others right. An empty row is a blank line."""
    widths = [max(map(len, column)) for column in zip(*filter(None, rows), strict=True)]

    def line(row: Sequence[str]) -> str:
        cells = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=True))
        return "   ".join([row[0].ljust(widths[0]), *cells]).rstrip()

    return "\n".join(line(row) if row else "" for row in rows)
