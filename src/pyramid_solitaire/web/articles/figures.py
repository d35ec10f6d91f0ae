"""The study behind a site's figures, kept in the copy so that it is made once for each set of rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from ...game import Rules
from ...study.overview import Overview, Progress, overview

STUDY = "pyramid-study.json"


@dataclass(frozen=True)
class _Stored:
    version: Literal[1]
    rules: dict[str, Any]
    figures: Overview


_FORMAT = TypeAdapter(_Stored)


def site_study(folder: Path, rules: Rules, progress: Progress) -> tuple[Overview, dict[str, bytes]]:
    """The figures, and the file to write if they are new. One that cannot be read is simply made again."""
    try:
        stored = _FORMAT.validate_json((folder / STUDY).read_bytes())
        if stored.rules == rules.to_json():
            return stored.figures, {}
    except (FileNotFoundError, ValidationError):
        pass
    figures = overview(rules, progress)
    return figures, {STUDY: _FORMAT.dump_json(_Stored(1, rules.to_json(), figures), exclude_defaults=True)}
