"""What `study` and `compare` share: their options, and running a study with a progress bar."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from ..game import Deal, MalformedError, Rules
from ..notation import UnreadableError, read_deals
from ..solver.solving import Engine
from ..study import Study
from ..study.decks import Decks
from ..study.plan import Plan
from .errors import complain
from .options import RuleFlags

Deals = Annotated[
    int | None, typer.Option(metavar="N", help="How many deals: 4000, or all of --decks, unless given.")
]
First = Annotated[int, typer.Option(metavar="N", help="The number of the first deal.")]
DecksFile = Annotated[
    Path | None,
    typer.Option(
        "--decks", metavar="FILE", help="Study these deals, not numbered ones; - is standard input."
    ),
]
Bots = Annotated[
    str,
    typer.Option(metavar="NAMES", help="Comma-separated: random, greedy, planner, module:Class; or none."),
]
Budget = Annotated[
    int | None, typer.Option(metavar="POSITIONS", help="Leave a deal undecided after so many positions.")
]
EngineName = Annotated[Engine, typer.Option(help="The compiled solver, or the plain Python search.")]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Keep a row a deal here. The same command resumes or extends."),
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes: one a core unless given.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]


def bot_names(listed: str) -> list[str]:
    return [] if listed.strip() == "none" else [name.strip() for name in listed.split(",")]


def read_decks(path: Path | None, flags: RuleFlags) -> tuple[Decks | None, Rules]:
    """The decks, if a file was named, and the rules that the flags make of those that the decks bring."""
    if path is None:
        return None, flags.rules()
    rules: list[Rules] = []

    def deals() -> Iterator[Deal]:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            for reading in read_deals(file, flags.preset, unseen=False, **flags.switches):
                if isinstance(reading, UnreadableError):
                    raise MalformedError(f"{path}: {reading}")
                place = f"{path}: line {reading.line}"
                if reading.deck is None:
                    raise MalformedError(
                        f"{place}: this is a game in progress, and a study needs whole deals"
                    )
                rules[:] = rules or [reading.position.rules]
                if reading.position.rules != rules[0]:
                    raise MalformedError(f"{place}: this deal's rules are not the first deal's; give --rules")
                yield Deal(reading.deck)

    return Decks.of(deals(), path.name), rules[0]


def run_plan(
    plan: Plan, out: Path | None, workers: int | None, scheduler: str | None, title: str = ""
) -> Study:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    from ..study.runner import run

    console = Console(stderr=True)
    columns = (
        TextColumn("{task.description}"),
        BarColumn(),
        TextColumn("{task.completed:,} of {task.total:,}"),
    )
    bar = Progress(*columns, TimeRemainingColumn(), console=console, transient=True)
    task = bar.add_task(title or "deals", total=len(plan.deals))
    # What a user's bot prints must not mix with the results.
    with bar if console.is_terminal else nullcontext(), redirect_stdout(sys.stderr):
        return run(
            plan,
            out=out,
            workers=workers,
            scheduler=scheduler,
            progress=lambda done, _: bar.update(task, completed=done),
            notify=complain,
        )
