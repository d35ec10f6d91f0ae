"""Studies: memory against size, two workers against one, overhead, and the bots."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pyramid_solitaire import Rules, run_study
from pyramid_solitaire.bots import greedy_decks
from pyramid_solitaire.solver import decide_decks, numbered_ranks

from .memory import megabytes

_COMMAND = [sys.executable, "-m", "pyramid_solitaire", "study", "--json"]


class Run(NamedTuple):
    wall_seconds: float
    peak_megabytes: float
    """Of the largest of its processes."""


def _study(deals: int, *options: str) -> Run:
    with TemporaryDirectory() as out:
        started = time.perf_counter()
        command = [*_COMMAND, "--deals", str(deals), "--out", out, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            _, _, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
            assert json.loads(process.communicate()[0])["deals"] == deals
    return Run(seconds, megabytes(usage))


def _cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def greedy(deals: int = 200_000) -> None:
    ranks, rules = numbered_ranks(1, deals), Rules()
    solver, bot = (
        _cpu_seconds(lambda: decide_decks(ranks, rules)),
        _cpu_seconds(lambda: greedy_decks(ranks, rules)),
    )
    print(
        f"greedy {bot / deals * 1e6:.1f} us a deal, solver {solver / deals * 1e6:.1f} us: "
        f"{bot / solver:.2f} of the solver's time"
    )


def overhead(deals: int = 1_000_000, step: int = 100_000) -> None:
    """What a study with no bots and no folder adds to shuffling and deciding."""
    run_study(1, workers=1)  # Loads the libraries.
    bare = whole = 0.0
    for first in range(1, deals, step):  # In turns, so that a busy machine slows both alike.
        bare += _cpu_seconds(partial(lambda at: decide_decks(numbered_ranks(at, step), Rules()), first))
        whole += _cpu_seconds(partial(run_study, step, first=first, bots=None, workers=1))
    print(f"a plain study {whole / deals * 1e6:.2f} us a deal: {whole / bare:.2f} of shuffling and deciding")


def planner(deals: int = 4000) -> None:
    started = time.process_time()
    study = run_study(deals, bots=["planner"], workers=1)
    milliseconds = (time.process_time() - started) / deals * 1e3
    won = study.won["planner"]
    print(
        f"planner wins {won:,} of {deals:,} and the solver {study.winnable:,}: "
        f"{100 * (study.winnable - won) / deals:.2f} points behind, at {milliseconds:.1f} ms a deal"
    )


def workers(deals: int = 3_000_000) -> None:
    """By the wall clock, start-up included, so it needs two idle cores."""
    one, two = (_study(deals, "--workers", count).wall_seconds for count in "12")
    print(f"{deals:,} deals: one worker {one:.1f} s, two {two:.1f} s: {one / two:.2f} times as fast")


def memory(small: int = 100_000, large: int = 10_000_000) -> None:
    """With unlimited redeals, which are the quickest to decide."""
    few, many = (_study(deals, "--redeals", "unlimited").peak_megabytes for deals in (small, large))
    print(
        f"peak memory: {few:.0f} MB for {small:,} deals, {many:.0f} MB for {large:,}: {many / few:.2f} times"
    )


def main() -> None:
    # Memory first: a child's peak starts from this process's size, which the others raise.
    for benchmark in (memory, workers, overhead, greedy, planner):
        benchmark()
