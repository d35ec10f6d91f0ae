"""The `pyramid` command. Every command is imported here, so each imports heavy libraries only when run."""

import io
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from .advise import advise
from .deal import deal
from .errors import ReportingGroup
from .play import play
from .read import read
from .site import site
from .solve import solve
from .study import compare, report, study


class _Command(TyperCommand):
    """Has help in which a flag is not followed by ``<bool>``, as if it took a value."""

    def get_params(self, ctx: Any) -> list[Any]:  # noqa: ANN401 (Typer keeps its context's base class private)
        return _with_bare_flags(super().get_params(ctx))


class _Group(ReportingGroup):
    def get_params(self, ctx: Any) -> list[Any]:  # noqa: ANN401
        return _with_bare_flags(super().get_params(ctx))


def _with_bare_flags(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


app = typer.Typer(
    cls=_Group,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (play, solve, advise, read, deal, study, compare, report, site):
    app.command(cls=_Command)(command)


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
