"""A copy of the page that plays from any web host, with no Python behind it."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from . import STATIC
from .origins import checked_origins

_NEEDS_THE_SERVER = ("solve.html", "js/solve/*", "css/solve*.css")


def write_site(folder: Path, embed_origins: Iterable[str] = ()) -> None:
    """The folder must be new, empty or an earlier copy, so that nobody's own pages are overwritten."""
    config = {"api": False, "embed_origins": checked_origins(embed_origins)}
    if folder.resolve().is_relative_to(STATIC.resolve()):
        raise OSError(f"{folder} is where the page itself is kept; choose another folder")
    if folder.exists() and any(folder.iterdir()) and not _is_earlier_copy(folder):
        raise FileExistsError(f"{folder} has other files in it; choose a new or empty folder")
    # Not copytree, which would carry over the permissions of a read-only installation.
    for source in _page_files():
        target = folder / source.relative_to(STATIC)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    (folder / "config.json").write_text(json.dumps(config) + "\n", encoding="utf-8")


def _page_files() -> list[Path]:
    files = (path for path in STATIC.rglob("*") if path.is_file())
    return [path for path in files if not any(map(path.match, _NEEDS_THE_SERVER))]


def _is_earlier_copy(folder: Path) -> bool:
    try:
        return '"embed_origins"' in (folder / "config.json").read_text(encoding="utf-8", errors="replace")
    except OSError:
        return False
