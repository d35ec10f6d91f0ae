"""Two studies of the same deals, set side by side deal by deal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..intervals import Interval, paired_difference
from ..solver.batch import VERDICTS
from .folder import Folder
from .rows import Rows, bot_columns, cut

_LOST, _WON, _UNDECIDED = map(VERDICTS.index, ("unwinnable", "winnable", "undecided"))


@dataclass(frozen=True)
class Difference:
    """How one player, the solver or a bot, fares in a study against a baseline."""

    outcomes: Counter[tuple[int, int]]
    """Deals by the verdict's code in the baseline and in the other study."""

    @property
    def deals(self) -> int:
        return self.outcomes.total()

    @property
    def gained(self) -> int:
        return self.outcomes[_LOST, _WON]

    @property
    def lost(self) -> int:
        return self.outcomes[_WON, _LOST]

    @property
    def change(self) -> float:
        return (self.gained - self.lost) / self.deals

    @property
    def interval(self) -> Interval:
        """With undecided deals counted against the change at one end, and for it at the other."""
        both_open = self.outcomes[_UNDECIDED, _UNDECIDED]
        may_gain = self.outcomes[_LOST, _UNDECIDED] + self.outcomes[_UNDECIDED, _WON] + both_open
        may_lose = self.outcomes[_WON, _UNDECIDED] + self.outcomes[_UNDECIDED, _LOST] + both_open
        low, _ = paired_difference(self.gained, self.lost + may_lose, self.deals)
        _, high = paired_difference(self.gained + may_gain, self.lost, self.deals)
        return low, high

    def to_json(self) -> dict[str, object]:
        return {
            "gained": self.gained,
            "lost": self.lost,
            "change": self.change,
            "interval": list(self.interval),
        }


def differences(baseline: Folder, other: Folder, deals: range) -> dict[str, Difference]:
    """For "solver" and each bot of both studies, over those of these deals that both hold, if any."""
    if baseline.manifest.settings.decks != other.manifest.settings.decks:
        return {}
    bots = [bot for bot in baseline.manifest.settings.bots if bot in other.manifest.settings.bots]
    columns = {"solver": "verdict"} | {bot: bot_columns(bot)[0] for bot in bots}
    found = {player: Difference(Counter()) for player in columns}
    for pair in _aligned(baseline.rows(deals), other.rows(deals)):
        for player, column in columns.items():
            before, after = (
                rows[column] if player == "solver" else np.where(rows[column], _WON, _LOST) for rows in pair
            )
            for cell, count in enumerate(np.bincount(before * len(VERDICTS) + after)):
                found[player].outcomes[divmod(cell, len(VERDICTS))] += int(count)
    return found if found["solver"].deals else {}


def _aligned(lefts: Iterator[Rows], rights: Iterator[Rows]) -> Iterator[tuple[Rows, Rows]]:
    """The rows that both have, although their parts are cut at different deals."""
    left, right = next(lefts, None), next(rights, None)
    while left and right:
        start, last = max(left["deal"][0], right["deal"][0]), min(left["deal"][-1], right["deal"][-1])
        if start <= last:
            yield cut(left, range(start, last + 1)), cut(right, range(start, last + 1))
        if left["deal"][-1] == last:
            left = next(lefts, None)
        else:
            right = next(rights, None)
