"""`pyramid study`."""

import json

from ..study.plan import Plan
from . import studying
from .options import AsJson, RuleFlags, with_rule_flags


@with_rule_flags
def study(
    flags: RuleFlags,
    deals: studying.Deals = None,
    first: studying.First = 1,
    decks_file: studying.DecksFile = None,
    bots: studying.Bots = "greedy",
    budget: studying.Budget = None,
    engine: studying.EngineName = "kernel",
    out: studying.Out = None,
    workers: studying.Workers = None,
    scheduler: studying.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Measure how many deals can be won, and how many the bots win."""
    decks, rules = studying.read_decks(decks_file, flags)
    names = studying.bot_names(bots)
    plan = Plan.of(deals, rules, first=first, bots=names, budget=budget, engine=engine, decks=decks)
    result = studying.run_plan(plan, out, workers, scheduler)
    print(json.dumps(result.to_json()) if as_json else result)
