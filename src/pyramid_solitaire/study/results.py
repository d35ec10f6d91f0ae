"""What studies found: running totals, a study's summary, and a comparison of rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from ..game import Rules
from ..game.rules import switch_words
from ..intervals import Interval, paired_difference, wilson, wilson_both_ways
from ..output import printable
from ..pickles import pickled
from .settings import LEVELS, RECORDS, Settings, rules_label

_WON, _LOST, _OPEN = _VERDICTS = ("winnable", "unwinnable", "undecided")


@pickled
@dataclass(frozen=True)
class Difference:
    """How a player, the solver or a bot, fares against a baseline on the same deals."""

    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Deals by the baseline's verdict and the player's. A bot's win is "winnable"."""

    def reversed(self) -> Difference:
        return Difference(Counter({(after, before): n for (before, after), n in self.outcomes.items()}))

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
        both_open = self.outcomes[_OPEN, _OPEN]
        may_gain = self.outcomes[_LOST, _OPEN] + self.outcomes[_OPEN, _WON] + both_open
        may_lose = self.outcomes[_WON, _OPEN] + self.outcomes[_OPEN, _LOST] + both_open
        low, _ = paired_difference(self.gained, self.lost + may_lose, self.deals)
        _, high = paired_difference(self.gained + may_gain, self.lost, self.deals)
        return low, high

    def to_json(self) -> dict[str, object]:
        interval = list(self.interval)
        return {"gained": self.gained, "lost": self.lost, "change": self.change, "interval": interval}

    def cells(self) -> list[str]:
        """Gained, lost, and the change and its interval in percentage points."""
        change, low, high = (f"{100 * x:+z.{_decimals(self.deals)}f}" for x in (self.change, *self.interval))
        return [f"{self.gained:,}", f"{self.lost:,}", change, f"{low} to {high}"]


