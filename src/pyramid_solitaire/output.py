"""Output that does no harm: files written whole, and users' text made safe to show."""

import os
import shutil
from contextlib import suppress
from pathlib import Path


def printable(text: object) -> str:
    """With control codes, and the bytes of a file name that are not UTF-8, spelt out. Line ends stay."""
    return "".join(each if each.isprintable() or each == "\n" else _escaped(each) for each in str(text))


def _escaped(character: str) -> str:
    is_raw_byte = "\udc80" <= character <= "\udcff"
    return f"\\x{ord(character) & 0xFF:02x}" if is_raw_byte else ascii(character)[1:-1]


def write_whole(path: Path, content: bytes, draft: Path | None = None) -> None:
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
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
