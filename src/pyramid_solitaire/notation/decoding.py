"""From text, bytes or a file to lines, as they arrive and in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

Source = str | bytes | Iterable[str] | Iterable[bytes]
"""All the text at once, an open file, or lines."""

LONGEST_LINE = 65_536
"""A longer line is cut to one character more than this."""

_CHUNK = 65_536
_NEWLINE = re.compile("\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# A byte that is not UTF-8 most likely comes from a Windows editor.
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


def text_lines(source: Source) -> Iterator[str]:
    """The lines, without their endings."""
    if isinstance(source, str):
        return _lines([source])
    if isinstance(source, bytes):
        return _lines(_decoded(iter([source])))
    if isinstance(source, io.BufferedIOBase):
        read = source.read1
        return _lines(_decoded(iter(lambda: read(_CHUNK), b"")))
    return _given_lines(iter(source))


def _given_lines(items: Iterator[str | bytes]) -> Iterator[str]:
    for item in items:
        if isinstance(item, bytes):
            yield from _lines(_decoded(each for each in chain([item], items) if isinstance(each, bytes)))
        else:
            yield from _lines([item or "\n"])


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
    for chunk in chain([head], chunks):
        yield decoder.decode(chunk).translate(_WINDOWS)
    yield decoder.decode(b"", final=True).translate(_WINDOWS)


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    pending, after_return = "", False
    for chunk in filter(None, chunks):
        *whole, pending = _NEWLINE.split(pending + (chunk.removeprefix("\n") if after_return else chunk))
        yield from (line[: LONGEST_LINE + 1] for line in whole)
        pending, after_return = pending[: LONGEST_LINE + 1], chunk.endswith("\r")
    if pending:
        yield pending
