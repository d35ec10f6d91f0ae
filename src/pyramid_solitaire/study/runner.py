"""Runs a study: checks what is asked, has workers make the rows that its folder lacks, and adds them up."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass, replace
from numbers import Real
from pathlib import Path
from tempfile import TemporaryDirectory

from ..bots import roster
from ..bots.playing import Watchdog
from ..game import Deal, MalformedError, Rules
from ..game.cards import RANKS
from ..game.numbering import LAST_DEAL
from ..solver import Engine, read_collect
from .decks import Decks
from .results import Comparison, Study, Tally
from .settings import Settings, folder_name, whole_number

DEFAULT_DEALS = 4000
_MOST_WORKERS = 1024


def run_study(
    deals: int | Iterable[Deal | int | str] | Deal | os.PathLike[str] = DEFAULT_DEALS,
    rules: Rules | str | None = None,
    *,
    first: int = 1,
    bots: roster.GivenBots = ("greedy",),
    shortest: bool = False,
    best_score: bool = False,
    collect: str | Sequence[str] | None = None,
    difficulty: bool = False,
    budget: int | None = None,
    engine: Engine = "kernel",
    out: str | os.PathLike[str] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    bot_timeout: float | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Study:
    """Decides many deals and has bots play them. The result is the same whatever the workers.

    `deals` is how many numbered deals to study from `first` on, or deals of your own, or the Path of a file
    of them. A bot is a name ("greedy", "planner(samples=8)", "module:Class"), a class with a method
    ``move(self, view)``, an instance of one or a function that makes one; a dict gives them names of your
    own. `shortest`, `best_score`, `collect` (ranks) and `difficulty` record that result for each deal.

    With `out`, a row a deal is kept in that folder, and a later call resumes it or adds deals, bots or
    records. The work is done on all cores, on so many `workers`, or by the Dask `scheduler` at that address.
    `progress` is called with the deals done and their total.

    >>> run_study(4000, workers=1).winnable
    2682
    """
    for name, value, kind, wanted in (
        ("out", out, str | os.PathLike, "a folder's path"),
        ("scheduler", scheduler, str, "an address"),
        ("progress", progress or None, Callable, "a function of the deals done and their total"),
    ):
        if value is not None and not isinstance(value, kind):  # type: ignore[arg-type]
            raise MalformedError(f"{name} must be {wanted}, not {value!r}")
    count, decks = None, None
    if isinstance(deals, os.PathLike):
        with Path(deals).open("rb") as file:
            decks, rules = Decks.read(file, os.fspath(deals), rules, warnings.warn)
    elif isinstance(deals, str | bytes):
        raise MalformedError(f"deals must be a number, a list of deals or the Path of a file, not {deals!r}")
    elif isinstance(deals, range) and deals and deals.step == first == 1:
        first, count = deals.start, deals.stop - deals.start
    elif isinstance(deals, Deal | Iterable):
        decks = Decks.of([deals] if isinstance(deals, Deal) else deals)
    else:
        count = deals
    job = Job.of(
        count,
        decks,
        Rules.of("standard" if rules is None else rules),
        first=first,
        bots=bots,
        records=records_of(shortest, best_score, collect, difficulty),
        budget=budget,
        engine=engine,
        workers=workers,
        scheduler=scheduler,
        bot_timeout=bot_timeout,
        notify=warnings.warn,
    )
    return job.run(None if out is None else Path(out), progress or (lambda done, total: None))


def records_of(
    shortest: bool, best_score: bool, collect: str | Sequence[str] | None, difficulty: bool
) -> tuple[str, ...]:
    asked = {"shortest": shortest, "best_score": best_score}
    for rank in collect if isinstance(collect, list | tuple) else [] if collect is None else [collect]:
        if ":" in str(rank):
            raise MalformedError(f"a study finds the most of a rank, so collect takes no count: {rank!r}")
        asked[f"collect_{RANKS[read_collect(str(rank))[0] - 1]}"] = True
    return tuple(record for record, is_asked in (asked | {"difficulty": difficulty}).items() if is_asked)


@dataclass(frozen=True)
class Job:
    """A study that has been asked for and checked."""

    settings: Settings
    deals: range
    decks: Decks | None
    bots: dict[str, roster.GivenBot]
    workers: int | None
    scheduler: str | None
    bot_timeout: float | None
    notify: Callable[[str], None]
    """Hears of troubles that do not stop the study."""

    @classmethod
    def of(
        cls,
        count: int | None,
        decks: Decks | None,
        rules: Rules,
        *,
        first: int,
        bots: roster.GivenBots,
        records: tuple[str, ...],
        budget: int | None,
        engine: Engine,
        workers: int | None,
        scheduler: str | None,
        bot_timeout: float | None,
        notify: Callable[[str], None],
    ) -> Job:
        """Raises PyramidError for anything wrong, before there is work to lose."""
        first, last = whole_number("first", first), len(decks) if decks else LAST_DEAL
        if count is None:
            count = max(1, last - first + 1) if decks else DEFAULT_DEALS
        deals = range(first, first + whole_number("deals", count))
        if deals[-1] > last:
            raise MalformedError(
                f"there is no {'deck' if decks else 'deal'} {deals[-1]:,}; the last is {last:,}"
            )
        if workers is not None:
            if (workers := whole_number("workers", workers)) > _MOST_WORKERS:
                raise MalformedError(f"workers must be at most {_MOST_WORKERS}, not {workers}")
            if scheduler is not None:
                raise MalformedError("give workers or a scheduler, not both: a scheduler has its own workers")
        if bot_timeout is not None and not (isinstance(bot_timeout, Real) and bot_timeout > 0):
            raise MalformedError(f"the bot timeout must be a number of seconds above 0, not {bot_timeout!r}")
        named, sources = roster.by_name(bots), {}
        with Watchdog(lambda stall: notify(str(stall))) as watchdog:
            for name, bot in named.items():
                watchdog.begin(f"bot {name}, loading")
                if source := roster.checked_fingerprint(name, bot):
                    sources[name] = source
        settings = Settings(
            rules=rules,
            first=first,
            bots=tuple(named),
            budget=None if budget is None else whole_number("budget", budget),
            engine=engine,
            bot_sources=sources,
            decks=decks.digest() if decks else None,
            decks_file=decks.file_name if decks else None,
            decks_options=decks.options if decks else (),
            ids=decks.ids_digest() if decks else None,
            records=records,
        )
        return cls(
            settings, deals, decks, named, workers, scheduler, bot_timeout and float(bot_timeout), notify
        )

    def run(self, out: Path | None, progress: Callable[[int, int], object]) -> Study:
        from .folder import FolderWriter, locked
        from .rows import Batch
        from .workers import open_pool, run_batches

        def batch_of(deals: range) -> Batch:
            return Batch(
                settings=folder.settings if folder else self.settings,
                deals=deals,
                bots=self.bots,
                records=self.settings.records,
                decks=self.decks.numbered(deals) if self.decks else None,
                kept=folder.kept_rows(deals) if folder else {},
                keep_rows=folder is not None,
                bot_timeout=self.bot_timeout,
            )

        with ExitStack() as stack:
            folder, tally, work = None, Tally(), [self.deals]
            if out is not None:
                stack.enter_context(locked(out))
                folder = FolderWriter(out, self.settings, self.deals, self.notify)
                tally, work = folder.survey.tally, folder.work
            progress(tally.deals, len(self.deals))
            if work:
                pool = open_pool(self.workers, self.scheduler, self.notify, must_stop=bool(self.bot_timeout))
                for deals, finished in run_batches(
                    work, batch_of, stack.enter_context(closing(pool)), self.notify
                ):
                    if folder and finished.part:
                        folder.keep(deals, finished.part)
                    tally.add(finished.tally)
                    progress(tally.deals, len(self.deals))
            if folder:
                folder.finish()
        return Study(self.settings, tally)

    def compare(
        self, rule_sets: Sequence[Rules], out: Path | None, progress: Callable[[int, int], object]
    ) -> Comparison:
        """The same study under each of these rules, each in a folder of its own in `out`."""
        from .folder import Folder

        def overall(done: int, total: int) -> None:
            progress(len(studies) * total + done, len(rule_sets) * total)

        studies: list[Study] = []
        # Pairing needs every deal's row, and on disk they take no memory.
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) if out is None else nullcontext(str(out)) as parent
        ):
            paths = [Path(parent, folder_name(rules)) for rules in rule_sets]
            for rules, path in zip(rule_sets, paths, strict=True):
                studies.append(replace(self, settings=replace(self.settings, rules=rules)).run(path, overall))
            baseline, *others = map(Folder.open, paths)
            return Comparison(studies, [other.against(baseline, self.deals) for other in others])
