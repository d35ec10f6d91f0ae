"""The studies that a report is about, read from their folders."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from .. import wording
from ..errors import StudyError
from ..folder import MANIFEST, Folder
from ..settings import Settings
from ..tally import Tally


@dataclass(frozen=True)
class Source:
    folder: Folder
    tally: Tally
    label: str

    @property
    def settings(self) -> Settings:
        return self.folder.manifest.settings

    @property
    def missing(self) -> int:
        return self.folder.manifest.count - self.tally.deals


def read_sources(paths: Iterable[Path], notify: Callable[[str], None]) -> list[Source]:
    """A folder of studies, as a comparison leaves, stands for them all, with `standard` first."""
    folders = {each.resolve(): each for path in paths for each in _studies_in(path)}
    sources = [_read(Folder.open(path), notify) for path in folders.values()]
    uses = Counter(source.label for source in sources)
    return [
        replace(source, label=f"{source.label} ({path.name})")
        if uses[source.label] > 1 and path.name != source.label
        else source
        for source, path in zip(sources, folders, strict=True)
    ]


def _studies_in(path: Path) -> list[Path]:
    inside = [] if (path / MANIFEST).exists() else [each.parent for each in path.glob(f"*/{MANIFEST}")]
    return sorted(inside, key=lambda study: (study.name != "standard", study)) or [path]


def _read(folder: Folder, notify: Callable[[str], None]) -> Source:
    survey = folder.survey(folder.manifest.deals)
    if not survey.tally.deals:
        raise StudyError(f"{folder.path} has no sound rows yet; repeat its study's command")
    for part in survey.damaged:
        notify(f"{part.path} is damaged and was left out")
    source = Source(folder, survey.tally, wording.rules_label(folder.manifest.settings.rules))
    if source.missing:
        notify(f"{folder.path} lacks {source.missing:,} deals; repeat its study's command to finish it")
    return source