class Distribution(NamedTuple):
    """The values in one column of a record."""

    column: str
    title: str
    counts: dict[int, int]
    """Deals by value, in rising order."""

    @property
    def deals(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return sum(value * count for value, count in self.counts.items()) / self.deals

    def quantile(self, share: float) -> int:
        """The least value that this share of the deals do not exceed."""
        reached = zip(self.counts, accumulate(self.counts.values()), strict=True)
        return next(value for value, deals in reached if deals >= share * self.deals)


@pickled
@dataclass
class Tally:
    """Running totals, whose size does not grow with the number of deals."""

    verdicts: Counter[str] = field(default_factory=Counter)
    pairs: dict[tuple[str, str], Difference] = field(default_factory=dict)
    """By baseline and player: "solver" and each bot, and each two bots one way round."""
    points: Counter[str] = field(default_factory=Counter)
    """By bot."""
    spread: Counter[tuple[str, int, str]] = field(default_factory=Counter)
    """Deals by measure, value and verdict. A measure is a column, or `effort`, the bits in `positions`."""
    positions: int = 0
    hardest: tuple[int, int] = (0, 0)
    """The most positions that one deal took, and that deal; of equals, the last."""

    def add(self, other: Tally) -> None:
        self.verdicts.update(other.verdicts)
        for players, difference in other.pairs.items():
            self.pairs.setdefault(players, Difference()).outcomes.update(difference.outcomes)
        self.points.update(other.points)
        self.spread.update(other.spread)
        self.positions += other.positions
        self.hardest = max(self.hardest, other.hardest)

    @property
    def deals(self) -> int:
        return self.verdicts.total()

    def played_by(self, bot: str) -> Counter[str]:
        """The verdicts of the deals that a bot played, which may be fewer than all if it was added later."""
        outcomes = self.pairs.get(("solver", bot), Difference()).outcomes
        return Counter({each: outcomes[each, _WON] + outcomes[each, _LOST] for each in _VERDICTS})

    def won_by(self, bot: str) -> int:
        return sum(self.pairs["solver", bot].outcomes[verdict, _WON] for verdict in _VERDICTS)

    def duels(self, bots: Sequence[str]) -> list[tuple[str, str, Difference]]:
        """Each two of these bots that have deals in common: the better, the other, and its lead."""
        duels = [
            (bot, other, lead) if lead.change >= 0 else (other, bot, lead.reversed())
            for (other, bot), lead in self.pairs.items()
            if bot in bots and other in bots
        ]
        if not duels:  # The first release's pickles have no pairs at all.
            return []
        ranked = sorted(bots, key=lambda bot: -self.won_by(bot) / self.played_by(bot).total())
        return sorted(duels, key=lambda duel: (ranked.index(duel[0]), ranked.index(duel[1])))

    def by_value(self, measure: str) -> dict[int, Counter[str]]:
        """The verdicts for each value that a measure takes, in rising order."""
        groups: dict[int, Counter[str]] = {}
        for (name, value, verdict), count in sorted(self.spread.items()):
            if name == measure:
                groups.setdefault(value, Counter())[verdict] = count
        return groups

    def without(self, feature: str) -> int:
        """How many deals have none of a feature."""
        return sum(self.spread[feature, 0, verdict] for verdict in _VERDICTS)

    def distributions(self, records: Sequence[str]) -> list[Distribution]:
        return [
            Distribution(column, title, {value: of.total() for value, of in self.by_value(column).items()})
            for record in records
            for column, title in RECORDS[record].columns.items()
        ]


@pickled
class Study:
    """The totals of a study. It prints as a table."""

    def __init__(self, settings: Settings, tally: Tally) -> None:
        self._settings, self._tally = settings, tally
        self.rules: Rules = settings.rules
        self.first: int = settings.first
        self.deals: int = tally.deals
        self.winnable: int = tally.verdicts[_WON]
        self.unwinnable: int = tally.verdicts[_LOST]
        self.undecided: int = tally.verdicts[_OPEN]
        self.interval: Interval = wilson_both_ways(self.winnable, self.undecided, self.deals)
        """Wilson's 95% interval for the share that is winnable, with undecided deals counted both ways."""
        self.won: dict[str, int] = {bot: tally.won_by(bot) for bot in settings.bots}
        """How many deals each bot won."""

    @cached_property
    def recorded(self) -> dict[str, dict[Any, int]]:
        """For each recorded column, such as "shortest", how many deals have each value."""
        return {
            column: {LEVELS[at] if column == "difficulty" else at: count for at, count in counts.items()}
            for column, _, counts in self._tally.distributions(self._settings.records)
        }

    def to_json(self) -> dict[str, Any]:
        """What ``pyramid study --json`` prints."""
        verdicts = {verdict: self._tally.verdicts[verdict] for verdict in _VERDICTS}
        recorded = {
            column: {str(value): count for value, count in counts.items()}
            for column, counts in self.recorded.items()
        }
        return {
            "rules": self.rules.to_json(),
            "first": self.first,
            "deals": self.deals,
            "solver": {
                **verdicts,
                "interval": list(self.interval),
                "wilson": {verdict: self._wilson(count) for verdict, count in verdicts.items()},
            },
            "bots": {bot: {"won": won, "interval": self._wilson(won)} for bot, won in self.won.items()},
            "opening": {
                name: {"deals": count, "interval": self._wilson(count)}
                for name, count in self._openings().items()
            },
            **({"recorded": recorded} if recorded else {}),
        }

    def __repr__(self) -> str:
        king, no_move = self._openings().values()
        shares = [
            ("", "deals", "share", "95% interval"),
            *(self._row(verdict, self._tally.verdicts[verdict]) for verdict in _VERDICTS),
            (),
            *(self._row(f"won by {bot}", won) for bot, won in self.won.items()),
            *(
                self._row(f"winnable and {level}", count)
                for level, count in self.recorded.get("difficulty", {}).items()
            ),
            self._row("a King in the top three rows", king),
            self._row("no opening move", no_move),
        ]
        duels = [
            (f"{bot} against {other}", *lead.cells())
            for bot, other, lead in self._tally.duels(self._settings.bots)
        ]
        paragraphs = [
            f"{self._settings.deals_named(self.deals)}\nRules: {self.rules}",
            _table(shares),
            duels and _table([("deal by deal", "gained", "lost", "points", "95% interval"), *duels]),
            _distribution_table({"": self}),
            self.undecided and self._undecided_note(),
        ]
        return "\n\n".join(str(paragraph) for paragraph in paragraphs if paragraph)

    def _undecided_note(self) -> str:
        left_open = self.winnable / self.deals, (self.winnable + self.undecided) / self.deals
        return (
            f"The undecided deals leave the winnable share open from {percent_range(left_open, self.deals)} "
            f"(95% interval {percent_range(self.interval, self.deals)})."
        )

    def _openings(self) -> dict[str, int]:
        return {
            "king_in_top_three_rows": self.deals - self._tally.without("top_kings"),
            "no_move": self._tally.without("opening_moves"),
        }

    def _wilson(self, count: int) -> list[float]:
        return list(wilson(count, self.deals))

    def _row(self, label: str, count: int) -> tuple[str, ...]:
        interval = percent_range(wilson(count, self.deals), self.deals)
        return label, f"{count:,}", percent(count / self.deals, self.deals), interval


@dataclass(frozen=True)
class Comparison:
    """Several rule sets on the same deals: what is each worth against the first?"""

    studies: Sequence[Study]
    differences: Sequence[dict[str, Difference]]
    """For each study after the first, by player."""

    def to_json(self) -> dict[str, Any]:
        return {
            "studies": [study.to_json() for study in self.studies],
            "differences": [
                {
                    "rules": study.rules.to_json(),
                    "solver": players["solver"].to_json(),
                    "bots": {bot: players[bot].to_json() for bot in study.won},
                }
                for study, players in zip(self.studies[1:], self.differences, strict=True)
            ],
        }

    def __str__(self) -> str:
        rows = [row for player in ("solver", *self.studies[0].won) for row in (*self._rows(player), ())]
        recorded = _distribution_table({f", {rules_label(study.rules)}": study for study in self.studies})
        notes = ["Changes are in percentage points against the first rules, deal by deal."]
        for study in self.studies:
            undecided = f"; {study.undecided:,} undecided, counted both ways" if study.undecided else ""
            notes.append(f"{rules_label(study.rules)}: {switch_words(study.rules)}{undecided}")
        return "\n".join([_table(rows), *([recorded, ""] if recorded else []), *notes])

    def _rows(self, player: str) -> list[list[str]]:
        deals = self.studies[0].deals
        title = "winnable" if player == "solver" else f"won by {player}"
        rows = [[f"{title}, of {deals:,}", "share", "gained", "lost", "change", "95% interval"]]
        for study, players in zip(self.studies, [None, *self.differences], strict=True):
            share = percent(study.won.get(player, study.winnable) / deals, deals)
            rows.append(
                [f"  {rules_label(study.rules)}", share, *(players[player].cells() if players else [""] * 4)]
            )
        return rows


def percent(share: float, deals: int) -> str:
    """With about as many decimals as so many deals can support."""
    return f"{share:.{_decimals(deals)}%}"


def percent_range(interval: Interval, deals: int) -> str:
    return " to ".join(percent(end, deals) for end in interval)


def _decimals(deals: int) -> int:
    return 1 if deals < 1000 else 2 if deals < 10**6 else 3 if deals < 10**8 else 4


def _distribution_table(studies: dict[str, Study]) -> str:
    """A row for each recorded number of each study, whose key follows the title. Empty if there are none."""
    columns = zip(
        *(each._tally.distributions(each._settings.records) for each in studies.values()), strict=True
    )
    rows = [
        (
            each.title[0].lower() + each.title[1:] + label,
            *(f"{figure:,}" for figure in (each.deals, *map(each.quantile, (0, 0.5, 1)))),
            f"{each.mean:,.1f}",
        )
        for column in columns
        for label, each in zip(studies, column, strict=True)
        if each.counts and each.column != "difficulty"
    ]
    return _table([("", "deals", "least", "median", "most", "mean"), *rows]) if rows else ""


def _table(rows: Sequence[Sequence[str]]) -> str:
    """Columns of text, the first aligned left and the others right. An empty row is a blank line."""
    widths = [max(map(len, column)) for column in zip(*filter(None, rows), strict=True)]

    def line(row: Sequence[str]) -> str:
        cells = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=True))
        return printable("   ".join([row[0].ljust(widths[0]), *cells]).rstrip())

    return "\n".join(line(row) if row else "" for row in rows)
