"""The one place where a failure becomes a line on standard error and an exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperGroup

from ..game import PyramidError
from ..output import printable

BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
CLOSED_PIPE = 141


def complain(message: object) -> None:
    """Never through Rich, which would read the user's brackets as markup."""
    print(printable(f"pyramid: {message}"), file=sys.stderr)


class ReportingGroup(TyperGroup):
    """Runs a command, which is free to let PyramidError, OSError and Ctrl-C pass."""

    def make_context(self, *arguments: Any, **options: Any) -> Any:  # noqa: ANN401
        with _reported():  # --help and --version print from here.
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: Any) -> Any:  # noqa: ANN401 (Typer keeps its context's base class private)
        with _reported():
            return super().invoke(ctx)


@contextmanager
def _reported() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            # A write that fails here is reported below; at exit it would be a traceback.
            print(end="", flush=True)
    except KeyboardInterrupt:
        complain("interrupted")
        raise typer.Exit(INTERRUPTED) from None
    except PyramidError as error:
        complain(error)
        raise typer.Exit(BAD_INPUT) from None
    except OSError as error:
        _abandon_output()
        if _is_closed_pipe(error):
            raise typer.Exit(CLOSED_PIPE) from None
        cause = error.strerror or str(error)
        complain(f"{error.filename}: {cause}" if error.filename else cause)
        raise typer.Exit(BAD_INPUT) from None


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad file name."""
    is_unnamed = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_unnamed and sys.platform == "win32")


def _abandon_output() -> None:
    """Drops output that cannot be written, which Python would try again as it exits."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
