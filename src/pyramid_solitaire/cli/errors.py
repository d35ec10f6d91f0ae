"""The one place where a failure becomes a line on standard error and an exit status."""

import os
import sys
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

    def invoke(self, ctx: Any) -> Any:  # noqa: ANN401 (Typer keeps its context's base class private)
        try:
            try:
                return super().invoke(ctx)
            finally:
                # A write that fails here is reported below; at exit it would be a traceback.
                print(end="", flush=True)
        except BrokenPipeError:
            _abandon_output()
            raise typer.Exit(CLOSED_PIPE) from None
        except KeyboardInterrupt:
            complain("interrupted")
            raise typer.Exit(INTERRUPTED) from None
        except PyramidError as error:
            complain(error)
        except OSError as error:
            cause = error.strerror or str(error)
            complain(f"{error.filename}: {cause}" if error.filename else cause)
            _abandon_output()
        raise typer.Exit(BAD_INPUT)


def _abandon_output() -> None:
    """Drops output that cannot be written, which Python would try again as it exits."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
