"""What only a real process shows: pipes, signals, encodings, imports and ports."""

import contextlib
import json
import os
import re
import signal
import socket
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from pyramid_solitaire import Rules, deal, parse
from tests.cli.running import run, start

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")


def test_version():
    assert re.fullmatch(r"pyramid \d+\.\d+\S*\n", run("--version").stdout)


def test_solving_imports_no_heavy_library():
    _, log = start("solve", "--deal", 1, "--json", env={"PYTHONPROFILEIMPORTTIME": "1"}).communicate()
    imported = set(re.findall(r"\| +(\w+)", log.decode()))
    assert "typer" in imported
    assert not imported & {"rich", "numpy", "pyarrow", "fastapi", "uvicorn", "matplotlib"}


@posix_only
def test_answers_stream_until_ctrl_c():
    with start("solve", "--json") as process:
        process.stdin.write(" ".join(deal(1).deck).encode() + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "winnable"
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"pyramid: interrupted\n")


@posix_only
def test_a_closed_pipe_ends_quietly():
    with start("deal", 1, "--count", 10**6) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full, start("deal", 1, stdout=full) as process:
        assert (process.wait(), process.stderr.read()) == (2, b"pyramid: No space left on device\n")


def test_a_console_that_is_not_utf8():
    process = start("solve", env={"PYTHONIOENCODING": "ascii"})
    _, errors = process.communicate(str(deal(1)).replace("9c", "♥♥").encode())
    assert process.returncode == 2
    assert b"line 2: '\\u2665\\u2665' is not a card" in errors


def in_a_terminal(*arguments, **env):
    ours, theirs = os.openpty()
    shown = b""
    with start(*arguments, stdout=theirs, env={"TERM": "xterm", "NO_COLOR": "", "PYTHONUTF8": "1", **env}):
        os.close(theirs)
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode()


@posix_only
def test_a_terminal_gets_colour_and_symbols_that_read_back():
    shown = in_a_terminal("solve", "--deal", 1, "--reserve", 2)
    assert "\x1b[1;31m10♥" in shown
    assert parse(shown) == deal(1).start(Rules(reserve=2))


@posix_only
def test_ranks_in_a_sentence_are_not_taken_for_spades():
    shown = in_a_terminal("solve", "--deal", 3, NO_COLOR="1")
    assert re.search("two 5s in the pyramid and no 8s .* 5♠.8♦", " ".join(shown.split()))
    assert "\x1b" not in shown


@posix_only
def test_ctrl_c_while_starting_gets_one_line(tmp_path):
    (tmp_path / "typer.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    process = start("deal", env={"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])})
    assert (process.communicate()[1], process.returncode) == (b"pyramid: interrupted\n", 130)


@pytest.mark.parametrize(
    "command", ["", "play", "solve", "advise", "deal", "study", "compare", "report", "site"]
)
def test_help_shows_no_machinery(command):
    assert not re.search(r"<bool>|\[\[|\.\.\.\}", run(*command.split(), "--help").stdout)


@posix_only
def test_play_serves_until_ctrl_c():
    flags = ["--rules", "strict", "--overlap", "--embed-origin", "https://example.com"]
    with start("play", "--no-browser", "--port", 0, *flags) as process:
        try:
            address, query = re.search(
                r"(http://127\.0\.0\.1:\d+/)(\S*)", process.stdout.readline().decode()
            ).groups()
            with build_opener(ProxyHandler({})).open(f"{address}config.json") as response:
                assert json.load(response)["embed_origins"] == ["https://example.com"]
            assert query == "?rules=strict&overlap=true"
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run("play", "--no-browser", "--port", port)
    assert outcome.exit_code == 2
    assert outcome.stderr == f"pyramid: port {port} is in use; choose another with --port (0 takes any)\n"
