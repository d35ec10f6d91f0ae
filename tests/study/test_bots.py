"""Users' own bots: the ways to give one, adding one to a folder, and those that misbehave."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from functools import partial
from itertools import islice
from pathlib import Path

import polars as pl
import pytest

from pyramid_solitaire import PyramidError, Rules, deal, run_study
from pyramid_solitaire.bots import playing, roster
from pyramid_solitaire.bots.planner import Planner
from pyramid_solitaire.study import folder, workers
from tests.study.support import parts_in, pyramid, rows_in, start, text_of

OUT = Path("out")
QUITTER = """
class Quitter:
    def __init__(self, moves=3, style="first", allowed=()):
        self.moves, self.style, self.allowed = moves, style, allowed

    def move(self, view):
        self.moves -= 1
        return view.moves[0 if self.style == "first" else -1] if self.moves >= 0 else None

def make(moves=3):
    return Quitter(moves)

ready = Quitter(9)
"""


@pytest.fixture
def quitter():
    Path("mine.py").write_text(QUITTER)
    return roster.load("mine:Quitter")


def study(deals=60, out=OUT, **settings):
    return run_study(deals, workers=1, out=out, **settings)


def test_every_way_to_give_a_bot_plays_the_same_games(quitter):
    listed = "mine:Quitter( style=first, moves=9 ), mine:make(moves=9),mine:ready,mine:Quitter"
    pyramid("study", "--deals", 20, "--bots", listed, "--workers", 1, "--out", "typed")
    run_study(20, bots=[quitter(9), partial(quitter, moves=9, allowed=(1, 2))], workers=2, out="given")
    study(20, "named", bots={"mine": lambda: quitter(9)})
    scores = {
        name.removesuffix("_score"): column
        for out in ("typed", "given", "named")
        for name, column in rows_in(Path(out)).items()
        if name.endswith("_score")
    }
    assert scores.pop("mine:Quitter") != scores["mine"]
    assert scores == dict.fromkeys(
        [
            "mine:Quitter(moves=9,style='first')",
            "mine:make(moves=9)",
            "mine:ready",
            "mine:Quitter(moves=9)",
            "mine:Quitter(allowed=(1, 2),moves=9)",
            "mine",
        ],
        scores["mine"],
    )
    pyramid("report", "named")
    assert "--bots none" in text_of(Path("report.html"))
    assert "A Python program gave it mine, which" in text_of(Path("report.html"))


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ("mine:Quitter(depth=2)", "unexpected keyword argument 'depth'; it takes moves, style, allowed"),
        ("planner(samples=0)", "bot planner(samples=0): samples must be a whole number"),
        ("greedy(depth=2)", "it takes no parameters"),
        ("mine:Quitter(2)", "cannot read the parameters"),
        ("mine:Quitter(moves=2", "cannot read the parameters"),
        ("mine:Quitter(moves=2,moves=3)", "cannot read the parameters"),
        ("mine:Quitter(moves=open('x','w'))", "cannot read the parameters"),
        ("planner:samples=2", "Parameters go in brackets"),
        ("mine:ready(moves=1)", "takes no parameters"),
        ("mine:make(moves=1),mine:make( moves = 1 )", "named twice"),
        ([lambda: 1, lambda: 2], "tell them apart"),
        (lambda: 1, "made 1, but a bot is"),
        (lambda: 1 / 0, "making it raised ZeroDivisionError"),
        ([7], "bots has 7, but a bot is"),
        ({"solver": "greedy"}, "'solver' cannot name"),
        ({"greedy": "random"}, "'greedy' cannot name"),
    ],
)
def test_a_bot_given_wrongly_is_explained_before_anything_is_made(quitter, bots, message):
    with pytest.raises(PyramidError, match=re.escape(message)):
        study(bots=bots)
    assert not OUT.exists()


def test_a_bots_columns_cannot_be_a_records():
    study(2, bots={"best": "greedy"})
    with pytest.raises(PyramidError, match="would share the column best_score"):
        study(2, bots=None, best_score=True)


def test_the_planner_takes_parameters():
    won = study(
        40, None, rules=Rules(redeals=1), bots=["planner", "planner(samples=1,effort=1)", Planner(2, 9)]
    ).won
    assert list(won) == ["planner", "planner(effort=1,samples=1)", "planner(effort=9,samples=2)"]
    assert won["planner"] > won["planner(effort=1,samples=1)"]


def test_a_bot_that_cannot_be_copied_or_sent(quitter):
    lock = threading.Lock()
    with pytest.raises(PyramidError, match="copying it raised TypeError"):
        study(bots=quitter(allowed=lock))
    with pytest.raises(PyramidError, match="cannot be pickled for the workers"):
        run_study(2, bots=lambda: quitter(allowed=lock), workers=2)


def test_what_an_instance_or_a_closure_holds_is_part_of_the_bot(quitter):
    def closure(moves):
        return lambda: quitter(moves)

    study(4, "line", bots={"mine": lambda: quitter(1)})
    study(8, "line", bots={"mine": lambda: quitter(1)})
    with pytest.raises(PyramidError, match="the bot mine has been edited"):
        study(8, "line", bots={"mine": lambda: quitter(2)})
    for out, give in (
        ("a", lambda n: quitter(allowed=[{n}])),
        ("b", closure),
        ("c", "mine:make(moves={})".format),
    ):
        study(4, out, bots={"mine": give(1)})
        study(8, out, bots={"mine": give(1)})
        with pytest.raises(PyramidError, match="the bot mine has been edited"):
            study(9, out, bots={"mine": give(2)})


def test_a_fingerprint_is_the_same_in_every_process(quitter):
    program = (
        "import mine; from pyramid_solitaire.bots import roster; "
        "print(roster.checked_fingerprint('x', mine.Quitter(allowed={'Kc', 'Qd', '7h', '2s'})))"
    )
    printed = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(printed) == 1


def test_bots_and_records_are_added_without_redoing_the_rest(monkeypatch):
    everything = {"bots": ["greedy", "random"], "difficulty": True}
    fresh = study(out="fresh", **everything)
    study()
    with monkeypatch.context() as patch:
        for work in ("decide_decks", "greedy_decks"):
            patch.setattr(f"pyramid_solitaire.study.rows.{work}", None)
        assert list(study(25, bots="random").won) == ["random"]
        pyramid("report", OUT)
        assert "played only 25 deals" in text_of(Path("report.html"))
        assert "greedy against random 25 deals" in text_of(Path("report.html"))
        assert study(**everything).to_json() == fresh.to_json()
    assert pl.read_parquet("out/rows").equals(pl.read_parquet("fresh/rows"))
    with pytest.raises(PyramidError, match="To add deals, give --difficulty"):
        study(70, bots=["random", "greedy"])
    planner = "planner(samples=2,effort=100)"
    run_study(90, bots=["random", "greedy", planner], difficulty=True, workers=2, out=OUT)
    study(90, "whole", bots=["greedy", "random", planner], difficulty=True)
    assert pl.read_parquet("out/rows").equals(pl.read_parquet("whole/rows"))


@pytest.mark.filterwarnings("ignore:earlier rows")
def test_a_bot_is_added_to_a_version_1_folder(quitter):
    shutil.copytree(Path(__file__).parent / "version-1", OUT)
    kept = rows_in(OUT)
    study(18, bots="mine:ready")
    study(18, "fresh", bots="mine:ready")
    added = {name: column for name, column in rows_in(Path("fresh")).items() if name.startswith("mine")}
    assert rows_in(OUT) == kept | added
    assert json.loads((OUT / "manifest.json").read_text())["version"] == 2
    pyramid("report", OUT)
    assert "--bots greedy,random,mine:ready" in text_of(Path("report.html"))


def test_an_added_bot_that_fails_can_be_mended(quitter):
    def attempt(answer, status):
        Path("late.py").write_text(f"class Bot:\n    def move(self, view):\n        return {answer}\n")
        sys.modules.pop("late", None)
        pyramid("study", "--deals", 60, "--bots", "late:Bot", "--out", OUT, "--workers", 1, status=status)

    study()
    manifest = (OUT / "manifest.json").read_bytes()
    attempt("'redeal'", 2)
    assert (OUT / "manifest.json").read_bytes() == manifest
    attempt(f"'redeal' if view.pyramid == {deal(40).start().pyramid} else None", 2)
    attempt("view.moves[0]", 0)
    study(out="fresh", bots="greedy,late:Bot")
    assert rows_in(OUT) == rows_in(Path("fresh"))


@pytest.mark.filterwarnings("ignore:.*is damaged")
@pytest.mark.parametrize("killed", [False, True], ids=["ctrl-c", "kill-9"])
def test_an_addition_may_be_stopped_after_any_write(monkeypatch, killed):
    study(40, "base")
    study(40, "fresh", bots="greedy,random")
    monkeypatch.setattr(workers, "LARGEST_SIZE", 9)
    write_whole = folder.write_whole
    for writes in range(1, 8):
        out, left = Path(shutil.copytree("base", f"out-{writes}")), iter(range(writes - 1, -1, -1))

        def write(*arguments, out=out, left=left, **options):
            write_whole(*arguments, **options)
            if not next(left):
                shutil.copytree(out, f"{out}-killed")
                raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(folder, "write_whole", write)
            study(40, out, bots="greedy,random")
        if killed:
            out = Path(f"{out}-killed")
        else:
            assert rows_in(out)["deal"] == list(range(1, 41))
        assert study(40, out).won == study(40, "base").won
        study(40, out, bots="greedy,random")
        assert rows_in(out) == rows_in(Path("fresh"))
        assert len({part.name[:16] for part in parts_in(out)}) == len(parts_in(out))


def test_bots_are_compared_deal_by_deal():
    printed = str(study(200, bots=["random", "greedy"]))
    rows = rows_in(OUT)
    games = list(zip(rows["greedy_won"], rows["random_won"], strict=True))
    gained, lost = games.count((True, False)), games.count((False, True))
    assert gained > lost > 0
    pyramid("report", OUT)
    figures = f"{gained} {lost} +{(gained - lost) / 2:.1f} "
    assert f"greedy against random {figures}" in " ".join(printed.split())
    assert f"greedy against random 200 deals {figures}" in text_of(Path("report.html"))


@pytest.mark.parametrize("command", ["study --workers 1", "compare standard strict --workers 2"])
def test_nothing_that_a_bot_prints_reaches_the_results(command):
    Path("noisy.py").write_text(
        "import atexit, ctypes, os, sys\n"
        "print('imported')\n"
        "atexit.register(print, 'leaving')\n"
        "class Bot:\n"
        "    def move(self, view):\n"
        "        os.write(1, b'raw')\n"
        "        sys.__stdout__.write('original')\n"
        "        ctypes.CDLL(None).puts(b'buffered by C')\n"
    )
    output, errors = start(*command.split(), "--deals", 2, "--bots", "noisy:Bot", "--json").communicate()
    assert "noisy:Bot" in str(json.loads(output))
    assert "imported" in errors
    assert "raw" in errors


HANGS_ON_DEAL_2 = f"""
class Bot:
    def move(self, view):
        while view.pyramid == {deal(2).start().pyramid}: pass
