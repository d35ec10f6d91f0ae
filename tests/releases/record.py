"""Records what a release answers, for test_releases.py. Install that release alone, and from this checkout:

    python -m venv /tmp/release && /tmp/release/bin/pip install PATH_OF_THE_RELEASE
    /tmp/release/bin/python -m tests.releases.record NAME

Commit the NAME.jsonl that it writes here, and never edit it.
"""

import contextlib
import json
import pickle
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

import pyramid_solitaire as ps
from tests.releases import asking, cases


@contextlib.contextmanager
def new_folder():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        asking.write_files({name: text.encode() for name, text in cases.FILES.items()})
        sys.modules.pop("frozen_bot", None)
        yield


def answers(kind, ask, answered, refused):
    for case in (*answered, *refused):
        with new_folder():
            answer = ask(case)
        if is_refusal(answer) == (case in refused):
            yield {kind: case, "answer": asking.promised(answer, case)}
        else:
            print("Left out:", str(case)[:100])


def is_refusal(answer):
    return isinstance(answer, dict) and ("error" in answer or answer.get("status", 0) not in (0, 200))


def pickles():
    for expression in (*cases.PICKLES, *cases.PICKLED_ERRORS):
        with new_folder():
            value = asking.evaluate(expression)
        if isinstance(value, Exception) == (expression in cases.PICKLED_ERRORS):
            content = b64encode(pickle.dumps(value)).decode()
            yield {"pickle": expression, "content": content, "answer": asking.stored(value)}


def folders():
    for first, then in cases.FOLDERS:
        with new_folder():
            if not is_refusal(asking.command(first)):
                paths = sorted(path for path in Path("out").rglob("[!.]*") if path.is_file())
                left = {path.as_posix(): b64encode(path.read_bytes()).decode() for path in paths}
                yield {"command": then, "folder": left, "answer": asking.promised(asking.command(then), then)}


def record(name):
    print("Recording", Path(ps.__file__).parent)
    with asking.server() as request:
        lines = [
            {"files": cases.FILES},
            *answers("call", asking.call, cases.CALLS, cases.REFUSED_CALLS),
            *answers("command", asking.command, cases.COMMANDS, cases.REFUSED_COMMANDS),
            *answers("request", request, cases.REQUESTS, cases.REFUSED_REQUESTS),
            *pickles(),
            *folders(),
        ]
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    Path(__file__).with_name(f"{name}.jsonl").write_text(text, "ascii")


if __name__ == "__main__":
    record(*sys.argv[1:])
