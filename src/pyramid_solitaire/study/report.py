"""One self-contained HTML page about some studies."""

from __future__ import annotations

import base64
import io
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import matplotlib as mpl
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, FuncFormatter, MaxNLocator, NullLocator

from ..bots import roster
from ..game.rules import stock_size, switch_words
from ..output import printable
from .bars import Bar, bars_by
from .folder import MANIFEST, Folder
from .results import Distribution, Tally, percent
from .rows import FEATURES, bot_columns
from .settings import LEVELS, Settings, StudyError, rules_label

_SIGNATURE = b'<meta name="generator" content="pyramid-solitaire">'
_MOST_BINS = 40
_LINES = {"winnable": ("#17694f", "-"), "unwinnable": ("#b4501e", "--"), "undecided": ("#5b6470", ":")}
_FILLS = {"winnable": "#63b193", "unwinnable": "#b4501e", "undecided": "#5b6470"}
_CHART_STYLE: dict[Any, object] = {
    "font.size": 9.5,
    "svg.hashsalt": "pyramid",  # The same studies then give the same bytes.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8a918f",
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e8e8e3",
    "legend.frameon": False,
}


def render(paths: Iterable[Path], notify: Callable[[str], None]) -> str:
    """The first study leads the page and is the baseline for the others."""
    studies = _read_studies(paths, notify)
    lead, *others = studies
    changes = [
        (study, players["solver"])
        for study in others
        if study.settings.rules != lead.settings.rules
        and (players := study.folder.against(lead.folder, study.folder.manifest.deals))
    ]
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(count="{:,}".format, deals=_deals, percent=percent, bot=_bot_label)
    return templates.get_template("report.html").render(studies=studies, lead=lead, changes=changes)


def is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE in file.read(1000)


def _read_studies(paths: Iterable[Path], notify: Callable[[str], None]) -> list[StudyFigures]:
    """A folder of studies, as a comparison leaves, stands for them all, with `standard` first."""
    folders = {}
    for path in paths:
        inside = [] if (path / MANIFEST).exists() else [each.parent for each in path.glob(f"*/{MANIFEST}")]
        for each in sorted(inside, key=lambda study: (study.name != "standard", study)) or [path]:
            folders[each.resolve()] = each
    studies = [StudyFigures.read(Folder.open(path), notify) for path in folders.values()]
    uses = Counter(study.label for study in studies)
    return [
        replace(study, label=f"{study.label} ({printable(path.name)})")
        if uses[study.label] > 1 and path.name != study.label
        else study
        for study, path in zip(studies, folders, strict=True)
    ]


