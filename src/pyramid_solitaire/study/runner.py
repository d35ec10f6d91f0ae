"""Runs a study: from what its folder lacks, through a pool, to its totals."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from ..game import MalformedError
from .batch import Batch
from .cluster import Cluster
from .dispatch import run_batches
from .folder import Survey
from .plan import Plan
from .pools import local_pool
from .settings import check_count
from .software import this_software
from .store import Store
from .summary import Study

_MOST_WORKERS = 1024


def run(
    plan: Plan,
    *,
    out: Path | None,
    workers: int | None,
    scheduler: str | None,
    progress: Callable[[int, int], object],
    notify: Callable[[str], None],
) -> Study:
    """`progress` hears how many deals are done, of how many, and `notify` of troubles that were overcome."""
    _check_workers(workers, scheduler)

    def batch_of(deals: range) -> Batch:
        return Batch(
            settings=plan.settings,
            deals=deals,
            bots=plan.bots,
            decks=plan.decks.numbered(deals) if plan.decks else None,
            keep_rows=out is not None,
            software=this_software(),
        )

    with ExitStack() as stack:
        store = None if out is None else stack.enter_context(Store.locked(out))
        survey = store.begin(plan.settings, plan.deals, notify) if store else Survey(missing=[plan.deals])
        tally = survey.tally
        progress(tally.deals, len(plan.deals))
        if survey.missing:
            pool = local_pool(workers) if scheduler is None else Cluster(scheduler, notify)
            stack.enter_context(closing(pool))
            for deals, finished in run_batches(survey.missing, batch_of, pool, notify):
                if store and finished.part:
                    store.keep(deals, finished.part)
                tally.add(finished.tally)
                progress(tally.deals, len(plan.deals))
    return Study(plan.settings, tally)


def _check_workers(workers: int | None, scheduler: str | None) -> None:
    if workers is None:
        return
    check_count("workers", workers)
    if workers > _MOST_WORKERS:
        raise MalformedError(f"workers must be at most {_MOST_WORKERS}, not {workers}")
    if scheduler is not None:
        raise MalformedError("give workers or a scheduler, not both: a scheduler has its own workers")
