"""`pyramid compare`."""

import json
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ..game import MalformedError, Rules
from ..study.plan import Plan
from ..study.wording import rules_label
from . import studying
from .options import AsJson, RuleFlags, with_rule_flags

_WORDS = {"yes": True, "true": True, "no": False, "false": False} | {str(digit): digit for digit in range(10)}


@with_rule_flags
def compare(
    flags: RuleFlags,
    rule_sets: Annotated[
        list[str],
        typer.Argument(
            metavar="RULES...",
            help="Two or more, each a preset, switches or both: strict, redeals=1, pysol,stock-top=no. "
            "The first is the baseline. The rule options apply to all.",
        ),
    ],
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
    """Study the same deals under several rules, and say what each change is worth."""
    from ..study.comparison import Comparison, folder_name

    if len(rule_sets) < 2:
        raise MalformedError("give two or more rule sets, as in: pyramid compare redeals=0 redeals=1")
    decks, base = studying.read_decks(decks_file, flags)
    variants = [_rules(text, base, flags) for text in rule_sets]
    for index, rules in enumerate(variants):
        if rules in variants[:index]:
            raise MalformedError(
                f"{rule_sets[variants.index(rules)]} and {rule_sets[index]} are the same rules"
            )
    names = studying.bot_names(bots)
    # Pairing needs every deal's row, and on disk they take no memory.
    with TemporaryDirectory() if out is None else nullcontext(str(out)) as parent:
        studies = []
        for rules in variants:
            plan = Plan.of(deals, rules, first=first, bots=names, budget=budget, engine=engine, decks=decks)
            folder = Path(parent, folder_name(rules))
            studies.append(studying.run_plan(plan, folder, workers, scheduler, rules_label(rules)))
        comparison = Comparison.of(studies, Path(parent))
    print(json.dumps(comparison.to_json()) if as_json else comparison)


def _rules(text: str, base: Rules, flags: RuleFlags) -> Rules:
    words = [word.strip() for word in text.split(",")]
    try:
        rules = base if "=" in words[0] else Rules.of(words.pop(0), **flags.switches)
        for word in words:
            name, _, value = word.partition("=")
            rules = Rules.of(rules, **{name.replace("-", "_"): _WORDS.get(value, value)})
    except MalformedError as error:
        raise MalformedError(f"in {text!r}: {error}. Switches look like redeals=1 or overlap=yes") from None
    return rules
