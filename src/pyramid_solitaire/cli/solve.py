"""`pyramid solve`."""

import json
from dataclasses import replace
from typing import Annotated, cast

import typer

from ..game.cards import rank_name
from ..notation import Order, Reading
from ..notation.errors import counted
from ..solver import Solution, wording
from ..solver.answer import Answer, Objective, answer
from ..solver.objectives import read_collect
from ..solver.solving import Engine
from ..wording import join
from .display import say, styled
from .options import AsJson, PyramidOrder, RuleFlags, StockOrder, whole_number, with_rule_flags
from .sources import After, DealFile, DealId, answer_each, readings, show_reading, show_steps

_OBJECTIVE = "Objective (any win, if none is given)"
_SEARCH = "Search"
_VERDICTS = {
    "winnable": ("Winnable.", "green"),
    "unwinnable": ("Unwinnable.", "red"),
    "undecided": ("Undecided.", "yellow"),
}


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
        typer.Option(
            metavar="POINTS",
            parser=whole_number,
            help="Stop on reaching this score.",
            rich_help_panel=_OBJECTIVE,
        ),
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
        typer.Option(
            metavar="POSITIONS", parser=whole_number, help="Give up after this many.", rich_help_panel=_SEARCH
        ),
    ] = None,
    engine: Annotated[
        Engine, typer.Option(help="The reference is a slow, plain search.", rich_help_panel=_SEARCH)
    ] = "kernel",
    stock_order: StockOrder = "top-first",
    pyramid_order: PyramidOrder = "apex-first",
) -> None:
    """Find how to win a deal or a game in progress, or why it cannot be won.

    Type the pyramid's rows and then the stock. Suits are optional.
    For a game in progress, write -- for each card that is gone,
    and add the lines "stock:", "waste:" (top cards first) and "redeals left:".
    """
    asked = Objective(shortest=shortest, best_score=best_score, target=target, collect=collect)
    has_objective = shortest or best_score or target is not None or collect is not None

    def answer_one(reading: Reading) -> None:
        objective = asked if has_objective else cast(Objective, dict(reading.objective))
        if has_objective and reading.objective:
            reading = replace(reading, notes=(*reading.notes, "The options replace the link's objective."))
        result = answer(reading, objective, budget, engine)
        if as_json:
            print(json.dumps(result.to_json()))
        else:
            _show_answer(result, objective)

    order = Order(stock_order, pyramid_order)
    answer_each(readings(file, deal_id, after, flags, order), answer_one, spaced=not as_json)


def _show_answer(result: Answer, objective: Objective) -> None:
    reading, solution = result.reading, result.solution
    show_reading(reading)
    word, colour = _VERDICTS[solution.verdict]
    remarks = [result.reason.text] if result.reason else []
    if solution.verdict == "undecided":
        remarks.append(f"The budget ran out after {solution.positions:,} positions.")
    remarks.append(
        "The game is already won." if solution.start.is_won else _about_the_line(solution, objective)
    )
    say(styled(word, f"bold {colour}"), *(join(" ", remark) for remark in remarks if remark))
    show_steps(reading, solution.moves)
    if not reading.suits and (solution.moves or result.reason):
        print()
        say(styled("Rows count from the apex, and cards from the left, gaps included.", "dim"))


def _about_the_line(solution: Solution, objective: Objective) -> str:
    moves, points = counted(len(solution.moves), "move"), f"{solution.score:,} points"
    target, collect = objective.get("target"), objective.get("collect")
    unproved = "The budget ran out, so this is not proved best."
    if collect is not None:
        rank, wanted = read_collect(collect)
        cards = wording.in_words(solution.collected or 0, rank_name(rank))
        if not solution.optimal:
            return f"This line removes {cards} in {moves}. {unproved}"
        if not solution.collected:
            return f"No {rank_name(rank)} can be removed."
        most = "" if solution.collected == wanted else f"No more than {cards} can be removed. "
        return f"{most}The quickest way to remove {cards} takes {moves}."
    if target is not None and solution.score >= target:
        return f"This line reaches the target, with {points} in {moves}."
    if target is not None or objective.get("best_score"):
        if not solution.optimal:
            return f"This line scores {points} in {moves}. {unproved}"
        out_of_reach = "" if target is None else "The target is out of reach. "
        return f"{out_of_reach}The best score is {points}, here in {moves}."
    if not solution.moves:
        return ""
    if solution.optimal:
        return f"The shortest win takes {moves} and scores {points}."
    return f"This win takes {moves} and scores {points}." + (
        f" {unproved}" if objective.get("shortest") else ""
    )
