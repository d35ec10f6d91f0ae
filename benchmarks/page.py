"""Hints in the page. Needs Node."""

import json

from pyramid_solitaire import Rules, deal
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


def main() -> None:
    for name, (rules, count, target) in _JOBS.items():
        times, verdicts = zip(*call(_TIME_HINTS, _histories(rules, count)), strict=True)
        tally = ", ".join(
            f"{verdicts.count(each)} {each}" for each in ("winnable", "unwinnable", "undecided")
        )
        print(f"hint, {name}: {spread(times)} (target {target} ms; {tally})", flush=True)
