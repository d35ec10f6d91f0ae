"""manifest.json: what a folder's study is. Every later release must read every earlier format."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from .errors import StudyError
from .settings import Settings, check_count
from .software import Software

FORMAT = "pyramid-solitaire study"
VERSION = 1


@dataclass(frozen=True)
class Manifest:
    settings: Settings
    count: int
    """How many deals the study has when it is complete."""
    software: tuple[Software, ...]
    """Each that has made rows, in the order of their first use."""

    @property
    def deals(self) -> range:
        return range(self.settings.first, self.settings.first + self.count)

    @classmethod
    def read(cls, path: Path) -> Manifest:
        try:
            saved = json.loads(path.read_bytes())
            if saved["format"] == FORMAT and saved["version"] <= VERSION:
                check_count("deals", saved["deals"])
                software = tuple(Software(**each) for each in saved["software"])
                return cls(Settings.from_json(saved["settings"]), saved["deals"], software)
        except (ValueError, KeyError, TypeError) as error:
            raise StudyError(
                f"{path} is damaged or is not a study's manifest ({type(error).__name__}: {error}). "
                "If this is a study, delete that file and repeat the study's command: the rows will be kept"
            ) from None
        if saved["format"] != FORMAT:
            raise StudyError(f"{path} is not a study's manifest")
        raise StudyError(
            f"{path} is in format version {saved['version']}; that needs a newer pyramid-solitaire"
        )

    def encode(self) -> bytes:
        saved = {
            "format": FORMAT,
            "version": VERSION,
            "deals": self.count,
            "settings": self.settings.to_json(),
            "software": [each._asdict() for each in self.software],
        }
        return f"{json.dumps(saved, indent=2)}\n".encode()
