"""A run of consecutive deals' results, as columns."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..solver.batch import VERDICTS
from .features import FEATURES
from .tally import Tally

Rows = dict[str, NDArray[Any]]
"""Columns by name. A verdict is held as its index in VERDICTS."""


def bot_columns(bot: str) -> tuple[str, str]:
    return f"{bot}_won", f"{bot}_score"


def cut(rows: Rows, deals: range) -> Rows:
    """Those of the rows that are of these deals."""
    first = int(rows["deal"][0])
    return {name: column[max(0, deals.start - first) : deals.stop - first] for name, column in rows.items()}


def tally_of(rows: Rows, bots: Iterable[str]) -> Tally:
    verdicts, positions = rows["verdict"], rows["positions"]
    most = positions.max()
    tally = Tally(
        verdicts=Counter({VERDICTS[code]: int(count) for code, count in enumerate(np.bincount(verdicts))}),
        positions=int(positions.sum()),
        hardest=(int(most), int(rows["deal"][positions == most][-1])),
    )
    for bot in bots:
        tally.won[bot], tally.points[bot] = (int(rows[column].sum()) for column in bot_columns(bot))
    measures = {name: rows[name] for name in FEATURES} | {"effort": np.frexp(positions)[1]}
    for name, values in measures.items():
        counts = np.bincount(values.astype(np.intp) * len(VERDICTS) + verdicts)
        for cell in np.flatnonzero(counts).tolist():
            value, code = divmod(cell, len(VERDICTS))
            tally.spread[name, value, VERDICTS[code]] = int(counts[cell])
    return tally
