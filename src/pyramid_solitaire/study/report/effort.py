"""The chart of search effort."""

import base64
import io
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, FuncFormatter, NullLocator

from ..tally import Tally

_LINES = {"winnable": ("#17694f", "-"), "unwinnable": ("#b4501e", "--"), "undecided": ("#5b6470", ":")}
_STYLE: dict[Any, object] = {
    "font.size": 9.5,
    "svg.hashsalt": "pyramid",  # The same studies then give the same bytes.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8a918f",
    "axes.grid": True,
    "grid.color": "#e8e8e3",
    "legend.frameon": False,
}


def effort_chart(tally: Tally) -> str:
    """A data URL for the share of all deals that took at least so many positions, by verdict."""
    groups = tally.by_value("effort")
    with mpl.rc_context(_STYLE):
        figure = Figure(figsize=(4.3, 3.1), layout="constrained")
        axes = figure.subplots()
        axes.set(xscale="log", yscale="log", xlim=(1, max(10, 2 ** max(groups))), ylim=(0.5 / tally.deals, 1))
        for verdict, (colour, dashes) in _LINES.items():
            tail = {
                2 ** (least - 1): count / tally.deals
                for least in range(1, max(groups) + 1)
                if (count := sum(group.verdicts[verdict] for bits, group in groups.items() if bits >= least))
            }
            if tail:
                axes.plot(list(tail), list(tail.values()), dashes, color=colour, marker=".", label=verdict)
        axes.set(xlabel="positions searched, at least", ylabel="share of all deals")
        axes.xaxis.set(major_formatter=EngFormatter(sep=""), minor_locator=NullLocator())
        axes.yaxis.set(major_formatter=FuncFormatter(_one_in), minor_locator=NullLocator())
        if axes.lines:
            axes.legend(loc="lower left")
        drawing = io.BytesIO()
        figure.savefig(drawing, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(drawing.getvalue()).decode()}"


def _one_in(share: float, _: int) -> str:
    return "all" if share >= 1 else f"1 in {EngFormatter(sep='')(round(1 / share))}"
