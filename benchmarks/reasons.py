"""How often Review and Hint have no reason to give, in the games of a casual player."""

import random
import time
from collections import Counter
from itertools import islice

from pyramid_solitaire import Game, Rules, hint, review, winnable_deals
from pyramid_solitaire.coach import outlook
from pyramid_solitaire.game.cards import KING
from pyramid_solitaire.game.rules import PRESETS

_DEALS = {"standard": 1000}
_OTHER_DEALS = 150


def casual_game(game: Game, rng: random.Random) -> Game:
    """Any King, else a random pair that takes a pyramid card, else a draw, else any pair."""
    idle = 0
    while (moves := game.position.legal_moves()) and idle < 60:
        pyramid = game.position.pyramid
        kings = [move for move in moves if move.cards and move.cards[0].rank == KING]
        pairs = [move for move in moves if move.cards and (move.cards[0] in pyramid or not pyramid[0])]
        game.play(move := rng.choice(kings or pairs or moves[-1:]))
        idle = 0 if move.cards else idle + 1
    return game


def _is_explained(reason: str | None, line: tuple[str, ...]) -> bool:
    """Advice that lies too far ahead to step through does not count."""
    return bool(line or (reason and "other moves" not in reason))


def _measure(rules: Rules, deals: int) -> str:
    rng, count, seconds = random.Random(1), Counter[str](), []
    for dealt in islice(winnable_deals(rules), deals):
        game = casual_game(Game(dealt), rng)
        if game.position.is_won:
            continue
        started = time.process_time()
        found = review(game)
        seconds.append(time.process_time() - started)
        if not found.losing_move:
            continue
        count.update(["losses", f"{found.foresight}"])
        count["no review"] += not _is_explained(found.reason, found.line)
        count["lines"] += bool(found.line)
        count["line moves"] += len(found.line)
        for position in game.positions[: found.losing_move]:
            if outlook(position).losing:
                given = hint(position)
                count["critical"] += 1
                count["no hint"] += not _is_explained(given.reason, given.line)
    return (
        f"Review has no reason for {count['no review']} of {count['losses']} losses "
        f"({count['no review'] / count['losses']:.1%}), and Hint none at {count['no hint']} of "
        f"{count['critical']} critical positions ({count['no hint'] / count['critical']:.1%}).\n"
        f"  {count['lines']} reviews give a line, of {count['line moves'] / count['lines']:.1f} moves "
        f"on average. Seen {count['seen']}, odds {count['odds']}, luck {count['luck']}, "
        f"not told {count['None']}. The slowest review took {max(seconds) * 1000:.0f} ms."
    )


def main() -> None:
    for name, rules in PRESETS.items():
        if name not in ("microsoft", "relaxed"):
            print(f"{name}: {_measure(rules, _DEALS.get(name, _OTHER_DEALS))}", flush=True)
