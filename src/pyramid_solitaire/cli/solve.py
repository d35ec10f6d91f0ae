"""`pyramid solve`."""

import json
from typing import Annotated

import typer

from ..notation import Reading
from ..solver.answer import Objective, answer
from ..solver.solving import Engine
from .answer_text import answer_text
from .answering import answer_each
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

    def written(reading: Reading) -> str:
        result = answer(reading, objective, budget, engine)
        return json.dumps(result.to_json()) if as_json else answer_text(result, objective)

    answer_each(readings(file, deal_id, after, flags), written, spaced=not as_json)
