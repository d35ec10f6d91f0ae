"""The engine in Chromium beside the extension module, and `solve` beside the search inside it."""

import time
from collections.abc import Callable

from pyramid_solitaire import Rules, deal, solve
from pyramid_solitaire.engine import native, question
from pyramid_solitaire.web import STATIC
from tools.ensure_browser import chromium_path

_TURNS = 5
_JOBS: dict[str, Callable[[], list[bytes]]] = {
    "verdicts in one pass": lambda: [
        question("decide", deal(n).start(Rules(redeals=0))) for n in range(1, 3001)
    ],
    "shortest wins": lambda: [question("solve", deal(n).start(), shortest=1) for n in range(1, 201)],
    "best scores": lambda: [
        question("solve", deal(n).start("microsoft"), best_score=1) for n in range(1, 31)
    ],
    "advice": lambda: [question("sample", deal(n).start(), games=10) for n in range(1, 31)],
}
_LOAD = """async (bytes) => {
  self.engine = (await WebAssembly.instantiate(new Uint8Array(bytes))).instance.exports;
}"""
_TIME = """(questions) => {
  const space = new Uint8Array(engine.memory.buffer, engine.question_address());
  const encoded = questions.map((question) => new TextEncoder().encode(question));
  const started = performance.now();
  for (const question of encoded) {
    space.set(question);
    engine.ask(question.length);
  }
  return (performance.now() - started) / 1000;
}"""


def _seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def _native_seconds(questions: list[bytes]) -> float:
    return _seconds(lambda: [native.ask(each) for each in questions])


def main() -> None:
    """Each figure is the best of several turns, the two hosts taking turns."""
    from playwright.sync_api import sync_playwright

    each = min(_seconds(lambda: [solve(n) for n in range(1, 2001)]) for _ in range(_TURNS)) / 2000
    print(f"solve(n), with dealing and replaying the line: {each * 1e6:.0f} µs", flush=True)
    with sync_playwright() as playwright:
        path = chromium_path("chromium")
        page = playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        ).new_page()
        page.evaluate(_LOAD, list((STATIC / "app/engine.wasm").read_bytes()))
        for name, job in _JOBS.items():
            questions = job()
            texts = [each.decode() for each in questions]
            turns = [(_native_seconds(questions), page.evaluate(_TIME, texts)) for _ in range(_TURNS)]
            ours, wasm = map(min, zip(*turns, strict=True))
            print(
                f"{name}: native {ours:.2f} s, WebAssembly {wasm:.2f} s: {ours / wasm:.0%} of the speed",
                flush=True,
            )
