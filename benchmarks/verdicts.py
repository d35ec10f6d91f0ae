"""The engine's verdicts beside the reference search, then under other rules. One thread, CPU time."""

import time
from collections import Counter

from pyramid_solitaire import Rules, solve
from pyramid_solitaire.solver import VERDICTS, decide_decks, numbered_ranks

_REFERENCE_DEALS = 30
_REFERENCE_BUDGET = 100_000
_JOBS = {
    "standard": (Rules(), 200_000),
    "unlimited redeals": (Rules(redeals="unlimited"), 200_000),
    "waste-only": (Rules.of("waste-only"), 50_000),
    "pysol": (Rules.of("pysol"), 50_000),
    "one redeal": (Rules(redeals=1), 10_000),
    "no redeal": (Rules(redeals=0), 10_000),
    "giza": (Rules.of("giza"), 10_000),
    "tuts-tomb": (Rules.of("tuts-tomb"), 10_000),
    "draw 3": (Rules(draw=3), 10_000),
    "waste-only, draw 3": (Rules.of("waste-only", draw=3), 10_000),
    "strict, reserve 7": (Rules.of("strict", reserve=7), 10_000),
}


def _seconds_a_deal(name: str, rules: Rules, deals: int) -> float:
    started = time.process_time()
    codes, positions = decide_decks(numbered_ranks(1, deals), rules)
    seconds = (time.process_time() - started) / deals
    print(
        f"{name}, {deals:,} deals: {seconds * 1e6:,.1f} microseconds and {sum(positions) / deals:,.0f} "
        f"positions a deal, at most {max(positions):,}; {dict(Counter(VERDICTS[code] for code in codes))}"
    )
    return seconds


def main() -> None:
    started = time.process_time()
    verdicts = Counter(
        solve(number, engine="reference", budget=_REFERENCE_BUDGET).verdict
        for number in range(1, _REFERENCE_DEALS + 1)
    )
    reference = (time.process_time() - started) / _REFERENCE_DEALS
    print(
        f"reference search, standard, {_REFERENCE_DEALS} deals, {_REFERENCE_BUDGET:,} positions at most: "
        f"{reference * 1e3:,.0f} ms a deal; {dict(verdicts)}"
    )
    engine = _seconds_a_deal("standard", Rules(), _REFERENCE_DEALS)
    print(f"the engine is {reference / engine:,.0f} times as fast on those")
    times = {name: _seconds_a_deal(name, *job) for name, job in _JOBS.items()}
    for name in ("giza", "tuts-tomb"):
        print(f"{name} takes {times[name] / times['standard']:.0f} times as long as standard")
