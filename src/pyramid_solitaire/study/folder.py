"""A study's folder: a manifest, and the rows in Parquet parts. Every release must read every earlier format.

A part's name gives its deals and its checksum, and its metadata its settings, so it vouches for itself. Parts
may differ in their bots and records, since those can be added later.
"""

from __future__ import annotations

import errno
import json
import re
import zlib
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout

from ..game.numbering import LAST_DEAL
from ..output import InUseError, delete, visible_names, write_whole
from ..solver import VERDICTS
from .results import Difference, Tally
from .rows import EMPTY, FEATURES, Rows, bot_columns, cut, difference_of, optional_columns, outcomes, tally_of
from .settings import (
    LEVELS,
    RECORDS,
    Settings,
    Software,
    StudyError,
    difference,
    is_variant,
    this_software,
    whole_number,
)

if TYPE_CHECKING:
    import pyarrow as pa  # Imported where it is used, as a study that keeps no rows need not wait for it.

MANIFEST = "manifest.json"
_ROWS = "rows"
_FORMAT = "pyramid-solitaire study"
_VERSION = 2
_PART_NAME = re.compile(r"([0-9]{16})-([0-9]{16})-[0-9a-f]{8}\.parquet")
_METADATA_KEY = b"pyramid_solitaire"
_WORDS = {"verdict": VERDICTS, "difficulty": LEVELS}
_MALFORMED = (ValueError, KeyError, TypeError, RecursionError)
_RESUMES = "The rows so far are kept, and the same command resumes"
_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP)


@dataclass(frozen=True)
class Manifest:
    settings: Settings
    count: int
    """How many deals the study has when it is complete."""
    software: tuple[Software, ...]
    """Each that has made rows, in the order of their first use."""
    version: int = 1
    """The earliest that can hold the study, so that earlier releases open all that they can."""

    @property
    def deals(self) -> range:
        return range(self.settings.first, self.settings.first + self.count)

    @classmethod
    def read(cls, path: Path) -> Manifest:
        try:
            saved = json.loads(path.read_bytes())
            if saved["format"] == _FORMAT and saved["version"] <= _VERSION:
                settings, count = Settings.from_json(saved["settings"]), whole_number("deals", saved["deals"])
                settings = replace(settings, decks_options=tuple(map(str, saved.get("decks_options", ()))))
                if settings.first + count - 1 > LAST_DEAL:
                    raise ValueError("it has more deals than there are")
                return cls(
                    settings, count, tuple(Software(**each) for each in saved["software"]), saved["version"]
                )
        except _MALFORMED as error:
            raise StudyError(
                f"{path} is damaged or is not a study's manifest ({type(error).__name__}: {error}). "
                "If this is a study, delete that file and repeat the study's command: the rows will be kept"
            ) from None
        if saved["format"] != _FORMAT:
            raise StudyError(f"{path} is not a study's manifest")
        raise StudyError(
            f"{path} is in format version {saved['version']}; that needs a newer pyramid-solitaire"
        )

    def encode(self) -> bytes:
        saved = {
            "format": _FORMAT,
            "version": self.version,
            "deals": self.count,
            "settings": self.settings.to_json(),
            "software": [each._asdict() for each in self.software],
            # Not among the settings, where earlier releases would refuse it.
            **({"decks_options": self.settings.decks_options} if self.settings.decks_options else {}),
        }
        return f"{json.dumps(saved, indent=2)}\n".encode()


def encode_part(rows: Rows, settings: Settings) -> bytes:
    import pyarrow as pa

    def column(name: str) -> pa.Array:
        if name in ("id", "deck"):
            return pa.array(rows[name], pa.string())
        values = pa.array(rows[name], mask=rows[name] == EMPTY)
        return pa.array(_WORDS[name]).take(values) if name in _WORDS else values

    bots = tuple(bot for bot in settings.bots if bot_columns(bot)[0] in rows)
    held = replace(
        settings,
        bots=bots,
        bot_sources={bot: source for bot, source in settings.bot_sources.items() if bot in bots},
        records=tuple(record for record in settings.records if record in rows),
    )
    order = ["deal", "id", "verdict", "positions", *optional_columns(held), *FEATURES, "deck"]
    origin = json.dumps({"settings": held.to_json(), "software": this_software()._asdict()})
    columns = {name: column(name) for name in order if name in rows}
    return _parquet(pa.table(columns, metadata={_METADATA_KEY: origin}))


