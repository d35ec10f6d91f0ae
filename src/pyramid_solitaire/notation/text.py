"""Stage 1: from text, bytes or a file to numbered lines, as they arrive and in bounded memory."""

import codecs
import io
import json
import os
import re
import select
import string
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from ..game import MalformedError
from ..output import well_formed
from .errors import quoted, refusal

Source = str | bytes | os.PathLike[str] | Iterable[str] | Iterable[bytes]
"""All the text at once, a file's path, an open file, or lines."""

LONGEST_LINE = 65_536

_Item = TypeVar("_Item")
_PLAIN = string.printable.encode() + b"\x1a\x1b"
_TO_THE_LAST_COMMA = re.compile(r'(?:(?:"(?:[^"\\]|\\.)*+"|[^",])*+,)*+')
_NOT_TEXT = {
    "image|video": "a picture; `pyramid read FILE` turns one into text",
    "pdf": "a PDF document; copy its cards out as text",
    "gzip|bzip|xz|zstd": "a compressed file; unpack it first",
    "zip|document": "a workbook, document or archive; save it as CSV or text",
    "": "binary data, not text; save its cards as UTF-8 text",
}


class Line(NamedTuple):
    number: int
    text: str
    goes_on: bool = False
    """Whether more of it follows: a line past LONGEST_LINE comes in pieces, cut between JSON's values."""
    before_pause: bool = False
    """Whether the next has yet to arrive, so that its sender may be waiting for an answer."""


class Queue(Generic[_Item]):
    """An iterator that can be looked ahead in, and reads no more than is looked at."""

    def __init__(self, items: Iterable[_Item]) -> None:
        self._source = iter(items)
        self._read: deque[_Item] = deque()

    def __iter__(self) -> Iterator[_Item]:
        return self

    def __next__(self) -> _Item:
        self.last = self._read.popleft() if self._read else next(self._source)
        return self.last

    def peek(self) -> _Item | None:
        if not self._read and (item := next(self._source, None)) is not None:
            self._read.append(item)
        return self._read[0] if self._read else None

    def put_back(self, items: Sequence[_Item]) -> None:
        self._read.extendleft(reversed(items))

    def ahead(self) -> Iterator[_Item]:
        for index in count():
            if index == len(self._read):
                if (item := next(self._source, None)) is None:
                    return
                self._read.append(item)
            yield self._read[index]


def lines_of(source: Source, *, pauses: bool = False) -> Iterator[Line]:
    """Marks the pauses only if asked to. Raises UnreadableError for a file that is not text."""
    number, pending, after_return = 1, "", False
    for chunk in filter(None, _chunks(source)):
        text = pending + well_formed(chunk.removeprefix("\n") if after_return else chunk)
        *whole, pending = f"{text}.".splitlines()  # The dot stands for the line to come.
        pending, after_return = pending[:-1], chunk.endswith("\r")
        pause_at = number + len(whole) - 1 if pauses and not pending and not _has_more_at_hand(source) else 0
        for line in whole:
            if len(line) > LONGEST_LINE:
                *pieces, line = _pieces(line)
                yield from (Line(number, piece, goes_on=True) for piece in pieces)
            yield Line(number, line, False, number == pause_at)
            number += 1
        *pieces, pending = _pieces(pending)
        yield from (Line(number, piece, goes_on=True) for piece in pieces)
    if pending:
        yield Line(number, pending)


def _pieces(line: str) -> Iterator[str]:
    start = 0
    while len(line) - start > LONGEST_LINE:
        values = _TO_THE_LAST_COMMA.match(line, start, start + LONGEST_LINE)
        yield (piece := (values and values[0]) or line[start : start + LONGEST_LINE])
        start += len(piece)
    yield line[start:]


def _has_more_at_hand(source: Any) -> bool:  # noqa: ANN401 (any of the sources)
    with suppress(AttributeError, OSError, ValueError):  # An iterator, or a pipe on Windows.
        is_stored = isinstance(source, Sequence | os.PathLike) or source.seekable()
        return is_stored or bool(select.select([source], [], [], 0)[0])
    return False


def _chunks(source: Source) -> Iterator[str]:
    if isinstance(source, str):
        yield source
    elif isinstance(source, bytes | bytearray | memoryview):
        yield from _decoded(io.BytesIO(source))
    elif isinstance(source, os.PathLike):
        with Path(source).open("rb") as file:
            yield from _decoded(file)
    elif isinstance(source, io.BufferedIOBase):
        yield from _decoded(source)
    else:
        items: Iterator[Any] = iter(source if isinstance(source, Iterable) else [source])
        try:
            for item in items:
                if isinstance(item, bytes):
                    yield from _chunks(b"".join(chain([item], items)))
                elif isinstance(item, str):
                    yield item if item.endswith("\n") else f"{item}\n"
                else:
                    wanted = "a string, bytes, a Path or an open file"
                    raise MalformedError(f"text must be {wanted}, not {quoted(item)}")
        except UnicodeError:
            message = "the file is not in the encoding that it was opened with; open it as binary"
            raise MalformedError(message) from None


def _decoded(file: io.BufferedIOBase) -> Iterator[str]:
    """ASCII says nothing of the encoding, so the first chunk with anything else in it decides."""
    decoder = None
    while chunk := file.read1(LONGEST_LINE):
        if not decoder and (chunk.translate(None, _PLAIN) or chunk.startswith(b"%PDF")):
            chunk += b"" if chunk[-1:].isascii() else file.readline(LONGEST_LINE)
            decoder = codecs.getincrementaldecoder(_encoding(chunk))("replace")
        yield decoder.decode(chunk) if decoder else chunk.decode()
    yield decoder.decode(b"", final=True) if decoder else ""


def _encoding(sample: bytes) -> str:
    # chardet and charset-normalizer each miss a third of the deals in UTF-16 with no byte-order mark.
    if (encoding := json.detect_encoding(sample)).startswith(("utf-8-sig", "utf-16")):
        return encoding
    import chardet

    found = chardet.detect(sample, include_encodings=["utf-8", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
    if found["encoding"]:
        return found["encoding"]
    kind = next(kind for types, kind in _NOT_TEXT.items() if re.search(types, found["mime_type"] or ""))
    raise refusal(1, f"this seems to be {kind}")
