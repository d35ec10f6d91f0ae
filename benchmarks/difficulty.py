"""How often bots win at each difficulty, on deals that played no part in setting the thresholds."""

from itertools import islice
from typing import get_args

from pyramid_solitaire import winnable_deals
from pyramid_solitaire.bots import Bot, play
from pyramid_solitaire.bots.simple import Greedy, RandomBot
from pyramid_solitaire.coach import Difficulty
from pyramid_solitaire.intervals import wilson

_DEALS = 1_000
_BOTS: dict[str, type[Bot]] = {"greedy": Greedy, "random": RandomBot}


def main() -> None:
    for level in get_args(Difficulty):
        deals = list(islice(winnable_deals("standard", level, first=1_000_001), _DEALS))
        for name, bot in _BOTS.items():
            won = sum(play(bot, deal.start()).won for deal in deals)
            low, high = wilson(won, _DEALS)
            print(f"{level}: {name} wins {won / _DEALS:.1%} ({low:.1%} to {high:.1%})")
