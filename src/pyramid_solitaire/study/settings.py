"""What a study is: everything that decides what its rows hold, and the command that says the same."""

from __future__ import annotations

import json
import shlex
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from numbers import Integral
from typing import Any, NamedTuple, get_args

from ..bots import roster
from ..coach import Difficulty
from ..game import PRESETS, MalformedError, PyramidError, Rules
from ..game.cards import RANKS
from ..output import printable
from ..pickles import pickled
from ..solver import SEARCH_VERSION, Engine, Objective

LEVELS: tuple[str, ...] = get_args(Difficulty)


class StudyError(PyramidError):
    """A folder, a worker or a cluster that a study cannot use."""


class Record(NamedTuple):
    """A result that a study can keep for each deal, beside the verdict."""

    option: str
    objective: Objective
    columns: dict[str, str]
    """By name, what each holds. The first has the record's name."""


RECORDS = {
    "shortest": Record("--shortest", {"shortest": True}, {"shortest": "Moves in the shortest win"}),
    "best_score": Record(
        "--best-score",
        {"best_score": True},
        {"best_score": "Best score", "best_score_moves": "Moves to the best score"},
    ),
    **{
        f"collect_{rank}": Record(
            f"--collect {rank}",
            {"collect": rank},
            {
                f"collect_{rank}": f"Most cards of rank {rank} removed",
                f"collect_{rank}_moves": f"Moves to remove the most of rank {rank}",
            },
        )
        for rank in RANKS
    },
    "difficulty": Record("--difficulty", {}, {"difficulty": "Difficulty"}),
}


class Software(NamedTuple):
    release: str
    search_version: int

    def __str__(self) -> str:
        return printable(f"pyramid-solitaire {self.release} (search version {self.search_version})")


@cache
def this_software() -> Software:
    from importlib.metadata import version

    return Software(version("pyramid-solitaire"), SEARCH_VERSION)


def whole_number(name: str, value: object) -> int:
    if not isinstance(value, Integral) or isinstance(value, bool) or value < 1:
        raise MalformedError(f"{name} must be a whole number, at least 1, not {value!r}")
    return int(value)


