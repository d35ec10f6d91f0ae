"""A study's folder, for reading: a manifest, and parts under rows/."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .errors import StudyError
from .manifest import Manifest
from .parts import Part
from .rows import Rows, cut, tally_of
from .tally import Tally

MANIFEST = "manifest.json"
ROWS = "rows"


@dataclass
class Survey:
    """What a folder holds of some deals."""

    tally: Tally = field(default_factory=Tally)
    missing: list[range] = field(default_factory=list)
    damaged: list[Part] = field(default_factory=list)
    """Those that fail their checksum, or repeat deals of an earlier part."""


@dataclass(frozen=True)
class Folder:
    path: Path
    manifest: Manifest

    @classmethod
    def open(cls, path: Path) -> Folder:
        if not (path / MANIFEST).is_file():
            reason = f"it has no {MANIFEST}" if path.is_dir() else "there is no such folder"
            raise StudyError(f"{path} is not a study: {reason}. `pyramid study --out DIR` makes one")
        return cls(path, Manifest.read(path / MANIFEST))

    def parts(self) -> list[Part]:
        return Part.all_in(self.path / ROWS)

    def rows(self, deals: range, damaged: list[Part] | None = None) -> Iterator[Rows]:
        """The sound rows of these deals, in order, a part at a time. Adds other parts to `damaged`."""
        reached = 0
        for part in self.parts():
            if part.deals.stop <= deals.start or deals.stop <= part.deals.start:
                continue
            rows = part.read(self.manifest.settings)
            if rows is not None and part.deals.start >= reached:
                reached = part.deals.stop
                yield cut(rows, deals)
            elif damaged is not None:
                damaged.append(part)

    def survey(self, deals: range) -> Survey:
        survey, reached = Survey(), deals.start
        for rows in self.rows(deals, survey.damaged):
            survey.tally.add(tally_of(rows, self.manifest.settings.bots))
            survey.missing.append(range(reached, int(rows["deal"][0])))
            reached = int(rows["deal"][-1]) + 1
        survey.missing = [gap for gap in (*survey.missing, range(reached, deals.stop)) if gap]
        return survey
