"""Running the command: in this process where that will do, and as a process of its own otherwise."""

import json
import os
import subprocess
import sys

from typer.testing import CliRunner

from pyramid_solitaire.cli.main import app

COMMAND = [sys.executable, "-m", "pyramid_solitaire"]


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def results(*arguments, stdin=None):
    """The JSON lines of a command that must succeed."""
    outcome = run(*arguments, "--json", stdin=stdin)
    assert (outcome.exit_code, outcome.stderr) == (0, "")
    return [json.loads(line) for line in outcome.stdout.splitlines()]


def start(*arguments, env=None, **streams):
    """With output buffered as it is for users, whatever this environment says."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {**os.environ, "PYTHONUNBUFFERED": "", **(env or {})}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], env=env, **(pipes | streams))
