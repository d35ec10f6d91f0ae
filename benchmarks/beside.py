"""The solver beside another installation's, such as an earlier release. One thread, CPU time, taking turns.

PYRAMID_OTHER names the folder that holds the other `pyramid_solitaire` package, with its engine built.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pyramid_solitaire as ps
from pyramid_solitaire.solver import decide_decks, numbered_ranks

_TURNS = 10
_WORST_DECK = "56QJK7A92J876KTA949A328T9A7865JQK58T4343KT276532QJ4Q"


def _verdicts(rules: ps.Rules, deals: int, turn: int) -> object:
    count = deals // _TURNS
    return decide_decks(numbered_ranks(1 + turn * count, count), rules)[0]


def _shortest(turn: int) -> object:
    return [len(ps.solve(number, shortest=True).moves) for number in range(1 + turn, 301, _TURNS)]


def _worst(turn: int) -> object:
    """Twice is enough."""
    if turn >= 2:
        return None
    best = ps.solve(ps.parse(_WORST_DECK, ps.Rules(redeals=9, stock_top=False, draw=3)), best_score=True)
    return best.score, len(best.moves)


def _winning_moves(rules: str, deals: int, turn: int) -> object:
    """Along a win of each deal. An installation with no `winning_moves` solves after each move."""

    def by_solving(position: ps.Position) -> list[ps.Move]:
        return [
            move for move in position.legal_moves() if ps.solve(position.play(move)).verdict == "winnable"
        ]

    winning_moves, found = getattr(ps, "winning_moves", by_solving), []
    for number in range(1 + turn, deals + 1, _TURNS):
        position = ps.deal(number).start(rules)
        while moves := winning_moves(position):
            found.append(moves)
            position = position.play(moves[0])
    return found


_JOBS: dict[str, Callable[[int], object]] = {
    "standard": partial(_verdicts, ps.Rules(), 200_000),
    "one redeal": partial(_verdicts, ps.Rules(redeals=1), 10_000),
    "tuts-tomb": partial(_verdicts, ps.Rules.of("tuts-tomb"), 10_000),
    "draw three": partial(_verdicts, ps.Rules(draw=3), 10_000),
    "giza": partial(_verdicts, ps.Rules.of("giza"), 10_000),
    "shortest win": _shortest,
    "worst case": _worst,
    "winning moves, standard": partial(_winning_moves, "standard", 100),
    "winning moves, tuts-tomb": partial(_winning_moves, "tuts-tomb", 50),
}


def _serve() -> None:
    for request in sys.stdin:
        turn, name = request.strip().split(" ", 1)
        started = time.process_time()
        answers = _JOBS[name](int(turn))
        print(time.process_time() - started, repr(answers), flush=True)


def _time(worker: "subprocess.Popen[str]", name: str, turn: int) -> tuple[float, str]:
    assert worker.stdin and worker.stdout
    print(turn, name, file=worker.stdin, flush=True)
    seconds, answers = worker.stdout.readline().split(" ", 1)
    return float(seconds), answers


def main() -> None:
    other = Path(os.environ.get("PYRAMID_OTHER", ""))
    if not (other / "pyramid_solitaire").is_dir():
        sys.exit("set PYRAMID_OTHER to the folder that holds another pyramid_solitaire, such as ../old/src")
    with ExitStack() as stack:
        theirs, ours = (
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-P", __file__],
                    env={**os.environ, "PYTHONPATH": str(folder)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for folder in (other, Path(ps.__file__).parent.parent)
        )
        for name in _JOBS:
            before = now = 0.0
            for turn in range(_TURNS):
                their_seconds, expected = _time(theirs, name, turn)
                our_seconds, answers = _time(ours, name, turn)
                assert answers == expected, f"the answers differ on {name}"
                before, now = before + their_seconds, now + our_seconds
            print(f"{name}: {now:.3f} s against {before:.3f} s, {before / now:.2f} times as fast", flush=True)


if __name__ == "__main__":
    _serve()
