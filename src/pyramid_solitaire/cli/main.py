"""The `pyramid` command. Every command is imported here, so each imports heavy libraries only when run."""

import io
import sys
from typing import Annotated

import typer

from .advise import advise
from .compare import compare
from .deal import deal
from .errors import ReportingGroup
from .play import play
from .quick_start import QuickCommand
from .report import report
from .site import site
from .solve import solve
from .study import study

app = typer.Typer(
    cls=ReportingGroup,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.command()(play)
app.command(cls=QuickCommand)(solve)
app.command()(advise)
app.command(cls=QuickCommand)(deal)
app.command()(study)
app.command()(compare)
app.command()(report)
app.command()(site)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"pyramid {version('pyramid-solitaire')}")
        raise typer.Exit


@app.callback()
def _pyramid(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Pyramid Solitaire: play it in a browser, solve any deal, study how many can be won."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Messages quote the user's text, which a console that is not UTF-8 may be unable to show.
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="pyramid")
