"""Everything that decides what a study's rows hold."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from typing import Any, get_args

from ..game import MalformedError, Rules
from ..solver.solving import Engine


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How many deals there are is no setting, so that a study can be extended."""

    rules: Rules
    first: int = 1
    bots: tuple[str, ...] = ()
    budget: int | None = None
    engine: Engine = "kernel"
    bot_sources: dict[str, str] = field(default_factory=dict)
    """Digests of the source of users' own bots."""
    decks: str | None = None
    """A digest of the user's own decks, or None for numbered deals."""
    decks_file: str | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        check_count("first", self.first)
        if self.budget is not None:
            check_count("budget", self.budget)
        if self.engine not in get_args(Engine):
            raise MalformedError(f"engine must be 'kernel' or 'reference', not {self.engine!r}")
        for bot in self.bots:
            if self.bots.count(bot) > 1:
                raise MalformedError(f"the bot {bot} is named twice")

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Settings:
        parsed: dict[str, Any] = {"rules": Rules(**saved["rules"]), "bots": tuple(saved["bots"])}
        return cls(**saved | parsed)

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"bots": list(self.bots)}

    def differences(self, asked: Settings) -> list[str]:
        """How the settings asked for differ from these, in words."""
        kept, wanted = (each.to_json() | each.rules.to_json() for each in (self, asked))
        names = [*self.rules.to_json(), "first", "bots", "budget", "engine"]
        found = [
            f"{name} is {json.dumps(kept[name])} there, not {json.dumps(wanted[name])}"
            for name in names
            if kept[name] != wanted[name]
        ]
        if self.decks != asked.decks:
            found.append(f"its deals are {'other decks' if self.decks else 'the numbered ones'}")
        if self.bots == asked.bots:
            edited = (bot for bot in self.bots if self.bot_sources.get(bot) != asked.bot_sources.get(bot))
            found += [f"the bot {bot} has been edited since" for bot in edited]
        return found


def check_count(name: str, value: object) -> None:
    if type(value) is not int or value < 1:
        raise MalformedError(f"{name} must be a whole number, at least 1, not {value!r}")
