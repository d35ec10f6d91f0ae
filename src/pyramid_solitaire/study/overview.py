"""The few studies that say how winnable one set of rules is, as a site's page shows it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..game import UNLIMITED, Rules
from ..game.rules import Redeals, stock_size
from .bars import Bar, bars_by
from .results import Study
from .runner import run_study
from .settings import Settings, rule_options, this_software

DEALS = 100_000
# Fewer where a deal costs more: the planner takes a thousand times as long as the solver.
REDEAL_DEALS = 20_000
BOT_DEALS = 1_000
_BOTS = ("planner", "greedy")

Progress = Callable[[str, int, int], object]
"""Hears how the deals are being studied, in words, the deals done and their total."""


@dataclass(frozen=True)
class Overview:
    software: str
    commands: list[str]
    winnable: Bar
    with_top_king: Bar
    with_no_move: Bar
    by_top_kings: list[Bar]
    by_opening_moves: list[Bar]
    by_redeals: list[Bar]
    """Labelled by the number of redeals. Empty if there is no stock."""
    by_player: list[Bar]
    """The solver, then the bots."""


def overview(rules: Rules, progress: Progress) -> Overview:
    def study(what: str, deals: int, rules: Rules, bots: tuple[str, ...] = ()) -> Study:
        return run_study(deals, rules, bots=bots, progress=partial(progress, what))

    tally = study("under your rules", DEALS, rules)._tally
    commands = [Settings(rules=rules).command(DEALS)]

    by_redeals = []
    if counts := _redeal_counts(rules):
        for count in counts:
            other = study(f"with --redeals {count}", REDEAL_DEALS, Rules.of(rules, redeals=count))
            by_redeals.append(Bar(str(count), other.winnable, other.deals))
        words = [*(f"redeals={count}" for count in counts), *rule_options(rules)]
        commands.append(f"pyramid compare {' '.join(words)} --deals {REDEAL_DEALS} --bots none")

    played = study("with the bots", BOT_DEALS, rules, _BOTS)
    commands.append(Settings(rules=rules, bots=_BOTS).command(BOT_DEALS))
    return Overview(
        software=f"pyramid-solitaire {this_software().release}",
        commands=commands,
        winnable=Bar.winnable("", tally.verdicts),
        with_top_king=Bar("", tally.deals - tally.without("top_kings"), tally.deals),
        with_no_move=Bar("", tally.without("opening_moves"), tally.deals),
        by_top_kings=bars_by("top_kings", tally),
        by_opening_moves=bars_by("opening_moves", tally),
        by_redeals=by_redeals,
        by_player=[
            Bar(player, won, played.deals, is_bot=player in _BOTS)
            for player, won in ({"solver": played.winnable} | played.won).items()
        ],
    )


def _redeal_counts(rules: Rules) -> list[Redeals]:
    """Up to three, or as many as the rules give."""
    most = 3 if rules.redeals == UNLIMITED else max(3, rules.redeals)
    return [*range(most + 1), UNLIMITED] if stock_size(rules) else []
