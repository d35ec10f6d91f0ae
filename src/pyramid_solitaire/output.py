"""Output that does no harm: files written whole, and users' text made safe to show."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

PATIENCE_SECONDS = 5.0
"""How long to wait for a file that a virus scanner, an indexer or a reader has open."""

_SYSTEM_FILES = ("desktop.ini", "thumbs.db", "icon\r", "lost+found", "@eadir")


class InUseError(PermissionError):
    """A file that cannot be replaced or deleted. Windows allows neither while any program has it open."""


def well_formed(text: str) -> str:
    """For text as it comes in: UTF-8 cannot hold half a surrogate pair, so any is spelt out."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def printable(text: object) -> str:
    """With control codes, and the bytes of a file name that are not UTF-8, spelt out. Line ends stay."""
    return "".join(each if each.isprintable() or each == "\n" else _escaped(each) for each in str(text))


def _escaped(character: str) -> str:
    is_raw_byte = "\udc80" <= character <= "\udcff"
    return f"\\x{ord(character) & 0xFF:02x}" if is_raw_byte else ascii(character)[1:-1]


def visible_names(folder: Path) -> list[str]:
    """What a person has put there: not hidden files such as .DS_Store, nor those that other systems add."""
    names = (path.name for path in folder.iterdir())
    return sorted(name for name in names if name[0] != "." and name.lower() not in _SYSTEM_FILES)


def write_whole(path: Path, content: bytes, draft: Path | None = None, *, wait: bool = True) -> None:
    """Replaces a file with a `draft`, or raises an OSError that names it and leaves it as it was."""
    if path.exists() and not path.is_file():  # A pipe or a device has nothing to lose, and must stay one.
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    draft = draft or target.with_name(f".draft-{os.urandom(4).hex()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        move(draft, target, wait=wait)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def move(source: Path, target: Path, *, wait: bool = True) -> None:
    _once_free(target, lambda: source.replace(target), wait)


def delete(path: Path, *, wait: bool = True) -> None:
    _once_free(path, lambda: path.unlink(missing_ok=True), wait)


def _once_free(path: Path, change: Callable[[], object], wait: bool) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS * wait
    while True:
        try:
            change()
            return
        except PermissionError as error:
            if time.monotonic() >= deadline:
                cause = "Another program has it open, or it is read-only"
                raise InUseError(error.errno, cause, str(path)) from None
        time.sleep(0.05)
