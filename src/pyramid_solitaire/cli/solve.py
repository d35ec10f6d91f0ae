"""`pyramid solve`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, cast

import typer

from ..game.cards import SUITS
from ..notation import Order, Reading
from ..notation.errors import counted
from ..solver import Answer, Engine, Objective, Solution, answer, read_collect
from ..wording import Text, counted_ranks, join
from .display import say, styled
from .options import AsJson, PyramidOrder, RuleFlags, StockOrder, whole_number, with_rule_flags
from .sources import After, DealFile, DealId, answer_each, readings, show_reading, show_steps

_OBJECTIVE = "Objective (any win, if none is given)"
_SEARCH = "Search"
_UNPROVED = " The budget ran out, so this is not proved best."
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
            help="Reach this score in the fewest moves.",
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
    and_win: Annotated[
        bool,
        typer.Option(
            "--and-win",
            help="With a score or cards to collect, take only lines that win. A COUNT above 4 implies it.",
            rich_help_panel=_OBJECTIVE,
        ),
    ] = False,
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
        if and_win:
            objective = objective | Objective(and_win=True)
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
    is_challenge = any(map(objective.get, ("best_score", "target", "collect"))) and not solution.start.is_won
    why = join(" ", result.reason.text) if result.reason else ""
    if solution.verdict == "undecided":
        why = f" The budget ran out after {solution.positions:,} positions."
    if is_challenge:
        colour = "yellow" if solution.remaining or not solution.optimal else "green"
        say(styled(_headline(solution, objective), f"bold {colour}"), _left_over(solution, objective))
        say(_about_the_board(solution, objective), why)
        for caveat in _caveats(reading, objective):
            say(caveat)
    else:
        word, colour = _VERDICTS[solution.verdict]
        say(styled(word, f"bold {colour}"), why, _about_the_win(solution, objective))
    show_steps(reading, solution.moves)
    if other := solution.alternative:
        print()
        heading = (
            "To win the board as well:" if solution.spoils else "To get more from this board, and lose it:"
        )
        say(
            styled(heading, "bold"),
            " this line ",
            _achievement(other, objective),
            ".",
            _left_over(other, objective),
        )
        show_steps(reading, other.moves)
    if not reading.suits and (solution.moves or result.reason):
        print()
        say(styled("Rows count from the apex, and cards from the left, gaps included.", "dim"))


def _about_the_win(line: Solution, objective: Objective) -> str:
    if line.start.is_won:
        return " The game is already won."
    if not line.moves:
        return ""
    which = "The shortest" if line.optimal else "This"
    unproved = _UNPROVED if objective.get("shortest") and not line.optimal else ""
    return (
        f" {which} win takes {counted(len(line.moves), 'move')} and scores {line.score:,} points.{unproved}"
    )


def _achievement(line: Solution, objective: Objective) -> Text:
    moves = f" in {counted(len(line.moves), 'move')}"
    if collect := objective.get("collect"):
        return join("removes ", counted_ranks(line.collected or 0, read_collect(collect)[0]), moves)
    return join(f"scores {line.score:,} points", moves)


def _headline(line: Solution, objective: Objective) -> str:
    """The answer to the challenge, which is not whether the board can be won."""
    moves, points = counted(len(line.moves), "move"), f"{line.score:,} points"
    collect = objective.get("collect")
    rank, count = read_collect(collect) if collect else (0, 0)
    if not line.optimal:
        return f"This line {_achievement(line, objective)}."
    if line.verdict == "winnable" and (objective.get("and_win") or count > len(SUITS)):
        which = (
            "The best win"
            if line.remaining or not (collect or objective.get("target"))
            else "The quickest such win"
        )
        return f"{which} {_achievement(line, objective)}."
    if collect:
        cards = counted_ranks(line.collected or 0, rank)
        if not line.collected:
            return f"This board gives {cards}."
        if line.remaining:
            return f"This board gives at most {cards}, which takes {moves}."
        return f"The quickest way to remove {cards} takes {moves}."
    if objective.get("target") and not line.remaining:
        return f"This line reaches the target, with {points} in {moves}."
    return f"The best score is {points}, here in {moves}."


def _left_over(line: Solution, objective: Objective) -> Text:
    unproved = "" if line.optimal else _UNPROVED
    if not line.remaining:
        return join(unproved)
    collect = objective.get("collect")
    rest = (
        counted_ranks(line.remaining, read_collect(collect)[0]) if collect else f"{line.remaining:,} points"
    )
    return join(" That leaves ", rest, " for later boards.", unproved)


def _about_the_board(line: Solution, objective: Objective) -> Text:
    if line.verdict != "winnable":
        return join(
            "The board itself is undecided."
            if line.verdict == "undecided"
            else "The board itself cannot be won."
        )
    other = line.alternative
    if line.spoils:
        offer = (
            join(" A line that wins ", _achievement(other, objective), "; it is the second below.")
            if other
            else ""
        )
        return join(styled("This line spoils a board that can be won.", "bold yellow"), offer)
    if not line.start.play(*line.moves).is_won:
        return join("The board can be won", ", after this line too." if line.optimal else ".")
    offer = (
        join(" A line that loses it ", _achievement(other, objective), "; it is the second below.")
        if other
        else ""
    )
    return join("This line wins the board.", offer)


def _caveats(reading: Reading, objective: Objective) -> Iterator[str]:
    collect = objective.get("collect")
    if game := reading.played:
        if collect:
            rank = read_collect(collect)[0]
            done = counted_ranks(sum(card.rank == rank for move in game.moves for card in move.cards), rank)
        else:
            done = join(f"{game.score:,} points")
        yield join("The moves of --after (", done, ") are not counted here: the challenge starts after them.")
    if not collect and reading.position.rules.scoring == "classic":
        yield "These are classic points. For a challenge in Microsoft's game, add --scoring microsoft."
