"""A real Dask scheduler and worker processes, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from pyramid_solitaire import run_study
from pyramid_solitaire.study import workers
from pyramid_solitaire.study.settings import Software
from tests.study.support import pyramid, rows_in, shut_gate, start, wait_until, waiting_worker

PATIENT = f"import {workers.__name__} as workers; workers._CONNECT_SECONDS = 120"
"""On a busy machine, a scheduler that has just started may be slow to answer."""


@pytest.fixture
def launch(monkeypatch):
    """Starts `dask` commands, and ends them afterwards."""
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 120)
    with ExitStack() as stack:

        def dask(*arguments):
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *arguments, *local]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        yield dask


def scheduler_and_workers(launch, count):
    scheduler = launch("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
    contact = Path("scheduler.json")
    wait_until(lambda: contact.exists() and contact.read_text().rstrip().endswith("\n}"))
    address = json.loads(contact.read_text())["address"]
    for _ in range(count):
        launch("worker", address, "--nthreads", "2", "--no-nanny", "--local-directory", "scratch")
    return scheduler, address


def test_with_a_worker_killed_the_rows_equal_a_local_runs(launch, tmp_path, monkeypatch):
    shut_gate(tmp_path)
    _, address = scheduler_and_workers(launch, 2)
    run = start(
        "study",
        "--deals",
        400,
        "--bots",
        "greedy,gated:Bot",
        "--out",
        "out",
        "--scheduler",
        address,
        before=PATIENT,
    )
    os.kill(waiting_worker(tmp_path), signal.SIGKILL)
    Path("gate").unlink()
    _, errors = run.communicate()
    assert run.returncode == 0, errors
    run_study(400, bots=["greedy", "gated:Bot"], workers=1, out="local")
    assert rows_in(Path("out")) == rows_in(Path("local"))

    Path("faulty.py").write_text("class Bot:\n    def move(self, view): return 'redeal'")
    failed = pyramid("study", "--deals", 1, "--bots", "faulty:Bot", "--scheduler", address, status=2)
    assert "bot faulty:Bot, deal 1: move 1: redeal is not legal" in failed.stderr

    Path("sleepy.py").write_text("import time\nclass Bot:\n    def move(self, view): time.sleep(600)")
    hung = ("study", "--deals", 1, "--bots", "sleepy:Bot", "--bot-timeout", 0.2, "--scheduler", address)
    assert "bot sleepy:Bot, deal 1: still running after 0.2 s" in pyramid(*hung, status=2).stderr

    monkeypatch.setattr(workers, "this_software", lambda: Software("9.9", 9))
    assert (
        "but the study runs pyramid-solitaire 9.9"
        in pyramid("study", "--scheduler", address, status=2).stderr
    )


def test_a_bot_that_kills_its_worker_is_not_taken_for_another_release(launch, monkeypatch):
    Path("fatal.py").write_text("import os\nclass Bot:\n    def move(self, view): os._exit(1)")
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES", "1")
    _, address = scheduler_and_workers(launch, 2)
    errors = pyramid("study", "--deals", 2, "--bots", "fatal:Bot", "--scheduler", address, status=2).stderr
    assert "a worker died each of the 2 times that deals 1 to 2 (played by fatal:Bot)" in errors
    assert "release" not in errors


def test_a_scheduler_that_dies_ends_the_study(launch):
    scheduler, address = scheduler_and_workers(launch, 0)
    run = start("study", "--scheduler", address, before=PATIENT)
    assert "waiting for workers" in run.stderr.readline()
    scheduler.kill()
    _, errors = run.communicate()
    assert run.returncode == 2
    assert f"the cluster at {address} failed" in errors
    assert "Traceback" not in errors


def test_no_scheduler_at_the_address(monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert "cannot reach a Dask scheduler" in pyramid("study", "--scheduler", address, status=2).stderr


@pytest.mark.parametrize("address", ["bogus://127.0.0.1:1", "127.0.0.1:port", "127.0.0.1", ""])
def test_a_malformed_address(address):
    assert "cannot reach a Dask scheduler" in pyramid("study", "--scheduler", address, status=2).stderr


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[cluster] extra" in pyramid("study", "--scheduler", "unused", status=2).stderr
