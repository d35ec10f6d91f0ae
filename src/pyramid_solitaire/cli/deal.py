"""`pyramid deal`."""

import json
import string
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

import typer

from .. import coach, game
from ..coach import Difficulty, random_number, read_date
from ..coach.puzzles import checked_number
from ..game import MalformedError, Rules
from ..notation import Reading, deal_id_in
from .display import show, show_table
from .options import AsJson, RuleFlags, whole_number, with_rule_flags


@with_rule_flags
def deal(
    flags: RuleFlags,
    deal_id: Annotated[
        str | None,
        typer.Argument(metavar="ID", help="Such as 1, pysol:617 or muzsor:42. A random deal if left out."),
    ] = None,
    count: Annotated[
        int,
        typer.Option(
            min=1,
            metavar="N",
            parser=whole_number,
            help="This many deals or puzzles, numbered on.",
        ),
    ] = 1,
    winnable: Annotated[
        bool, typer.Option("--winnable", help="Skip deals that the rules cannot win.")
    ] = False,
    difficulty: Annotated[
        Difficulty | None, typer.Option(help="Only winnable deals of this difficulty.")
    ] = None,
    daily: Annotated[
        str | None,
        typer.Option(metavar="DATE", help='The daily deal of a date such as 2027-01-31, or of "today".'),
    ] = None,
    puzzle: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", parser=whole_number, help="Puzzle N, in place of a deal."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show numbered deals or puzzles, in a form that `pyramid solve` reads."""
    if puzzle is not None:
        if deal_id is not None or daily is not None or winnable or difficulty or flags.rules() != Rules():
            raise MalformedError(
                "--puzzle names its own cards and rules, so it takes only --count and --json"
            )
        _show_puzzles(puzzle, count, as_json)
        return
    if daily is not None:
        if deal_id is not None or count != 1 or difficulty:
            raise MalformedError("--daily names one deal, so it takes no ID, --count or --difficulty")
        deal_id = coach.daily_deal(None if daily == "today" else read_date(daily)).id
    first = str(random_number()) if deal_id is None else deal_id_in(deal_id) or deal_id
    graded = winnable or difficulty is not None
    deals = _winnable_from(first, count, flags.rules(), difficulty) if graded else _deals_from(first, count)
    for index, dealt in enumerate(deals):
        rules = flags.rules(dealt.rules)
        if as_json:
            own_rules = {} if rules == dealt.rules else {"rules": rules.to_json()}
            level = {"difficulty": difficulty or coach.difficulty(dealt, rules)} if graded else {}
            print(json.dumps({"deal": dealt.id, "deck": dealt.deck, **own_rules, **level}))
        else:
            reading = Reading(dealt.start(rules), id=dealt.id)
            print(end="\n" * bool(index))
            show_table(reading)
            for line in reading.rules_lines():
                show(line)


def _show_puzzles(first: int, count: int, as_json: bool) -> None:
    for number in range(first, checked_number(first + count - 1) + 1):
        puzzle = coach.puzzle(number)
        if as_json:
            print(json.dumps(puzzle.to_json()))
        else:
            print(end="\n" * (number > first))
            show_table(Reading(puzzle.position, title=f"Puzzle {number} ({puzzle.level})"))


def _winnable_from(
    first: str, count: int, rules: Rules, difficulty: Difficulty | None
) -> Iterator[game.Deal]:
    number = str(game.deal(first).id)
    if not number.isdecimal():
        raise MalformedError(f"winnable deals are sought among our own numbers, not from {number}")
    found = coach.winnable_deals(rules, difficulty, first=int(number))
    return (game.Deal(each.deck, each.id) for each in islice(found, count))


def _deals_from(first: str, count: int) -> Iterator[game.Deal]:
    first = str(game.deal(first).id)
    prefix = first.rstrip(string.digits)
    number = int(first.removeprefix(prefix))
    game.deal(f"{prefix}{number + count - 1}")  # Refuses a list that runs off the end before printing any.
    return (game.deal(f"{prefix}{number + offset}") for offset in range(count))
