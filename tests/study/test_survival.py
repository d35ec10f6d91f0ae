"""Real processes, stopped in the middle of a study."""

import os
import resource
import signal
import tomllib
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from pyramid_solitaire import run_study
from tests.study.support import parts_in, pyramid, rows_in, shut_gate, start, wait_until, waiting_worker

STUDY = ("study", "--deals", 400, "--bots", "greedy,gated:Bot", "--out", "out")


@pytest.fixture
def run(tmp_path):
    """A study on two workers, held at the gate with some of its rows kept."""
    shut_gate(tmp_path)
    with start(*STUDY, "--workers", 2) as process:
        try:
            waiting_worker(tmp_path)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def assert_unbroken():
    run_study(400, bots=["greedy", "gated:Bot"], workers=1, out="unbroken")
    assert rows_in(Path("out")) == rows_in(Path("unbroken"))


def resume():
    Path("gate").unlink()
    kept = parts_in(Path("out"))
    assert 0 < len(rows_in(Path("out"))["deal"]) < 400
    pyramid(*STUDY, "--workers", 1)
    assert set(kept) < set(parts_in(Path("out")))
    assert_unbroken()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_ctrl_c(run, tmp_path):
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate() == ("", "pyramid: interrupted\n")
    assert run.returncode == 130
    assert has_ended(waiting_worker(tmp_path))
    resume()


def test_a_second_run_is_refused_until_kill_9_ends_the_first(run, tmp_path):
    assert "another run is using out" in pyramid(*STUDY, status=2).stderr
    run.kill()
    run.wait()
    wait_until(lambda: has_ended(waiting_worker(tmp_path)))
    resume()


def test_a_dead_worker_is_replaced(run, tmp_path):
    os.kill(waiting_worker(tmp_path), signal.SIGKILL)
    Path("gate").unlink()
    _, errors = run.communicate()
    assert run.returncode == 0
    assert "a worker died" in errors
    assert "Traceback" not in errors
    assert_unbroken()


def test_a_bot_that_always_kills_its_worker_ends_the_study():
    Path("fatal.py").write_text("import os\nclass Bot:\n    def move(self, view): os._exit(1)")
    result = pyramid("study", "--deals", 2, "--bots", "fatal:Bot", "--workers", 2, status=2)
    assert "a worker died each of the 4 times that deals 1 to 2" in result.stderr


def test_with_no_programs_on_the_path():
    """Without psutil, loky runs pgrep to end its workers, and a slim container has none."""
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert any(each.startswith("psutil") for each in project["dependencies"])
    run = start("study", "--deals", 2000, "--workers", 2, env=os.environ | {"PATH": ""})
    assert (run.communicate()[1], run.returncode) == ("", 0)


def test_a_write_that_runs_out_of_room():
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    study = ("study", "--deals", 20_000, "--redeals", "unlimited", "--workers", 1, "--out")
    full = start(*study, "out", preexec_fn=little_room)
    assert "the same command resumes" in full.communicate()[1]
    assert full.returncode == 2
    assert 0 < len(rows_in(Path("out"))["deal"]) < 20_000
    for out in ("out", "unbroken"):
        pyramid(*study, out)
    assert rows_in(Path("out")) == rows_in(Path("unbroken"))
