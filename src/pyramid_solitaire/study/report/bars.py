"""Shares with intervals, as bars. The page draws them in HTML, so their labels wrap on a phone."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...game.rules import switch_words
from ...intervals import Interval, wilson_both_ways
from .. import wording
from ..tally import Tally
from .sources import Source


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    deals: int
    undecided: int = 0
    note: str = ""
    is_bot: bool = False
    decimals: int | None = None

    @classmethod
    def winnable(cls, label: str, tally: Tally, note: str = "") -> Bar:
        return cls(label, tally.verdicts["winnable"], tally.deals, tally.verdicts["undecided"], note)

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
        return wording.percent(share, self.deals) if self.decimals is None else f"{share:.{self.decimals}%}"


def rules_bar(source: Source) -> Bar:
    undecided = source.tally.verdicts["undecided"]
    note = f"{switch_words(source.settings.rules)}; {_deals(source.tally.deals)}"
    return Bar.winnable(source.label, source.tally, f"{note}, {undecided:,} undecided" if undecided else note)


def bot_bars(source: Source) -> list[Bar]:
    """The best bot first."""
    tally, winnable = source.tally, source.tally.verdicts["winnable"]
    bars = []
    for bot in sorted(source.settings.bots, key=lambda bot: -tally.won[bot]):
        note = f"mean score {tally.points[bot] / tally.deals:,.0f}"
        if winnable and not tally.verdicts["undecided"]:
            note = f"wins {tally.won[bot] / winnable:.1%} of the winnable deals; {note}"
        bars.append(Bar(bot, tally.won[bot], tally.deals, note=note, is_bot=True))
    return bars


def feature_bars(tally: Tally, feature: str) -> list[Bar]:
    """A bar for each value. Rare values at either end are pooled until there are enough to say something."""
    groups = tally.by_value(feature)
    labels = {value: str(value) for value in groups}
    for end, sign in ((max, "≥"), (min, "≤")):
        while len(groups) > 2 and groups[end(groups)].deals < max(30, tally.deals / 1000):
            rare = groups.pop(end(groups))
            groups[end(groups)].add(rare)
            labels[end(groups)] = f"{sign} {end(groups)}"
    return [
        replace(Bar.winnable(labels[value], group, _deals(group.deals)), decimals=1)
        for value, group in groups.items()
    ]


def _deals(count: int) -> str:
    return "1 deal" if count == 1 else f"{count:,} deals"
