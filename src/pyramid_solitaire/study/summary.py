"""What a study found."""

from typing import Any

from ..game import Rules
from ..intervals import Interval, wilson
from . import wording
from .settings import Settings
from .tally import Tally

_VERDICTS = ("winnable", "unwinnable", "undecided")


class Study:
    """The totals of a study. It prints as a table."""

    def __init__(self, settings: Settings, tally: Tally) -> None:
        self._settings, self._tally = settings, tally
        self.rules: Rules = settings.rules
        self.first: int = settings.first
        self.deals: int = tally.deals
        self.winnable: int = tally.verdicts["winnable"]
        self.unwinnable: int = tally.verdicts["unwinnable"]
        self.undecided: int = tally.verdicts["undecided"]
        self.interval: Interval = tally.interval
        """Wilson's 95% interval for the share that is winnable, with undecided deals counted both ways."""
        self.won: dict[str, int] = {bot: tally.won[bot] for bot in settings.bots}
        """How many deals each bot won."""

    def to_json(self) -> dict[str, Any]:
        """What ``pyramid study --json`` prints."""
        verdicts = {verdict: self._tally.verdicts[verdict] for verdict in _VERDICTS}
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
        }

    def __repr__(self) -> str:
        king, no_move = self._openings().values()
        rows = [
            ("", "deals", "share", "95% interval"),
            *(self._row(verdict, self._tally.verdicts[verdict]) for verdict in _VERDICTS),
            (),
            *(self._row(f"won by {bot}", won) for bot, won in self.won.items()),
            self._row("a King in the top three rows", king),
            self._row("no opening move", no_move),
        ]
        heading = f"{wording.deals_named(self._settings, self.deals)}\nRules: {self.rules}"
        text = f"{heading}\n\n{wording.table(rows)}"
        if self.undecided:
            left_open = self.winnable / self.deals, (self.winnable + self.undecided) / self.deals
            text += (
                f"\n\nThe undecided deals leave the winnable share open from "
                f"{wording.percent_range(left_open, self.deals)} "
                f"(95% interval {wording.percent_range(self.interval, self.deals)})."
            )
        return text

    def _openings(self) -> dict[str, int]:
        return {
            "king_in_top_three_rows": self.deals - self._tally.without("top_kings"),
            "no_move": self._tally.without("opening_moves"),
        }

    def _wilson(self, count: int) -> list[float]:
        return list(wilson(count, self.deals))

    def _row(self, label: str, count: int) -> tuple[str, ...]:
        interval = wording.percent_range(wilson(count, self.deals), self.deals)
        return label, f"{count:,}", wording.percent(count / self.deals, self.deals), interval
