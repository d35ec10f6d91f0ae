"""Running the command, and reading what it leaves."""

import html
import re
import subprocess
import sys
import time

import pyarrow.parquet as pq
from typer.testing import CliRunner

from pyramid_solitaire.cli.main import app


def pyramid(*arguments, status=0, stdin=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def start(*arguments, before="", **options):
    """The command in a process group of its own, as a shell would run it, `before` being Python."""
    command = [sys.executable, "-c", f"{before}\nfrom pyramid_solitaire.cli.main import main; main()"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*command, *map(str, arguments)], start_new_session=True, **pipes | options)


def rows_in(folder):
    return pq.read_table(folder / "rows").sort_by("deal").to_pydict()


def parts_in(folder):
    return sorted(folder.glob("rows/*"))


def text_of(report):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", report.read_text())).split())


def wait_until(condition):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


GATED_BOT = """
import os, pathlib, time

os.getppid = lambda parent=os.getppid(): parent  # As on Windows, where it never changes.

class Bot:
    '''Once some rows are kept, says where it runs and waits for as long as the gate is shut.'''

    def move(self, view):
        while os.path.exists("gate") and len(list(pathlib.Path().glob("out/rows/*"))) >= 3:
            pathlib.Path(f"{os.getpid()}.waiting").touch()
            time.sleep(0.05)
        return view.moves[0] if len(view.stock) > 20 else None
"""


def shut_gate(directory):
    (directory / "gated.py").write_text(GATED_BOT)
    (directory / "gate").touch()


def waiting_worker(directory):
    wait_until(lambda: list(directory.glob("*.waiting")))
    return int(next(directory.glob("*.waiting")).stem)