@pickled
@dataclass(frozen=True, kw_only=True)
class Settings:
    """How many deals there are is no setting, so that a study can be extended."""

    rules: Rules
    first: int = 1
    bots: tuple[str, ...] = ()
    budget: int | None = None
    engine: Engine = "kernel"
    bot_sources: dict[str, str] = field(default_factory=dict)
    """The fingerprints of users' own bots."""
    decks: str | None = None
    """A digest of the user's own decks, or None for numbered deals."""
    decks_file: str | None = field(default=None, compare=False)
    ids: str | None = None
    """A digest of the decks' ids, if they have any."""
    records: tuple[str, ...] = ()
    decks_options: tuple[str, ...] = field(default=(), compare=False)
    """The words of the command that said how to read the file of decks."""

    def __post_init__(self) -> None:
        whole_number("first", self.first)
        if self.budget is not None:
            whole_number("budget", self.budget)
        if self.engine not in get_args(Engine):
            raise MalformedError(f"engine must be 'kernel' or 'reference', not {self.engine!r}")
        if self.engine == "reference" and self.records:
            raise MalformedError("the reference engine only finds the verdict; the rest needs the kernel")
        if "best" in self.bots and "best_score" in self.records:
            raise MalformedError("a bot named best would share the column best_score; choose another name")

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Settings:
        """Raises ValueError, KeyError or TypeError for what no release wrote."""
        parsed: dict[str, Any] = {
            "rules": Rules(**saved["rules"]),
            "bots": tuple(saved["bots"]),
            "bot_sources": dict(saved["bot_sources"]),
            "records": tuple(saved.get("records", ())),
        }
        if not all(isinstance(bot, str) for bot in parsed["bots"]) or {*parsed["records"]} - {*RECORDS}:
            raise ValueError("its bots or records are not names")
        return cls(**saved | parsed)

    def to_json(self) -> dict[str, Any]:
        """What version 1 did not have is left out unless it is used."""
        saved = asdict(self) | {"rules": self.rules.to_json(), "bots": list(self.bots)}
        del saved["decks_options"]
        return {name: value for name, value in saved.items() if value or name not in ("ids", "records")}

    def differences(self, asked: Settings) -> list[str]:
        """In words, what keeps these rows from being those asked for. Bots, records and ids can be added."""
        kept, wanted = (
            asdict(each.rules) | {name: getattr(each, name) for name in ("first", "budget", "engine")}
            for each in (self, asked)
        )
        found = [difference(name, kept[name], wanted[name]) for name in kept if kept[name] != wanted[name]]
        if self.decks != asked.decks:
            found.append(f"its deals are {'other decks' if self.decks else 'the numbered ones'}")
        elif self.ids and self.ids != asked.ids:
            found.append("its decks have other ids")
        return found

    def changed_bots(self, asked: Settings) -> list[str]:
        shared = (bot for bot in self.bots if bot in asked.bots)
        return [bot for bot in shared if self.bot_sources.get(bot) != asked.bot_sources.get(bot)]

    def joined(self, asked: Settings) -> Settings:
        """The settings asked for, with these bots and records as well."""
        others = {bot: source for bot, source in self.bot_sources.items() if bot not in asked.bots}
        return replace(
            asked,
            bots=tuple(dict.fromkeys(self.bots + asked.bots)),
            bot_sources=others | asked.bot_sources,
            records=tuple(dict.fromkeys(self.records + asked.records)),
        )

    def deals_named(self, count: int) -> str:
        span = f"{self.first:,} to {self.first + count - 1:,}"
        return f"Decks {span} of {printable(self.decks_file or 'a list')}" if self.decks else f"Deals {span}"

    def command(self, count: int, out: str | None = None) -> str:
        """The command that repeats the study, but for bots that only a program can give."""
        options = {
            "--decks": self.decks and (self.decks_file or "FILE"),
            "--first": self.first != 1 and self.first,
            "--deals": count,
            "--bots": ",".join(filter(roster.is_loadable, self.bots)) or "none",
            "--engine": self.engine != "kernel" and self.engine,
            "--budget": self.budget,
            "--out": out,
        }
        words = [word for option, value in options.items() if value for word in (option, printable(value))]
        words += map(printable, self.decks_options)
        rules = rule_options(self.rules)
        if self.decks and not rules[0].startswith("--rules"):  # Or the file's own rules would be the base.
            rules.insert(0, "--rules standard")
        records = (RECORDS[record].option for record in self.records)
        return " ".join(["pyramid study", *rules, shlex.join(words), *records])


def difference(name: str, kept: object, wanted: object) -> str:
    return f"{name} is {json.dumps(kept)} there, not {json.dumps(wanted)}"


def rules_label(rules: Rules) -> str:
    """Such as "standard", "redeals 0, overlap" or "giza, overlap"."""
    return ", ".join(option.removeprefix("--rules ").removeprefix("--") for option in rule_options(rules))


def folder_name(rules: Rules) -> str:
    """Such as "standard" or "redeals-0_overlap"."""
    return rules_label(rules).replace(", ", "_").replace(" ", "-")


def rule_options(rules: Rules) -> list[str]:
    """A preset by its name; other rules by how they differ from `standard`, or from a nearer variant."""
    ways = []
    for name, preset in PRESETS.items():
        if preset == rules:
            return [f"--rules {name}"]
        changes = [
            _option(*switch) for switch in asdict(rules).items() if switch not in asdict(preset).items()
        ]
        if name == "standard":
            ways.append(changes)
        elif is_variant(preset) and is_variant(rules):
            ways.append([f"--rules {name}", *changes])
    return min(ways, key=len)


def _option(switch: str, value: object) -> str:
    name = switch.replace("_", "-")
    return f"--{name}" if value is True else f"--no-{name}" if value is False else f"--{name} {value}"


def is_variant(rules: Rules) -> bool:
    """Whether the rules draw three or have a reserve, which their JSON has keys for only then."""
    return rules.to_json().keys() != Rules().to_json().keys()
