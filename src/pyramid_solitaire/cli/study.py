"""`pyramid study`, `pyramid compare` and `pyramid report`."""

import functools
import inspect
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, TextIO

import typer

from ..game import MalformedError, PyramidError, Rules
from ..notation import Order
from ..notation.links import read_rules
from ..output import printable, write_whole
from ..solver import Engine
from ..study.decks import Decks
from ..study.runner import DEFAULT_DEALS, Job, records_of
from .errors import complain
from .options import AsJson, PyramidOrder, RuleFlags, StockOrder, whole_number, with_rule_flags
from .progress import progress_bar


def _number(help: str, metavar: str = "N") -> object:
    return typer.Option(metavar=metavar, help=help, parser=whole_number)


def _record(name: str, help: str, metavar: str | None = None) -> object:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Also record, for each deal")


@dataclass(frozen=True)
class _Options:
    """What `study` and `compare` share."""

    deals: Annotated[int | None, _number(f"How many deals: {DEFAULT_DEALS}, or all of --decks.")] = None
    first: Annotated[int, _number("The number of the first deal.")] = 1
    decks: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Study these deals, not numbered ones; - is standard input."),
    ] = None
    bots: Annotated[
        str,
        typer.Option(
            metavar="NAMES",
            help="Comma-separated: random, greedy, planner, module:Class; or none. "
            'Parameters go in brackets: "planner(samples=8)".',
        ),
    ] = "greedy"
    bot_timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop if a bot takes this long over one game.")
    ] = None
    budget: Annotated[int | None, _number("Leave a deal undecided after so many positions.", "POSITIONS")] = (
        None
    )
    engine: Annotated[Engine, typer.Option(help="The compiled solver, or the plain Python search.")] = (
        "kernel"
    )
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Keep a row a deal here. Run again to resume, or to add deals or bots."
        ),
    ] = None
    workers: Annotated[int | None, _number("How many processes: one a core unless given.")] = None
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = (
        None
    )
    as_json: AsJson = False
    shortest: Annotated[bool, _record("--shortest", "The length of the shortest win.")] = False
    best_score: Annotated[bool, _record("--best-score", "The best score, and its moves.")] = False
    collect: Annotated[
        list[str] | None,
        _record("--collect", "The most of a rank that can go, and its moves. Repeatable.", "RANK"),
    ] = None
    difficulty: Annotated[bool, _record("--difficulty", "Easy, medium or hard.")] = False
    stock_order: StockOrder = "top-first"
    pyramid_order: PyramidOrder = "apex-first"


def _with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the rule options and the shared ones, as its first two parameters."""
    shared = inspect.signature(_Options).parameters
    flags, _, *own = inspect.signature(command).parameters.values()

    @functools.wraps(command)
    def wrapper(flags: RuleFlags, **values: Any) -> None:  # noqa: ANN401
        command(flags, _Options(**{name: values.pop(name) for name in shared}), **values)

    wrapper.__dict__["__signature__"] = inspect.Signature([flags, *own, *shared.values()])
    return with_rule_flags(wrapper)


@_with_options
def study(flags: RuleFlags, options: _Options) -> None:
    """Measure how many deals can be won, and how many the bots win."""
    with _results_apart() as results:
        job = _job(options, *_decks(options, flags))
        with progress_bar("deals") as progress:
            found = job.run(options.out, progress)
        print(json.dumps(found.to_json()) if options.as_json else found, file=results)


@_with_options
def compare(
    flags: RuleFlags,
    options: _Options,
    rule_sets: Annotated[
        list[str],
        typer.Argument(
            metavar="RULES",
            help="Two or more, each a preset, switches or both: strict, redeals=1, pysol,stock-top=no. "
            "The first is the baseline. The rule options apply to all.",
        ),
    ],
) -> None:
    """Study the same deals under several rules, and say what each change is worth."""
    if len(rule_sets) < 2:
        raise MalformedError("give two or more rule sets, as in: pyramid compare redeals=0 redeals=1")
    with _results_apart() as results:
        decks, base = _decks(options, flags)
        named: dict[Rules, str] = {}
        for text in rule_sets:
            if (rules := _rule_set(text, base, flags)) in named:
                raise MalformedError(f"{named[rules]} and {text} are the same rules")
            named[rules] = text
        job = _job(options, decks, base)
        with progress_bar("deals") as progress:
            found = job.compare(list(named), options.out, progress)
        print(json.dumps(found.to_json()) if options.as_json else found, file=results)


def report(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR", help="Folders made by study --out or compare --out.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
) -> None:
    """Write one self-contained HTML page about one or more studies."""
    from ..study.report import is_report, render

    if out.is_file() and out.stat().st_size and not is_report(out):
        raise PyramidError(f"{out} exists and is not a report; delete it, or choose another --out")
    write_whole(out, render(folders, complain).encode())
    print(printable(out))


def _job(options: _Options, decks: Decks | None, rules: Rules) -> Job:
    return Job.of(
        options.deals,
        decks,
        rules,
        first=options.first,
        bots=options.bots,
        records=records_of(options.shortest, options.best_score, options.collect, options.difficulty),
        budget=options.budget,
        engine=options.engine,
        workers=options.workers,
        scheduler=options.scheduler,
        bot_timeout=options.bot_timeout,
        notify=complain,
    )


def _decks(options: _Options, flags: RuleFlags) -> tuple[Decks | None, Rules]:
    """The decks, if a file was named, and the rules that the flags make of those that the decks bring."""
    path = options.decks
    if path is None:
        return None, flags.rules()
    if (is_piped := str(path) == "-") and sys.stdin is None:
        raise MalformedError("standard input is closed; give --decks a file")
    with (
        nullcontext(sys.stdin.buffer) if is_piped else path.open("rb") as file,
        progress_bar("decks read") as progress,
    ):
        order = Order(options.stock_order, options.pyramid_order)
        decks, rules = Decks.read(
            file, str(path), flags.preset, complain, progress, order=order, **flags.switches
        )
    given = (f"--{part}-order={way}" for part, way in order._asdict().items() if way not in Order())
    return replace(decks, options=tuple(given)), rules


def _rule_set(text: str, base: Rules, flags: RuleFlags) -> Rules:
    words = [word.strip() for word in text.split(",")]
    try:
        rules = base if "=" in words[0] else Rules.of(words.pop(0), **flags.switches)
        for word in words:
            name, _, value = word.partition("=")
            value = {"yes": "true", "no": "false"}.get(value.lower(), value)
            rules = read_rules(None, {name.replace("-", "_"): value}, rules)
    except MalformedError as error:
        raise MalformedError(f"in {text!r}: {error}. Switches look like redeals=1 or overlap=yes") from None
    return rules


@contextmanager
def _results_apart() -> Iterator[TextIO]:
    """Gives standard output, and sends to standard error all else that would go there: a bot's chatter."""
    stdout = sys.stdout
    is_real = stdout and sys.stderr and stdout is sys.__stdout__
    with redirect_stdout(sys.stderr):
        if not is_real:
            yield stdout
            return
        # The descriptor is never put back, since compiled code and exit handlers write as the process ends.
        with os.fdopen(os.dup(1), "w", encoding=stdout.encoding, errors=stdout.errors) as results:
            os.dup2(2, 1)
            yield results
