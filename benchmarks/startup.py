"""A whole `pyramid solve --deal 1` beside importing the libraries of its command line."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

_SOLVE = [str(Path(sys.executable).with_name("pyramid")), "solve", "--deal", "1"]
_IMPORTS = [sys.executable, "-c", "import typer, rich.console"]


def _milliseconds(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - started) * 1e3


def main() -> None:
    turns = [(_milliseconds(_SOLVE), _milliseconds(_IMPORTS)) for _ in range(25)]
    solving, importing = map(median, zip(*turns, strict=True))
    print(f"solving {solving:.0f} ms, importing {importing:.0f} ms: {solving / importing:.2f} times")
