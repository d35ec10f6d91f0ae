"""Running totals, whose size does not grow with the number of deals."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from ..intervals import Interval, wilson_both_ways


@dataclass
class Tally:
    verdicts: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    """By bot, as is `points`."""
    points: Counter[str] = field(default_factory=Counter)
    spread: Counter[tuple[str, int, str]] = field(default_factory=Counter)
    """Deals by measure, value and verdict. A measure is a feature or `effort`, the bits in `positions`."""
    positions: int = 0
    hardest: tuple[int, int] = (0, 0)
    """The most positions that one deal took, and that deal; of equals, the last."""

    def add(self, other: Tally) -> None:
        self.verdicts.update(other.verdicts)
        self.won.update(other.won)
        self.points.update(other.points)
        self.spread.update(other.spread)
        self.positions += other.positions
        self.hardest = max(self.hardest, other.hardest)

    @property
    def deals(self) -> int:
        return self.verdicts.total()

    @property
    def interval(self) -> Interval:
        """For the share that is winnable."""
        return wilson_both_ways(self.verdicts["winnable"], self.verdicts["undecided"], self.deals)

    def by_value(self, measure: str) -> dict[int, Tally]:
        """The verdicts for each value that a measure takes, in rising order."""
        groups: dict[int, Tally] = {}
        for (name, value, verdict), count in sorted(self.spread.items()):
            if name == measure:
                groups.setdefault(value, Tally()).verdicts[verdict] = count
        return groups

    def without(self, feature: str) -> int:
        """How many deals have none of a feature."""
        return self.by_value(feature).get(0, Tally()).deals
