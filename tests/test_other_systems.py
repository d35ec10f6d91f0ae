"""What macOS, Windows and network file systems do differently, acted out on this one."""

import errno
import io
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from pyramid_solitaire import PyramidError, output, run_study
from pyramid_solitaire.cli.main import app
from pyramid_solitaire.study import folder, workers
from tests.study.support import parts_in, pyramid, rows_in, start

OUT = Path("out")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def held(monkeypatch):
    """For each file that a reader has open on Windows, how many more changes to it are refused."""
    refusals = {}

    def refusing(change):
        def attempt(*paths, **options):
            for path in refusals:
                if refusals[path] and path.resolve() in [Path(each).resolve() for each in paths]:
                    refusals[path] -= 1
                    raise PermissionError(errno.EACCES, "Access is denied")
            return change(*paths, **options)

        return attempt

    monkeypatch.setattr(os, "replace", refusing(os.replace))
    monkeypatch.setattr(os, "unlink", refusing(os.unlink))
    return refusals


def study(deals=40, out=OUT, **settings):
    return run_study(deals, workers=1, out=out, **settings)


def contents(path):
    return {each.relative_to(path): each.read_bytes() for each in path.rglob("*") if each.is_file()}


@pytest.mark.parametrize("command", ["site", "study --deals 1 --workers 1 --out"])
def test_a_folder_with_only_the_systems_files_is_empty(command):
    OUT.mkdir()
    litter = {Path(name): b"kept" for name in (".DS_Store", "._page", "Thumbs.db", "desktop.ini")}
    for name, content in litter.items():
        (OUT / name).write_bytes(content)
    pyramid(*command.split(), OUT)
    assert litter.items() < contents(OUT).items()


@pytest.mark.parametrize("is_update", [False, True])
def test_a_site_whose_run_was_killed_is_finished_by_the_next(monkeypatch, is_update):
    if is_update:
        pyramid("site", OUT, "--title", "Before")
    replace, killed = os.replace, []

    def replace_after_a_snapshot(source, target):
        if len(killed) < 2 or Path(target).suffix == ".html" or Path(target).name == "pyramid-files.json":
            killed.append(shutil.copytree(OUT, Path(f"killed-{len(killed)}")))
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace_after_a_snapshot)
        pyramid("site", OUT, "--title", "Killed")
    pyramid("site", OUT, "--title", "After")
    assert len(killed) >= 4
    for each in killed:
        pyramid("site", each, "--title", "After")
        assert contents(each) == contents(OUT)


@pytest.mark.parametrize(
    ("first", "name", "then"),
    [
        ("site out", "out/index.html", "site out --title New"),
        ("study --deals 2 --workers 1 --out out", "report.html", "report out"),
    ],
)
def test_a_file_that_is_open_is_waited_for_and_then_named(held, monkeypatch, first, name, then):
    pyramid(*first.split())
    with monkeypatch.context() as patch:
        patch.setattr(output, "PATIENCE_SECONDS", 0)
        held[Path(name)] = 10**6
        assert f"{Path(name)}: Another program has it open" in pyramid(*then.split(), status=2).stderr
    held[Path(name)] = 2
    pyramid(*then.split())
    assert not held[Path(name)] and not list(Path().rglob("*.bak"))


def test_a_study_goes_on_while_a_reader_has_its_files_open(held, monkeypatch):
    def let_go_at_the_end(done, total):
        assert rows_in_any_part() == list(range(1, len(rows_in_any_part()) + 1))
        if done == total:
            held.clear()

    def rows_in_any_part():
        return sorted(deal for part in folder.Part.all_in(OUT) for deal in part.deals)

    study(40)
    monkeypatch.setattr(workers, "LARGEST_SIZE", 9)
    held.update(dict.fromkeys([OUT / "manifest.json", *parts_in(OUT)[1:]], 10**6))
    study(60, bots="greedy,random", progress=let_go_at_the_end)
    study(60, "fresh", bots="greedy,random")
    assert rows_in(OUT) == rows_in(Path("fresh"))
    assert json.loads((OUT / "manifest.json").read_bytes())["deals"] == 60


def test_a_reader_that_never_lets_go_costs_only_its_own_part(held, monkeypatch):
    study()
    monkeypatch.setattr(output, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(workers, "LARGEST_SIZE", 3)
    part = folder.Part.all_in(OUT)[1]
    held[part.path] = 10**6
    with pytest.raises(PyramidError, match=f"{part.path.name}: Another program has it open.*command resumes"):
        study(bots="random")
    held.clear()
    reports = []
    study(bots="random", progress=lambda done, total: reports.append(done))
    assert reports[0] == 40 - len(part.deals)
    held[OUT / "manifest.json"] = 10**6
    assert study().deals == 40


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP])
def test_a_file_system_with_no_locks(monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    def second_run(done, total):
        with pytest.raises(PyramidError, match=r"another run is using out.*delete .*\.running"):
            study()
        refused.append(done)

    refused = []
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", flock)
    study(1, progress=second_run)
    assert (refused, study().deals) == ([0, 1], 40)


def test_with_no_locks_a_killed_run_is_resumed(monkeypatch):
    no_flock = f"import fcntl, os\ndef flock(*_): raise OSError({errno.ENOSYS}, '')\nfcntl.flock = flock"
    Path("fatal.py").write_text("import os\nclass Bot:\n    def move(self, view): os._exit(9)")
    with start("study", "--bots", "fatal:Bot", "--workers", 1, "--out", OUT, before=no_flock) as killed:
        assert (killed.wait(), (OUT / ".running").exists()) == (9, True)
    fcntl = pytest.importorskip("fcntl")
    monkeypatch.setattr(fcntl, "flock", fcntl.flock)
    exec(no_flock, {})
    assert study().deals == 40


@pytest.mark.parametrize("command", ["deal 1", "--version", "--help", "study --deals 1 --workers 1"])
def test_a_closed_pipe_on_windows_ends_quietly(monkeypatch, capsys, command):
    class Closed(io.StringIO):
        def write(self, text):
            if text:
                monkeypatch.setattr(sys, "platform", "win32")
                raise OSError(errno.EINVAL, "Invalid argument")
            return super().write(text)

    monkeypatch.setattr(sys, "stdout", Closed())
    with pytest.raises(SystemExit) as ended:
        app(command.split())
    monkeypatch.undo()
    assert (ended.value.code, capsys.readouterr().err) == (141, "")


def test_a_file_name_that_windows_refuses_is_not_a_closed_pipe(monkeypatch):
    def refuse(path, *_):
        monkeypatch.setattr(sys, "platform", "win32")
        raise OSError(errno.EINVAL, "Invalid argument", str(path))

    monkeypatch.setattr(Path, "open", refuse)
    errors = pyramid("study", "--decks", "what?.txt", status=2).stderr
    monkeypatch.undo()
    assert "what?.txt: Invalid argument" in errors
