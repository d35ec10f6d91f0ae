"""A study that has been asked for and checked."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ..bots import Bot, roster
from ..game import MalformedError, Rules
from ..game.numbering import LAST_DEAL
from ..solver.solving import Engine
from .decks import Decks
from .settings import Settings, check_count

DEFAULT_DEALS = 4000


@dataclass(frozen=True)
class Plan:
    settings: Settings
    deals: range
    bots: tuple[str | type[Bot], ...]
    decks: Decks | None

    @classmethod
    def of(
        cls,
        count: int | None,
        rules: Rules,
        *,
        first: int,
        bots: Iterable[str | type[Bot]],
        budget: int | None,
        engine: Engine,
        decks: Decks | None,
    ) -> Plan:
        """Raises PyramidError for anything wrong, before there is work to lose."""
        bots = tuple(bots)
        sources = [roster.fingerprint(roster.load(bot)) for bot in bots]
        names = tuple(map(roster.name_of, bots))
        settings = Settings(
            rules=rules,
            first=first,
            bots=names,
            budget=budget,
            engine=engine,
            bot_sources={name: source for name, source in zip(names, sources, strict=True) if source},
            decks=decks.digest() if decks else None,
            decks_file=decks.file_name if decks else None,
        )
        last = len(decks) if decks else LAST_DEAL
        if count is None:
            count = max(1, last - first + 1) if decks else DEFAULT_DEALS
        check_count("deals", count)
        if first + count - 1 > last:
            noun = "deck" if decks else "deal"
            raise MalformedError(f"there is no {noun} {first + count - 1:,}; the last is {last:,}")
        return cls(settings, range(first, first + count), bots, decks)
