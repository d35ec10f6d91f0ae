"""Hints in the page, and the size of the static copy. Needs Node."""

import gzip
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from pyramid_solitaire import Rules, deal
from pyramid_solitaire.web.site import write_site
from tools.npm import call

from .hints import positions_from_play
from .serving import spread

# The rules, how many positions, and the target for the 99th percentile in milliseconds.
_JOBS = {
    "standard": (Rules(), 4000, 16),
    "giza": (Rules.of("giza"), 1000, 100),
    "tuts-tomb": (Rules.of("tuts-tomb"), 1000, 100),
    "--draw 3": (Rules(draw=3), 1000, 100),
    "--reserve 7": (Rules(reserve=7), 1000, 100),
}
_TARGET_KILOBYTES = 400

# From the question to its messages, in engine.wasm. No hint is thrown away as a warm-up.
_TIME_HINTS = """async (text) => {
  const { hint } = await import("./src/engine/engine.js");
  const answers = [];
  for (const history of JSON.parse(text)) {
    const asked = performance.now();
    const { verdict } = await hint(history);
    answers.push([performance.now() - asked, verdict]);
  }
  return answers;
}"""


def _histories(rules: Rules, count: int) -> str:
    return json.dumps(
        [
            {
                "start": deal(game["deal"]).start(rules).to_json(),
                "rules": game["rules"],
                "moves": game["after"],
            }
            for game in positions_from_play(count, rules)
        ]
    )


def _time_hints() -> None:
    for name, (rules, count, target) in _JOBS.items():
        times, verdicts = zip(*call(_TIME_HINTS, _histories(rules, count)), strict=True)
        tally = ", ".join(
            f"{verdicts.count(each)} {each}" for each in ("winnable", "unwinnable", "undecided")
        )
        print(f"hint, {name}: {spread(times)} (target {target} ms; {tally})", flush=True)


def main() -> None:
    with TemporaryDirectory() as copy:
        write_site(Path(copy))
        size = sum(len(gzip.compress(path.read_bytes())) for path in Path(copy).rglob("*") if path.is_file())
    print(
        f"the static copy, each file gzipped: {size / 1000:.0f} KB (target {_TARGET_KILOBYTES})", flush=True
    )
    _time_hints()
