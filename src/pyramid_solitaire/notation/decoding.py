"""From text, bytes or a file to lines, as they arrive and in bounded memory."""

import codecs
import io
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from ..game import MalformedError
from .errors import Fault, quoted, unreadable

Source = str | bytes | os.PathLike[str] | Iterable[str] | Iterable[bytes]
"""All the text at once, a file's path, an open file, or lines."""

LONGEST_LINE = 65_536
"""A longer line is cut to one character more than this."""

_CHUNK = 65_536
_RARE_NEWLINE = re.compile("[\r\x0b\x0c\x85\u2028\u2029]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PICTURE = "a picture, which cannot be read; type its cards as text"
_NOT_TEXT = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|BM....\0\0|II\*\0|MM\0\*|<svg": _PICTURE,
    rb"%PDF-": "a PDF document; copy its cards out as text",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf": "a workbook, document or archive; save it as CSV or text",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": "a compressed file; unpack it first",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE, _MOST_CONTROLS = 1000, 8
# A byte that is not UTF-8 most likely comes from a Windows editor.
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


def text_lines(source: Source) -> Iterator[str]:
    """The lines, without their endings. Raises UnreadableError for a file that is not text."""
    if isinstance(source, str):
        return _lines([source])
    if isinstance(source, bytes | bytearray | memoryview):
        return _lines(_decoded(iter([bytes(source)])))
    if isinstance(source, os.PathLike):
        return _file_lines(Path(source))
    if isinstance(source, io.BufferedIOBase):
        read = source.read1
        return _lines(_decoded(iter(lambda: read(_CHUNK), b"")))
    return _given_lines(iter(source if isinstance(source, Iterable) else [source]))


def _file_lines(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        yield from text_lines(file)


def _given_lines(items: Iterator[object]) -> Iterator[str]:
    try:
        for item in items:
            if isinstance(item, bytes):
                yield from _lines(_decoded(each for each in chain([item], items) if isinstance(each, bytes)))
            elif isinstance(item, str):
                yield from _lines([item or "\n"])
            else:
                raise MalformedError(
                    f"text must be a string, bytes, a Path or an open file, not {quoted(item)}"
                )
    except UnicodeError:
        raise MalformedError(
            "the file is not in the encoding that it was opened with; open it as binary"
        ) from None


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in a zero byte beside each plain letter.
    sample = head[:200]
    lean = sample[::2].count(0) - sample[1::2].count(0)
    return "utf-8" if 8 * abs(lean) <= len(sample) else "utf-16-be" if lean > 0 else "utf-16-le"


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    while len(head) < len(codecs.BOM_UTF32) and (chunk := next(chunks, None)) is not None:
        head += chunk
    encoding = _encoding(head)
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if encoding == "utf-8" else "replace")
    _refuse_unless_text(head, encoding)
    for chunk in chain([head], chunks):
        text = decoder.decode(chunk)
        yield text if text.isascii() else text.translate(_WINDOWS)
    yield decoder.decode(b"", final=True).translate(_WINDOWS)


def _refuse_unless_text(head: bytes, encoding: str) -> None:
    kinds = [kind for signature, kind in _NOT_TEXT.items() if re.match(signature, head, re.DOTALL)]
    if len(_CONTROL.findall(head[:_SAMPLE].decode(encoding, "replace"))) > _MOST_CONTROLS:
        kinds.append("binary data, not text")
    if kinds:
        raise unreadable([Fault(1, f"this seems to be {kinds[0]}")])


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    pending, after_return = "", False
    for chunk in filter(None, chunks):
        text = pending + (chunk.removeprefix("\n") if after_return else chunk)
        *whole, pending = _RARE_NEWLINE.sub("\n", text.replace("\r\n", "\n")).split("\n")
        yield from (line[: LONGEST_LINE + 1] for line in whole)
        pending, after_return = pending[: LONGEST_LINE + 1], chunk.endswith("\r")
    if pending:
        yield pending
