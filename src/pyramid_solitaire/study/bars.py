"""The bars of a chart, for the report and for a site's page."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ..intervals import Interval, wilson_both_ways
from .results import Tally, percent


@dataclass(frozen=True)
class Bar:
    """A share with its interval. The page draws these in HTML, so that their labels wrap on a phone."""

    label: str
    count: int
    deals: int
    undecided: int = 0
    note: str = ""
    is_bot: bool = False
    ceiling: float | None = None
    decimals: int | None = None

    @classmethod
    def winnable(cls, label: str, verdicts: Counter[str], note: str = "") -> Bar:
        return cls(label, verdicts["winnable"], verdicts.total(), verdicts["undecided"], note)

    @property
    def share(self) -> float:
        return self.count / self.deals

    @property
    def interval(self) -> Interval:
        return wilson_both_ways(self.count, self.undecided, self.deals)

    @property
    def share_text(self) -> str:
        return self._percent(self.share)

    @property
    def interval_text(self) -> str:
        return " to ".join(map(self._percent, self.interval))

    def _percent(self, share: float) -> str:
        return percent(share, self.deals) if self.decimals is None else f"{share:.{self.decimals}%}"


def bars_by(feature: str, tally: Tally) -> list[Bar]:
    """The winnable share for each value. Rare values at either end are pooled until they say something."""
    groups = tally.by_value(feature)
    labels = {value: str(value) for value in groups}
    for end, sign in ((max, "≥"), (min, "≤")):
        while len(groups) > 2 and groups[end(groups)].total() < max(30, tally.deals / 1000):
            rare = groups.pop(end(groups))
            groups[end(groups)].update(rare)
            labels[end(groups)] = f"{sign} {end(groups)}"
    return [Bar.winnable(labels[value], group) for value, group in groups.items()]
