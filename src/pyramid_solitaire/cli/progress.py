"""A progress bar on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(noun: str) -> Iterator[Callable[..., None]]:
    """Gives a function of the count so far and, if it is known, the total. A terminal shows them as a bar."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done, total=None: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    def show(done: int, total: int | None = None) -> None:
        text = f"{done:,} of {total:,} {noun}" if total else f"{done:,} {noun}"
        bar.update(task, completed=done, total=total, description=text)
        bar.start()  # Not sooner, so that it does not draw over decks that are being typed.

    columns = BarColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task("", total=None)
    try:
        yield show
    finally:
        bar.stop()
