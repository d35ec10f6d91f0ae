"""An owner's stylesheet, with the pictures and fonts that it names."""

import posixpath
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote

_COPIED = {
    *(".apng", ".avif", ".bmp", ".cur", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".webp"),
    *(".eot", ".otf", ".ttc", ".ttf", ".woff", ".woff2"),
}
_SPARE_FOLDER = "custom/"
# Comments are matched so that nothing in them is. A bare string names a file in @import and image-set().
_NAMES = re.compile(
    r"""/\*.*?\*/
      | (?P<before>url\(\s*|@import\s*)?(?P<quote>["'])(?P<quoted>(?:\\.|[^\\\n])*?)(?P=quote)
      | url\(\s*(?P<bare>(?:\\.|[^\s"')\\])+)""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


class Stylesheet(NamedTuple):
    content: bytes
    assets: dict[str, bytes]
    """By their paths in the copy."""
    notes: list[str]


def read_stylesheet(path: Path, folder: Path, is_reserved: Callable[[str], bool]) -> Stylesheet:
    """For the top of the copy in `folder`. A file keeps its place beside the sheet wherever it can."""
    assets: dict[str, bytes] = {}
    left_out: dict[str, str] = {}

    def copied(address: str) -> str:
        """The address that the sheet's copy needs."""
        written, rest = re.split(r"(?=[?#]|\Z)", address, maxsplit=1)
        if not written or written.lower().startswith("data:"):
            return address
        name = posixpath.normpath(unquote(re.sub(r"\\(\W)", r"\1", written)))
        if re.match(r"[a-z][a-z0-9+.-]*:|//", written, re.IGNORECASE):
            left_out[address] = "the pages' Content-Security-Policy blocks other sites, unless you change it"
        elif name.startswith("/"):
            left_out[address] = "your host must have it at that address"
        elif _suffix(name) not in _COPIED or not (path.parent / name).is_file():
            if not (folder / name).is_file():
                is_there = (path.parent / name).is_file()
                left_out[address] = "it is no picture or font" if is_there else "there is no such file"
        else:
            content, target = (path.parent / name).read_bytes(), re.sub(r"^(\.\./)+", "", name)
            while is_reserved(target) or assets.setdefault(target, content) != content:
                target = _SPARE_FOLDER + target
            return address if target == name else quote(target) + rest
        return address

    def rewritten(found: re.Match[str]) -> str:
        group = "bare" if found["bare"] else "quoted"
        address = found[group]
        if not address or not (found["bare"] or found["before"] or _suffix(address) in _COPIED):
            return found[0]
        start, end = (at - found.start() for at in found.span(group))
        return found[0][:start] + copied(address) + found[0][end:]

    text = _NAMES.sub(rewritten, path.read_bytes().decode(errors="surrogateescape"))
    notes = [f"Copied what {path.name} names: {', '.join(assets)}."] if assets else []
    notes += [
        f"{path.name} names {address}, which is not copied: {why}." for address, why in left_out.items()
    ]
    return Stylesheet(text.encode(errors="surrogateescape"), assets, notes)


def _suffix(address: str) -> str:
    return PurePosixPath(address).suffix.lower()
