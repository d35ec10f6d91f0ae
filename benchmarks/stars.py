"""The stars earned by players who do not see the stock, and how often the page's budget proves par."""

import statistics
import time
from collections import Counter
from itertools import islice

from pyramid_solitaire import PRESETS, Deal, Game, Rules, hint, par, winnable_deals

_WINS = 100
_PAGES_BUDGET = 20_000_000
_FIRST = 3_000_001
_OTHER_RULES = (Rules(redeals=0), Rules(redeals=1), Rules(redeals="unlimited"), Rules(draw=3))


def _fair_game(dealt: Deal) -> Game:
    """By hints that do not peek. They aim to win, and take no care to be quick."""
    game = Game(dealt)
    while move := hint(game, peek=False).move:
        game.play(move)
    return game


def _measure(rules: Rules) -> str:
    games = (_fair_game(dealt) for dealt in winnable_deals(rules, first=_FIRST))
    stars, over, seconds = Counter[int | None](), [], []
    for game in islice((game for game in games if game.position.is_won), _WINS):
        started = time.process_time()
        found = par(game, budget=_PAGES_BUDGET)
        seconds.append(time.process_time() - started)
        stars[found.stars if found else None] += 1
        over += [len(game.moves) - found.moves] if found else []
    quartiles = "/".join(f"{each:.0f}" for each in statistics.quantiles(over, n=4))
    return (
        f"one star {stars[1]}, two {stars[2]}, three {stars[3]}, par not proved {stars[None]}; "
        f"moves over par by quartile {quartiles}; par in {statistics.median(seconds) * 1000:.0f} ms, "
        f"at most {max(seconds) * 1000:.0f}"
    )


def main() -> None:
    for name, rules in [*PRESETS.items(), *((str(rules), rules) for rules in _OTHER_RULES)]:
        if name not in ("microsoft", "relaxed"):
            print(f"{name}: {_measure(rules)}", flush=True)