def _parquet(table: pa.Table) -> bytes:
    import pyarrow as pa
    import pyarrow.parquet as pq

    sink = pa.BufferOutputStream()
    pq.write_table(
        table,
        sink,
        compression="zstd",
        use_dictionary=[name for name in table.column_names if name not in ("deal", "id", "deck")],
        column_encoding={"deal": "DELTA_BINARY_PACKED"},
    )
    return bytes(sink.getvalue())


def _part_name(deals: range, content: bytes) -> str:
    return f"{deals[0]:016}-{deals[-1]:016}-{zlib.crc32(content):08x}.parquet"


@dataclass(frozen=True)
class Part:
    path: Path
    deals: range

    @classmethod
    def all_in(cls, folder: Path) -> list[Part]:
        """In order, each before any that lie within it. Files with other names are not ours."""
        named = ((path, _PART_NAME.fullmatch(path.name)) for path in folder.glob(f"{_ROWS}/*.parquet"))
        parts = [cls(path, range(int(name[1]), int(name[2]) + 1)) for path, name in named if name]
        return sorted(parts, key=lambda part: (part.deals.start, -part.deals.stop, part.path))

    def origin(self) -> Settings | None:
        """The settings that it was made with, or None if it is damaged."""
        opened = self._open()
        return opened and opened[1]

    def rows(self, settings: Settings) -> Rows | None:
        """The columns that this study can use, or None if it is damaged."""
        import pyarrow as pa
        import pyarrow.compute as pc

        if not (opened := self._open()):
            return None
        file, origin = opened
        self.check(origin, settings)
        outdated = {column for bot in origin.changed_bots(settings) for column in bot_columns(bot)}
        usable = {"deal", "verdict", "positions", *FEATURES, *optional_columns(settings)} - outdated
        table, rows = file.read(use_threads=False), {}
        for name in filter(usable.__contains__, table.column_names):
            column = pc.index_in(table[name], pa.array(_WORDS[name])) if name in _WORDS else table[name]
            rows[name] = (
                column.fill_null(EMPTY) if column.null_count and name != "id" else column
            ).to_numpy()
        return rows if (rows["deal"][0], len(rows["deal"])) == (self.deals.start, len(self.deals)) else None

    def check(self, origin: Settings, settings: Settings) -> None:
        if differences := origin.differences(settings):
            raise StudyError(f"{self.path} is from another study: {'; '.join(differences)}")

    def piece(self, deals: range) -> bytes:
        """A part with only these of its deals."""
        import pyarrow.parquet as pq

        with self.path.open("rb") as file:
            table = pq.ParquetFile(file).read(use_threads=False)
        return _parquet(table.slice(deals.start - self.deals.start, len(deals)))

    def _open(self) -> tuple[pa.parquet.ParquetFile, Settings] | None:
        import pyarrow as pa
        import pyarrow.parquet as pq

        try:
            content = self.path.read_bytes()
        except FileNotFoundError:  # A run that adds a bot has just replaced it.
            return None
        if not self.deals or _part_name(self.deals, content) != self.path.name:
            return None
        try:
            file = pq.ParquetFile(pa.BufferReader(content))
            return file, Settings.from_json(json.loads(file.schema_arrow.metadata[_METADATA_KEY])["settings"])
        except (*_MALFORMED, OSError):
            return None


