"""The objectives on the decks that mchung94/solitaire-player has answered. One thread, CPU time."""

import csv
import time
from pathlib import Path
from statistics import mean

from pyramid_solitaire import Deal, solve
from pyramid_solitaire.solver import Objective

from .memory import peak_megabytes

_DECKS = Path(__file__).parent.parent / "tests/data/decks.tsv"
_OBJECTIVES = {
    "shortest": Objective(shortest=True),
    "score": Objective(best_score=True),
    "aces": Objective(collect="A"),
}


def main() -> None:
    with _DECKS.open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for name, objective in _OBJECTIVES.items():
        times = []
        for deal in (Deal(row["deck"]) for row in rows if row[f"{name}_peer_ms"]):
            started = time.process_time()
            solve(deal, "microsoft", **objective)
            times.append((time.process_time() - started) * 1e3)
        print(f"{name}, {len(times)} decks: {mean(times):.1f} ms a deck, slowest {max(times):.0f} ms")
    print(f"peak memory of the process: {peak_megabytes():.0f} MB")
