"""Versions of the pages other than today's."""

import shutil
import zipfile
from pathlib import Path

from pyramid_solitaire.web import STATIC, pages


def release(name, scratch, monkeypatch):
    """From now on copies are written from a version whose page and scripts all bear this name."""
    source = shutil.copytree(STATIC, scratch / name)
    for page in source.glob("*.html"):
        text = page.read_text("utf-8")
        page.write_text(text.replace("<html", f'<html data-page="{name}"'), "utf-8")
    for script in (source / "app" / "play.js", source / "app" / "solve.js"):
        mark = f'document.documentElement.dataset.script = "{name}";\n'
        script.write_text(mark + script.read_text("utf-8"), "utf-8")
    monkeypatch.setattr(pages, "STATIC", source)


def write_first_copy(folder):
    """Some of the files that the first release wrote, frozen."""
    with zipfile.ZipFile(Path(__file__).with_name("copy-v1.zip")) as archive:
        archive.extractall(folder)