@dataclass
class Survey:
    """What a folder holds of some deals."""

    tally: Tally = field(default_factory=Tally)
    missing: list[range] = field(default_factory=list)
    incomplete: list[Part] = field(default_factory=list)
    """Those that lack a column that is wanted. They are not in the tally."""
    damaged: list[Part] = field(default_factory=list)
    """Those that fail their checksum, or repeat deals of an earlier part."""
    last_deals: dict[str, int] = field(default_factory=dict)
    """By column, the last deal that has it."""


@dataclass(frozen=True)
class Folder:
    """For reading."""

    path: Path
    manifest: Manifest

    @classmethod
    def open(cls, path: Path) -> Folder:
        if not (path / MANIFEST).is_file():
            reason = f"it has no {MANIFEST}" if path.is_dir() else "there is no such folder"
            raise StudyError(f"{path} is not a study: {reason}. `pyramid study --out DIR` makes one")
        return cls(path, Manifest.read(path / MANIFEST))

    def survey(self, deals: range, wanted: frozenset[str] = frozenset()) -> Survey:
        survey, reached = Survey(), deals.start
        for part, rows in self._sound_parts(deals, survey.damaged):
            if wanted <= rows.keys():
                survey.tally.add(tally_of(rows, self.manifest.settings))
            else:
                survey.incomplete.append(part)
            survey.last_deals |= dict.fromkeys(rows, int(rows["deal"][-1]))
            survey.missing.append(range(reached, part.deals.start))
            reached = part.deals.stop
        survey.missing = [gap for gap in (*survey.missing, range(reached, deals.stop)) if gap]
        return survey

    def against(self, baseline: Folder, deals: range) -> dict[str, Difference]:
        """For "solver" and each bot of both studies, over those of these deals that both hold, if any."""
        found: dict[str, Difference] = {}
        if baseline.manifest.settings.decks != self.manifest.settings.decks:
            return found
        sides = baseline, self
        for pair in _aligned(*((rows for _, rows in side._sound_parts(deals, [])) for side in sides)):
            before, after = (
                outcomes(rows, side.manifest.settings) for rows, side in zip(pair, sides, strict=True)
            )
            for player in before.keys() & after.keys():
                counted = difference_of(before[player], after[player])
                found.setdefault(player, Difference()).outcomes.update(counted.outcomes)
        return found

    def _sound_parts(self, deals: range, damaged: list[Part]) -> Iterator[tuple[Part, Rows]]:
        """In order, each with its rows of these deals. Adds the other parts to `damaged`."""
        reached = 0
        for part in Part.all_in(self.path):
            if part.deals.stop <= deals.start or deals.stop <= part.deals.start:
                continue
            rows = part.rows(self.manifest.settings)
            if rows is not None and part.deals.start >= reached:
                reached = part.deals.stop
                yield part, cut(rows, deals)
            else:
                damaged.append(part)


def _aligned(lefts: Iterator[Rows], rights: Iterator[Rows]) -> Iterator[tuple[Rows, Rows]]:
    """The rows that both have, although their parts are cut at different deals."""
    left, right = next(lefts, None), next(rights, None)
    while left and right:
        start, last = max(left["deal"][0], right["deal"][0]), min(left["deal"][-1], right["deal"][-1])
        if start <= last:
            yield cut(left, range(start, last + 1)), cut(right, range(start, last + 1))
        if left["deal"][-1] == last:
            left = next(lefts, None)
        else:
            right = next(rights, None)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other runs out, and refuses a folder that is someone else's."""
    if path.exists() and not path.is_dir():
        raise StudyError(f"{path} is a file, not a folder")
    if (path / MANIFEST).exists():
        Manifest.read(path / MANIFEST)  # Leaves no lock in a folder that is someone else's.
    elif path.exists() and not Part.all_in(path):
        others = [name for name in visible_names(path) if name != _ROWS]
        if others:
            raise StudyError(
                f"{path} is not a study and is not empty (it has {others[0]}); choose another folder"
            )
    (path / _ROWS).mkdir(parents=True, exist_ok=True)
    lock = _acquired_lock(path)
    try:
        yield
    finally:
        lock.release()