@dataclass(frozen=True)
class StudyFigures:
    """What the page shows of one study."""

    folder: Folder
    tally: Tally
    label: str
    last_deals: dict[str, int]

    @classmethod
    def read(cls, folder: Folder, notify: Callable[[str], None]) -> StudyFigures:
        survey = folder.survey(folder.manifest.deals)
        if not survey.tally.deals:
            raise StudyError(f"{folder.path} has no sound rows yet; repeat its study's command")
        for part in survey.damaged:
            notify(f"{part.path} is damaged and was left out")
        study = cls(folder, survey.tally, rules_label(folder.manifest.settings.rules), survey.last_deals)
        if study.missing:
            notify(f"{folder.path} lacks {study.missing:,} deals; repeat its study's command to finish it")
        return study

    @property
    def settings(self) -> Settings:
        return self.folder.manifest.settings

    @property
    def missing(self) -> int:
        return self.folder.manifest.count - self.tally.deals

    @property
    def has_stock(self) -> bool:
        return stock_size(self.settings.rules) > 0

    @property
    def bots(self) -> list[str]:
        return [bot for bot in self.settings.bots if self.tally.played_by(bot).total()]

    @property
    def bots_from_python(self) -> list[str]:
        return [bot for bot in self.bots if not roster.is_loadable(bot)]

    def commands(self) -> list[str]:
        """One for the whole study, then one for each addition that covers only its first deals."""
        settings, total = self.settings, self.folder.manifest.count
        counts = {
            column: total if last == self.last_deals["deal"] else last - settings.first + 1
            for column, last in self.last_deals.items()
        }
        runs = {
            count: replace(
                settings,
                bots=tuple(bot for bot in settings.bots if counts.get(bot_columns(bot)[0]) == count),
                records=tuple(record for record in settings.records if counts.get(record) == count),
            )
            for count in sorted(set(counts.values()), reverse=True)
        }
        out = f"again/{self.folder.path.resolve().name}" if len(runs) > 1 else None
        return [run.command(count, out) for count, run in runs.items()]

    def rules_bar(self) -> Bar:
        undecided = self.tally.verdicts["undecided"]
        note = f"{switch_words(self.settings.rules)}; {_deals(self.tally.deals)}"
        return Bar.winnable(
            self.label, self.tally.verdicts, f"{note}, {undecided:,} undecided" if undecided else note
        )

    def solver_bar(self) -> Bar:
        return Bar.winnable("solver", self.tally.verdicts, "knows every card")

    def bot_bars(self) -> list[Bar]:
        """The best bot first, each against the solver on the deals that it played."""
        bars = []
        for bot in self.bots:
            solver, won = Bar.winnable("", self.tally.played_by(bot)), self.tally.won_by(bot)
            notes = [f"mean score {self.tally.points[bot] / solver.deals:,.0f}"]
            if solver.count and not solver.undecided:
                notes.insert(0, f"wins {won / solver.count:.1%} of the winnable deals")
            if solver.deals < self.tally.deals:
                notes.append(f"played only {_deals(solver.deals)}")
            ceiling = None if solver.undecided else solver.share
            bars.append(
                Bar(_bot_label(bot), won, solver.deals, 0, "; ".join(notes), is_bot=True, ceiling=ceiling)
            )
        return sorted(bars, key=lambda bar: -bar.share)

    def feature_bars(self) -> dict[str, list[Bar]]:
        """By title, a bar for each value."""
        return {
            title: [replace(bar, note=_deals(bar.deals), decimals=1) for bar in bars]
            for feature, title in FEATURES.items()
            if (bars := bars_by(feature, self.tally))
        }

    @property
    def distributions(self) -> list[Distribution]:
        return [each for each in self.tally.distributions(self.settings.records) if each.counts]

    def level_bars(self, levels: Distribution) -> list[Bar]:
        counts = {level: levels.counts.get(index, 0) for index, level in enumerate(LEVELS)}
        return [Bar(level, n, levels.deals, note=_deals(n), decimals=1) for level, n in counts.items()]

    def histogram(self, distribution: Distribution) -> str:
        groups = self.tally.by_value(distribution.column)
        least, most = min(groups), max(groups)
        # Scores go up in steps, and a bin that held more steps than its neighbour would look like a peak.
        step = math.gcd(*(value - least for value in groups)) or 1
        width = step * ((most - least) // (step * _MOST_BINS) + 1)
        starts = range(least, most + 1, width)

        def draw(axes: Axes) -> None:
            below = [0.0] * len(starts)
            for verdict, colour in _FILLS.items():
                shares = [0.0] * len(starts)
                for value, group in groups.items():
                    shares[(value - least) // width] += group[verdict] / distribution.deals
                if any(shares):
                    middles = [start + (width - step) / 2 for start in starts]
                    axes.bar(middles, shares, 0.85 * width, below, color=colour, label=verdict)
                    below = [low + share for low, share in zip(below, shares, strict=True)]
            axes.set(ylabel="share of deals", ylim=(0, 1.05 * max(below)))
            axes.set(xlim=(least - 0.6 * width, most + 0.9 * width))
            axes.xaxis.set(major_locator=MaxNLocator(7, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
            axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
            axes.locator_params("y", nbins=5, steps=[1, 2, 5, 10])
            axes.grid(visible=False, axis="x")

        return _chart(draw, height=2.4)

    def effort_chart(self) -> str:
        """The share of all deals that took at least so many positions, by verdict."""
        groups, deals = self.tally.by_value("effort"), self.tally.deals

        def draw(axes: Axes) -> None:
            axes.set(xscale="log", yscale="log", xlim=(1, max(10, 2 ** max(groups))), ylim=(0.5 / deals, 1))
            for verdict, (colour, dashes) in _LINES.items():
                tail = {
                    2 ** (least - 1): count / deals
                    for least in range(1, max(groups) + 1)
                    if (count := sum(group[verdict] for bits, group in groups.items() if bits >= least))
                }
                if tail:
                    axes.plot(
                        list(tail), list(tail.values()), dashes, color=colour, marker=".", label=verdict
                    )
            axes.set(xlabel="positions searched, at least", ylabel="share of all deals")
            axes.xaxis.set(major_formatter=EngFormatter(sep=""), minor_locator=NullLocator())
            axes.yaxis.set(major_formatter=FuncFormatter(_one_in), minor_locator=NullLocator())

        return _chart(draw, height=3.1)


def _chart(draw: Callable[[Axes], None], height: float) -> str:
    """A data URL."""
    drawing = io.BytesIO()
    with mpl.rc_context(_CHART_STYLE):
        figure = Figure(figsize=(4.3, height), layout="constrained")
        draw(axes := figure.subplots())
        if axes.has_data():
            axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=3, borderpad=0, columnspacing=1)
        figure.savefig(drawing, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(drawing.getvalue()).decode()}"


def _one_in(share: float, _: int) -> str:
    return "all" if share >= 1 else f"1 in {EngFormatter(sep='')(round(1 / share))}"


def _bot_label(name: str) -> str:
    """With spaces, at which a phone can break the line."""
    return re.sub(r"(?<=,)(?=\w+=)|(?<=\w)(?=\(\w+=)", " ", printable(name))


def _deals(count: int) -> str:
    return "1 deal" if count == 1 else f"{count:,} deals"
