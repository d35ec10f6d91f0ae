"""`pyramid report`."""

from pathlib import Path
from typing import Annotated

import typer

from ..game import PyramidError
from .errors import complain


def report(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="DIR...", help="Folders made by study --out or compare --out."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
) -> None:
    """Write one self-contained HTML page about one or more studies."""
    from ..study.report import is_report, render

    if out.is_file() and out.stat().st_size and not is_report(out):
        raise PyramidError(f"{out} exists and is not a report; delete it, or choose another --out")
    out.write_text(render(folders, complain), encoding="utf-8")
    print(out)