def _acquired_lock(path: Path) -> BaseFileLock:
    """The system's own, which it drops however the process ends. Network file systems may have none."""
    refusal = f"another run is using {path}; wait for it to end, or stop it"
    lock: BaseFileLock = FileLock(path / ".lock", blocking=False, fallback_to_soft=False)
    try:
        lock.acquire()
        return lock
    except Timeout:
        raise StudyError(refusal) from None
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
    # The first try only clears what a killed run left, and can do so only on that run's machine.
    lock = SoftFileLock(path / ".running", timeout=0.2)
    try:
        lock.acquire()
        return lock
    except Timeout:
        raise StudyError(f"{refusal}. If it has ended, delete {lock.lock_file}") from None


class FolderWriter:
    """For the run that holds the lock. However it is stopped, every file is whole and no row is lost.

    What cannot be written because a reader has a file open is put off, so that the study goes on.
    """

    def __init__(self, path: Path, asked: Settings, deals: range, notify: Callable[[str], None]) -> None:
        """Makes the folder this study's, or refuses it. Finds what is done, and drops damaged parts."""
        self._path, self._parts = path, Part.all_in(path)
        kept = self._kept(asked)
        self.settings = kept.settings.joined(asked)
        count = max([deals.stop, *(part.deals.stop for part in self._parts)]) - deals.start
        is_new_kind = self.settings.records or self.settings.ids or is_variant(asked.rules)
        version = _VERSION if is_new_kind or self.settings != kept.settings else kept.version
        manifest = Manifest(self.settings, count, kept.software, version)
        self.survey = Folder(path, manifest).survey(deals, frozenset(optional_columns(asked)))
        self._refuse_mixed_rows(kept.settings, asked, deals)
        unfinished = [
            range(part.deals.start, min(part.deals.stop, deals.stop)) for part in self.survey.incomplete
        ]
        self.work = [*unfinished, *self.survey.missing]
        """The deals to be done. No batch may span two of these ranges."""
        if not kept.software or (self.work and this_software() not in kept.software):
            if kept.software:
                notify(
                    f"earlier rows are from {kept.software[-1]}; "
                    "search effort and the planner's play may differ"
                )
            manifest = replace(manifest, software=(*kept.software, this_software()))
        self._unsaved: Manifest | None = manifest
        self._unkept: deque[tuple[range, bytes]] = deque()
        if not self.survey.incomplete:  # A bot that fails on its first deal must leave no trace.
            self._catch_up()
        for part in self.survey.damaged:
            notify(f"{part.path} is damaged; doing its deals again")
            delete(part.path)

    def kept_rows(self, deals: range) -> Rows:
        """What the folder has of a batch's deals."""
        if (at := self._incomplete_part(deals)) is None:
            return {}
        part = self.survey.incomplete[at]
        if (rows := part.rows(self.settings)) is None:
            raise StudyError(f"{part.path} changed during the run; repeat the command")
        return cut(rows, deals)

    def keep(self, deals: range, content: bytes) -> None:
        self._unkept.appendleft((deals, content))
        self._catch_up()

    def finish(self) -> None:
        """Waits a little for readers, and writes what was put off."""
        for _ in range(len(self._unkept)):
            self._catch_up()
        try:
            self._write_batches(wait=True)
            self._save_manifest(wait=True)
        except InUseError as error:
            raise StudyError(f"{error.filename}: {error.strerror}. {_RESUMES}") from None

    def _catch_up(self) -> None:
        with suppress(InUseError):
            self._save_manifest(wait=False)
        try:
            self._write_batches(wait=False)
        except InUseError:
            self._unkept.rotate(-1)  # The others may be of parts that are free.

    def _write_batches(self, *, wait: bool) -> None:
        while self._unkept:
            self._write_batch(*self._unkept[0], wait=wait)
            self._unkept.popleft()

    def _write_batch(self, deals: range, content: bytes, *, wait: bool) -> None:
        new = self._part(deals, content)
        if (at := self._incomplete_part(deals)) is None:
            self._write(new.path, content, wait=wait)
            return
        old = self.survey.incomplete[at]
        sides = filter(None, (range(old.deals.start, deals.start), range(deals.stop, old.deals.stop)))
        rest = {self._part(side, piece := old.piece(side)): piece for side in sides}
        # The old part outranks its pieces until it goes, so a run killed here loses one batch at most.
        try:
            for part, piece in (*rest.items(), (new, content)):
                self._write(part.path, piece, wait=wait)
            delete(old.path, wait=wait)
        finally:
            for part in (*rest, new) if old.path.exists() else ():
                delete(part.path)
        self.survey.incomplete[at : at + 1] = rest

    def _incomplete_part(self, deals: range) -> int | None:
        parts = self.survey.incomplete
        at = bisect_right(parts, deals.start, key=lambda part: part.deals.start) - 1
        return at if at >= 0 and deals.start in parts[at].deals else None

    def _kept(self, asked: Settings) -> Manifest:
        # A folder without rows has nothing to protect: its first run may have had a broken bot.
        if self._parts and (self._path / MANIFEST).exists():
            kept = Manifest.read(self._path / MANIFEST)
            self._refuse(kept.settings.differences(asked), "Repeat its settings")
            return kept
        origins = self._origins()  # With the manifest gone, only the parts can tell whose they are.
        for part, origin in origins.items():
            part.check(origin, asked)
        return Manifest(reduce(Settings.joined, origins.values() or [asked]), 0, ())

    def _origins(self) -> dict[Part, Settings]:
        return {part: origin for part in self._parts if (origin := part.origin())}

    def _refuse_mixed_rows(self, kept: Settings, asked: Settings, deals: range) -> None:
        """New deals get every column that all the others have, and no column mixes two editions of a bot."""
        changed = kept.changed_bots(asked)
        leaves_out = self.survey.missing and set(optional_columns(kept)) - set(optional_columns(asked))
        origins = self._origins() if changed or leaves_out else {}
        for bot in changed:
            # An addition that never finished may have failed for the very fault that has now been mended.
            holders = [part for part, origin in origins.items() if bot in origin.bots]
            if len(holders) == len(origins) or any(part.deals.stop > deals.stop for part in holders):
                self._refuse([f"the bot {bot} has been edited since"], "Give it a new name to add it")
        for name in ("bots", "records") if leaves_out and origins else ():
            everywhere = [
                x for x in getattr(kept, name) if all(x in getattr(o, name) for o in origins.values())
            ]
            if not set(everywhere) <= set(getattr(asked, name)):
                options = (
                    [RECORDS[each].option for each in everywhere] if name == "records" else ["those bots"]
                )
                self._refuse(
                    [difference(name, everywhere, getattr(asked, name))],
                    f"To add deals, give {' '.join(options)}",
                )

    def _refuse(self, differences: list[str], advice: str) -> None:
        if differences:
            raise StudyError(
                f"{self._path} holds a study with other settings: {'; '.join(differences)}. "
                f"{advice}, or choose another folder"
            )

    def _save_manifest(self, *, wait: bool) -> None:
        path = self._path / MANIFEST
        if self._unsaved and not (path.exists() and path.read_bytes() == self._unsaved.encode()):
            self._write(path, self._unsaved.encode(), wait=wait)
        self._unsaved = None

    def _part(self, deals: range, content: bytes) -> Part:
        return Part(self._path / _ROWS / _part_name(deals, content), deals)

    def _write(self, target: Path, content: bytes, *, wait: bool) -> None:
        try:
            write_whole(target, content, self._path / ".draft", wait=wait)  # Readers of rows/ never meet it.
        except InUseError:
            raise
        except OSError as error:
            raise StudyError(f"cannot write in {self._path}: {error.strerror}. {_RESUMES}") from None