"""


@pytest.mark.parametrize(
    ("source", "count", "task"),
    [(HANGS_ON_DEAL_2, 1, "deal 2"), ("import time\n\n\ntime.sleep(600)", 2, "loading")],
    ids=["playing", "loading"],
)
def test_a_bot_that_hangs_is_named_with_its_place(source, count, task):
    Path("stuck.py").write_text(source)
    hasty = f"import {playing.__name__} as playing; playing.STALL_SECONDS = 0.5"
    run = start("study", "--bots", "stuck:Bot", "--workers", count, before=hasty)
    notice = rf"bot stuck:Bot, {task}: still running after [0-9.]+ s \(.*stuck.py, line 4\)"
    is_named = any(re.search(notice, line) for line in islice(run.stderr, 4))
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate()[1].endswith("pyramid: interrupted\n")
    assert is_named


def test_a_bot_timeout_stops_the_study():
    Path("stuck.py").write_text(HANGS_ON_DEAL_2)
    errors = pyramid(
        "study", "--first", 2, "--bots", "stuck:Bot", "--workers", 1, "--bot-timeout", 0.3, status=2
    ).stderr
    assert re.search(r"bot stuck:Bot, deal 2: still running after 0.3 s.* the bot timeout", errors)


@pytest.mark.filterwarnings("error:still waiting")
def test_a_worker_that_cannot_speak_is_missed(monkeypatch):
    """A regular expression keeps every other thread of its process from running."""
    Path("stuck.py").write_text(
        "import re\nclass Bot:\n    def move(self, view): re.match('(a+)+b', 'a' * 99)"
    )
    monkeypatch.setattr(workers, "STALL_SECONDS", 0.1)
    with pytest.raises(UserWarning, match=r"still waiting for deals 1 to 2 \(played by stuck:Bot\)"):
        run_study(2, bots="stuck:Bot", workers=2)
