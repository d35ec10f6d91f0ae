"""Several rule sets on the same deals: what is each worth against the first?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..game import Rules
from ..game.rules import switch_words
from . import wording
from .folder import Folder
from .pairing import Difference, differences
from .summary import Study


def folder_name(rules: Rules) -> str:
    """Such as "standard" or "redeals-0_overlap"."""
    return wording.rules_label(rules).replace(", ", "_").replace(" ", "-")


@dataclass(frozen=True)
class Comparison:
    studies: Sequence[Study]
    differences: Sequence[dict[str, Difference]]
    """For each study after the first, by player."""

    @classmethod
    def of(cls, studies: Sequence[Study], parent: Path) -> Comparison:
        """Of studies of the same deals, each kept under its `folder_name`."""
        baseline, *others = (Folder.open(parent / folder_name(study.rules)) for study in studies)
        deals = range(studies[0].first, studies[0].first + studies[0].deals)
        return cls(studies, [differences(baseline, other, deals) for other in others])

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
        rows = [row for player in self.differences[0] for row in (*self._rows(player), ())]
        notes = ["Changes are in percentage points against the first rules, deal by deal."]
        for study in self.studies:
            label = wording.rules_label(study.rules)
            undecided = f"; {study.undecided:,} undecided, counted both ways" if study.undecided else ""
            notes.append(f"{label}: {switch_words(study.rules)}{undecided}")
        return "\n".join([wording.table(rows), *notes])

    def _rows(self, player: str) -> list[list[str]]:
        deals = self.studies[0].deals
        title = "winnable" if player == "solver" else f"won by {player}"
        rows = [[f"{title}, of {deals:,}", "share", "gained", "lost", "change", "95% interval"]]
        for study, players in zip(self.studies, [None, *self.differences], strict=True):
            share = study.won.get(player, study.winnable) / deals
            row = [f"  {wording.rules_label(study.rules)}", wording.percent(share, deals)]
            rows.append(row + (_cells(players[player]) if players else [""] * 4))
        return rows


def _cells(difference: Difference) -> list[str]:
    return [
        f"{difference.gained:,}",
        f"{difference.lost:,}",
        wording.points(difference.change, difference.deals),
        wording.points_range(difference.interval, difference.deals),
    ]
