"""A study's folder, for writing: one run at a time, and every file whole or not there at all."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from .errors import StudyError
from .folder import MANIFEST, ROWS, Folder, Survey
from .manifest import Manifest
from .parts import Part, part_name
from .settings import Settings
from .software import Software, this_software

_LOCK = ".lock"
_DRAFT = ".draft"


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path

    @classmethod
    @contextmanager
    def locked(cls, path: Path) -> Iterator[Store]:
        """The system drops the lock when its process ends, however it ends, so none is ever stale."""
        if path.exists() and not path.is_dir():
            raise StudyError(f"{path} is a file, not a folder")
        if (path / MANIFEST).exists():
            Manifest.read(path / MANIFEST)  # Leaves no lock in a folder that is someone else's.
        elif path.exists() and not Part.all_in(path / ROWS):
            _refuse_other_files(path)
        (path / ROWS).mkdir(parents=True, exist_ok=True)
        lock = FileLock(path / _LOCK, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise StudyError(f"another run is using {path}; wait for it to end, or stop it") from None
        try:
            yield cls(path)
        finally:
            lock.release()

    def begin(self, settings: Settings, deals: range, notify: Callable[[str], None]) -> Survey:
        """Makes the folder this study's, or refuses it. Says what is done already and drops damaged parts."""
        parts = Part.all_in(self._path / ROWS)
        software: tuple[Software, ...] = ()
        # A folder without rows has nothing to protect: its first run may have had a broken bot.
        if parts and (self._path / MANIFEST).exists():
            kept = Manifest.read(self._path / MANIFEST)
            if differences := kept.settings.differences(settings):
                raise StudyError(
                    f"{self._path} holds a study with other settings: {'; '.join(differences)}. "
                    "Repeat its settings, or choose another folder"
                )
            software = kept.software
        else:
            for part in parts:
                part.read(settings)  # With the manifest gone, only the parts can tell whose they are.
        whole = range(deals.start, max([deals.stop, *(part.deals.stop for part in parts)]))
        survey = Folder(self._path, Manifest(settings, len(whole), software)).survey(deals)
        if not software or (survey.missing and this_software() not in software):
            if software:
                notify(
                    f"earlier rows are from {software[-1]}; search effort and the planner's play may differ"
                )
            software += (this_software(),)
        self._write(self._path / MANIFEST, Manifest(settings, len(whole), software).encode())
        for part in survey.damaged:
            notify(f"{part.path} is damaged; doing its deals again")
            part.path.unlink()
        return survey

    def keep(self, deals: range, part: bytes) -> None:
        self._write(self._path / ROWS / part_name(deals, part), part)

    def _write(self, target: Path, content: bytes) -> None:
        draft = self._path / _DRAFT
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        except OSError as error:
            raise StudyError(
                f"cannot write in {self._path}: {error.strerror}. "
                "The rows so far are kept, and the same command resumes"
            ) from None
        finally:
            draft.unlink(missing_ok=True)


def _refuse_other_files(path: Path) -> None:
    others = sorted(each.name for each in path.iterdir() if each.name != ROWS and each.name[0] != ".")
    if others:
        raise StudyError(
            f"{path} is not a study and is not empty (it has {others[0]}); choose another folder"
        )
