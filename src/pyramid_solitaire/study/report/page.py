"""Fills the report's template."""

from collections.abc import Callable, Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from .. import wording
from ..features import FEATURES
from ..pairing import differences
from . import bars
from .effort import effort_chart
from .sources import read_sources

_SIGNATURE = '<meta name="generator" content="pyramid-solitaire">'


def render(paths: Iterable[Path], notify: Callable[[str], None]) -> str:
    """The first study leads the page and is the baseline for the others."""
    sources = read_sources(paths, notify)
    lead, *others = sources
    changes = [
        (source, players["solver"])
        for source in others
        if source.settings.rules != lead.settings.rules
        and (players := differences(lead.folder, source.folder, source.folder.manifest.deals))
    ]
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["count"] = "{:,}".format
    templates.globals.update(bars=bars, wording=wording, effort_chart=effort_chart, features=FEATURES)
    return templates.get_template("report.html").render(sources=sources, lead=lead, changes=changes)


def is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE.encode() in file.read(1000)
