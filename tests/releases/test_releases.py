"""What worked with a release still works. record.py says how to add one.

A failure here is a broken promise: change the code, not the recording. An answer may only gain fields.
"""

import json
import pickle
import sys
from base64 import b64decode
from pathlib import Path

import pytest

from tests.releases import asking

RELEASES = {
    path.stem: [json.loads(line) for line in path.read_bytes().splitlines()]
    for path in sorted(Path(__file__).parent.glob("*.jsonl"))
}


@pytest.fixture(scope="module")
def send():
    with asking.server() as request:
        yield request


def without_additions(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        kept = {name: without_additions(now[name], then[name]) for name in then if name in now}
        # A reason where there was none is a field gained.
        return kept | {"reason": None} if then.get("reason", "") is None else kept
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


@pytest.mark.parametrize(
    ("files", "case"),
    [
        pytest.param(first["files"], case, id=f"{release}:{line}-{next(iter(case))}")
        for release, (first, *cases) in RELEASES.items()
        for line, case in enumerate(cases, 2)
    ],
)
def test_the_answer_is_still_that_of_the_release(files, case, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    sys.modules.pop("frozen_bot", None)
    asking.write_files({name: text.encode() for name, text in files.items()})
    asking.write_files({name: b64decode(content) for name, content in case.get("folder", {}).items()})
    kind, asked = next(iter(case.items()))
    if kind == "pickle":
        answer = asking.stored(pickle.loads(b64decode(case["content"])))
    else:
        ask = request.getfixturevalue("send") if kind == "request" else getattr(asking, kind)
        answer = asking.promised(ask(asked), asked)
    assert without_additions(answer, case["answer"]) == case["answer"], f"{asked} now gives {answer}"
