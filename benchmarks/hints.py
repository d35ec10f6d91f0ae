"""The coach over HTTP, one request at a time, on positions from games of a fallible player."""

import random
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

from pyramid_solitaire import Game, Rules, winnable_deals

from .serving import request, server, summary

_STANDARD = Rules()
_SLOWEST_RULES = (
    Rules(redeals=0, overlap=True, goal="all"),
    Rules(redeals=1, overlap=True, stock_top=False),
    Rules(redeals=0, stock_top=False, goal="all"),
    Rules(redeals=9, overlap=True, goal="all"),
    Rules.of("giza"),
    Rules.of("tuts-tomb"),
)


def positions_from_play(count: int, rules: Rules = _STANDARD) -> list[dict[str, Any]]:
    """Requests for four moments of each game, up to its end. The player usually takes any pair on offer."""
    rng, deals = random.Random(1), winnable_deals(rules)
    requests: list[dict[str, Any]] = []
    while len(requests) < count:
        game = Game(deal := next(deals))
        while not (game.position.is_won or game.position.is_stuck):
            moves = game.position.legal_moves()
            game.play(moves[0] if rng.random() < 0.85 else rng.choice(moves))
        lengths = [rng.randint(0, len(game.moves)) for _ in range(3)] + [len(game.moves)]
        requests += [{"deal": deal.id, "rules": rules.to_json(), "after": game.moves[:n]} for n in lengths]
    return requests


def main() -> None:
    standard = positions_from_play(2000)
    slowest = [fields for rules in _SLOWEST_RULES for fields in positions_from_play(60, rules)]
    openings = [
        {"deal": number, "rules": rules.to_json()} for rules in _SLOWEST_RULES for number in range(1, 101)
    ]
    jobs = {
        "hint, standard": ("hint", standard),
        "hint, slowest rules": ("hint", slowest + openings),
        "hint without peeking, slowest rules": ("hint", [{**fields, "peek": False} for fields in slowest]),
        "outlook, slowest rules": ("outlook", slowest + openings),
        "review, standard and slowest rules": ("review", standard[:400] + slowest),
        "easy deal, slowest rules": (
            "winnable",
            [{"rules": r.to_json(), "difficulty": "easy"} for r in _SLOWEST_RULES * 5],
        ),
    }
    with server() as port, closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        request(connection, "/api/v1/hint", {"deal": 1})  # Until the server is warm.
        for name, (route, requests) in jobs.items():
            print(
                f"{name}: {summary([request(connection, f'/api/v1/{route}', fields) for fields in requests])}"
            )
