"""The kernel beside the reference search, then the kernel under other rules. One thread, CPU time."""

import time
from collections import Counter

from pyramid_solitaire import Rules, solve
from pyramid_solitaire.solver import VERDICTS, decide_decks, numbered_ranks

_REFERENCE_DEALS = 30
_REFERENCE_BUDGET = 100_000
_JOBS = (
    ("standard", Rules(), 200_000),
    ("unlimited redeals", Rules(redeals="unlimited"), 200_000),
    ("waste-only", Rules.of("waste-only"), 50_000),
    ("pysol", Rules.of("pysol"), 10_000),
    ("one redeal", Rules(redeals=1), 10_000),
    ("no redeal", Rules(redeals=0), 10_000),
)


def _kernel(name: str, rules: Rules, deals: int) -> float:
    started = time.process_time()
    codes, positions = decide_decks(numbered_ranks(1, deals), rules)
    seconds = time.process_time() - started
    print(
        f"kernel, {name}, {deals:,} deals: {seconds / deals * 1e6:,.1f} microseconds and "
        f"{sum(positions) / deals:,.0f} positions a deal; {dict(Counter(VERDICTS[code] for code in codes))}"
    )
    return seconds / deals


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
    kernel = _kernel("standard", Rules(), _REFERENCE_DEALS)
    print(f"the kernel is {reference / kernel:,.0f} times as fast on those")
    for job in _JOBS:
        _kernel(*job)
