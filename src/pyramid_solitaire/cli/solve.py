"""`pyramid solve`."""

import json
from typing import Annotated

import typer

from ..game import PyramidError
from ..solver.answer import Objective, answer
from ..solver.solving import Engine
from .answer_text import answer_text
from .errors import BAD_INPUT, complain
from .options import AsJson, RuleFlags, with_rule_flags
from .sources import After, DealFile, DealId, readings

_OBJECTIVE = "Objective (any win, if none is given)"
_SEARCH = "Search"


@with_rule_flags
def solve(
    flags: RuleFlags,
    file: DealFile = None,
    deal_id: DealId = None,
    after: After = "",
    as_json: AsJson = False,
    shortest: Annotated[
        bool, typer.Option("--shortest", help="Win in the fewest moves.", rich_help_panel=_OBJECTIVE)
    ] = False,
    best_score: Annotated[
        bool,
        typer.Option("--best-score", help="Score the most, won or not.", rich_help_panel=_OBJECTIVE),
    ] = False,
    target: Annotated[
        int | None,
        typer.Option(metavar="POINTS", help="Stop on reaching this score.", rich_help_panel=_OBJECTIVE),
    ] = None,
    collect: Annotated[
        str | None,
        typer.Option(
            metavar="RANK[:COUNT]",
            help="Remove four of a rank, or COUNT, in the fewest moves: A, or Q:3.",
            rich_help_panel=_OBJECTIVE,
        ),
    ] = None,
    budget: Annotated[
        int | None,
        typer.Option(metavar="POSITIONS", help="Give up after this many.", rich_help_panel=_SEARCH),
    ] = None,
    engine: Annotated[
        Engine, typer.Option(help="The reference is a slow, plain search.", rich_help_panel=_SEARCH)
    ] = "kernel",
) -> None:
    """Find how to win a deal or a game in progress, or why it cannot be won.

    Type the pyramid's rows and then the stock. Suits are optional.
    For a game in progress, write -- for each card that is gone,
    and add the lines "stock:", "waste:" (top cards first) and "redeals left:".
    """
    objective = Objective(shortest=shortest, best_score=best_score, target=target, collect=collect)
    answered = faulty = 0
    for reading in readings(file, deal_id, after, flags):
        if isinstance(reading, PyramidError):
            complain(reading)
            faulty += 1
            continue
        result = answer(reading, objective, budget, engine)
        text = (
            json.dumps(result.to_json())
            if as_json
            else "\n" * bool(answered) + answer_text(result, objective)
        )
        print(text, flush=True)
        answered += 1
    if faulty:
        raise typer.Exit(BAD_INPUT)
