"""Answering a stream of deals, some of which may be faulty."""

from collections.abc import Callable, Iterable

import typer

from ..game import PyramidError
from ..notation import Reading
from .errors import BAD_INPUT, complain


def answer_each(
    readings: Iterable[Reading | PyramidError], answer: Callable[[Reading], str], *, spaced: bool
) -> None:
    """Prints each answer as soon as it is ready. A faulty deal is reported, and sets the exit status."""
    answered = faulty = 0
    for reading in readings:
        if isinstance(reading, PyramidError):
            complain(reading)
            faulty += 1
        else:
            print("\n" * (spaced and answered > 0) + answer(reading), flush=True)
            answered += 1
    if faulty:
        raise typer.Exit(BAD_INPUT)
