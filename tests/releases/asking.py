"""Putting a case to whichever release is installed, and its answer as JSON."""

import dataclasses
import datetime
import itertools
import json
import pathlib
import re
import shlex
import urllib.error
import urllib.request
from contextlib import contextmanager

import pyramid_solitaire as ps
from tests.cli.running import run, start

_METHODS = ("to_json", "free_cards", "legal_moves")
_WORDING = ("reason", "text", "detail", "message", "fallback")
_CHOICES = ("positions", "optimal", "moves", "score", "move", "instead", "chance", "interval", "games")


def evaluate(expression):
    """Its value, or the error that it raises."""
    modules = {each.__name__: each for each in (dataclasses, datetime, itertools, pathlib)}
    try:
        return eval(expression, {"ps": ps, **modules})
    except Exception as error:
        return error


def plain(value):
    """All that a program can see of a value."""
    if isinstance(value, Exception):
        kinds = [
            name for name in ps.__all__ if name.endswith("Error") and isinstance(value, getattr(ps, name))
        ]
        return {"error": dict.fromkeys(kinds, True), "message": str(value)}
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, str):
        return str(value)
    if value is None or isinstance(value, int | float):
        return value
    names = [name for name in dir(value) if name[0] != "_" and not callable(getattr(value, name))]
    calls = {name: getattr(value, name)() for name in _METHODS if hasattr(value, name)}
    return plain({"class": type(value).__name__} | {name: getattr(value, name) for name in names} | calls)


def call(expression):
    return plain(evaluate(expression))


def stored(value):
    """All that a pickle must keep, word for word. A Solution works out its reason anew."""
    return plain(value) | {"reason": bool(value.reason)} if isinstance(value, ps.Solution) else plain(value)


def write_files(files):
    for name, content in files.items():
        pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(name).write_bytes(content)


def command(line):
    words, _, source = line.partition(" < ")
    outcome = run(*shlex.split(words), stdin=pathlib.Path(source).read_bytes() if source else None)
    lines = outcome.stdout.splitlines()
    if "--json" in words:
        return {"status": outcome.exit_code, "lines": list(map(json.loads, lines))}
    # Other text is for people, but a deal is read back by programs.
    return {"status": outcome.exit_code, **({"lines": lines} if words.startswith("deal") else {})}


@contextmanager
def server():
    """Gives a function that sends a request to `pyramid play`."""

    def request(case):
        path, body = case["path"], json.dumps(case["body"]).encode() if "body" in case else None
        headers = {"Content-Type": "application/json"} | case.get("headers", {})
        sent = urllib.request.Request(address + path, body, headers, method=case.get("method"))
        try:
            response = opener.open(sent, timeout=60)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            answer = {"status": response.status, "type": response.headers.get_content_type()}
            return answer | ({"body": json.load(response)} if path.startswith("/api/") else {})

    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with start("play", "--no-browser", "--port", 0) as process:
        try:
            address = re.search(r"http://[\d.:]+", process.stdout.readline().decode())[0]
            yield request
        finally:
            process.kill()


def promised(answer, case):
    """An answer without what may change: wording, search effort, and the choice among equally good moves."""
    if isinstance(answer, list):
        return [promised(each, case) for each in answer]
    if not isinstance(answer, dict):
        return answer
    kept = {name: promised(value, case) for name, value in answer.items()}
    if kept.get("faults"):  # The later ones may be grouped differently.
        kept["faults"] = kept["faults"][:1]
    if kept.get("optimal") and re.search("shortest|collect", str(case)):
        kept["fewest moves"] = len(kept["moves"])
    if kept.get("optimal") and re.search("best.score", str(case)):
        kept["best score"] = kept["score"]
    free = [name for name in _WORDING if isinstance(kept.get(name), str)]
    if kept.keys() & {"verdict", "verdicts", "optimal"}:
        free += _CHOICES
    return kept | {name: f"any {type(kept[name]).__name__}" for name in free if name in kept}
