"""The library's way to run a study."""

import warnings
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path

from ..bots import Bot
from ..game import Deal, Rules
from ..solver.solving import Engine
from .decks import Decks
from .plan import Plan
from .summary import Study


def run_study(
    deals: int | Iterable[Deal] = 4000,
    rules: Rules | str = "standard",
    *,
    first: int = 1,
    bots: Iterable[str | type[Bot]] = ("greedy",),
    budget: int | None = None,
    engine: Engine = "kernel",
    out: str | PathLike[str] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Study:
    """Decides many deals and has bots play them. The result is the same whatever the workers.

    `deals` is how many numbered deals to study from `first` on, or deals of your own. A bot is "random",
    "greedy", "planner", "module:Class" or a class with a method ``move(self, view)``. With `out`, a row a
    deal is kept in that folder, and the same call resumes or extends the study. The work is done on all
    cores, on so many `workers`, or by the Dask `scheduler` at that address. `progress` is called with the
    deals done and their total.

    >>> run_study(4000, workers=1).winnable
    2682
    """
    from .runner import run

    count, decks = (None, Decks.of(deals)) if isinstance(deals, Iterable) else (deals, None)
    listed = [bots] if isinstance(bots, str | type) else bots
    plan = Plan.of(
        count, Rules.of(rules), first=first, bots=listed, budget=budget, engine=engine, decks=decks
    )
    return run(
        plan,
        out=None if out is None else Path(out),
        workers=workers,
        scheduler=scheduler,
        progress=progress or (lambda done, total: None),
        notify=warnings.warn,
    )
