"""The page's rules, held to the Python package that is their authority."""

import itertools
import json
import random

from pyramid_solitaire import PRESETS, Game, Rules, deal
from tests.support import late_position, table
from tools.npm import call

REPLAY = """async (text) => {
  const { Game } = await import("./src/game/game.js");
  const { freeCards } = await import("./src/game/position.js");
  const { readDeal } = await import("./src/game/deals.js");
  const describe = (game) => {
    const { position, rules, score, won, stuck, legalMoves } = game;
    const { pyramid, reserve = [], stock, waste, redeals_left } = position;
    const piles = [pyramid.map((card) => card ?? "--"), ...reserve, stock, waste];
    const words = [...piles, freeCards(position, rules), legalMoves].map((cards) => cards.join(" "));
    return [...words, redeals_left, score, +won, +stuck].join("|");
  };
  return JSON.stringify(JSON.parse(text).map(({ deal, rules, moves }) => {
    const game = new Game(readDeal(deal, rules), rules).after(...moves);
    return game.positions.map((_, cursor) => describe(game.at(cursor)));
  }));
}"""

# Every combination of the switches, with the counts of redeals and of reserve cards at their edges.
SWITCHES = {
    "redeals": [0, 1, 9, "unlimited"],
    "stock_top": [True, False],
    "overlap": [True, False],
    "goal": ["pyramid", "all"],
    "scoring": ["classic", "microsoft"],
    "draw": [1, 3],
    "reserve": [0, 7, "8x3"],
}
EVERY_RULE_SET = [
    *(Rules(**dict(zip(SWITCHES, values, strict=True))) for values in itertools.product(*SWITCHES.values())),
    *(Rules(redeals=count + 1, reserve=count) for count in range(1, 8)),
]


def describe(game):
    position = game.position
    pyramid = [card or "--" for card in position.pyramid]
    piles = [pyramid, *position.reserve, position.stock, position.waste]
    lists = [*piles, position.free_cards(), position.legal_moves()]
    figures = [position.redeals_left, game.score, int(position.is_won), int(position.is_stuck)]
    return "|".join([*map(" ".join, lists), *map(str, figures)])


def random_trace(rng, start, most_moves):
    game = Game(start)
    trace = [describe(game)]
    while len(trace) <= most_moves and (moves := game.position.legal_moves()):
        trace.append(describe(game.play(rng.choice(moves))))
    return game.moves, trace


def test_thousands_of_random_games_agree_at_every_move():
    rng = random.Random(3)
    games, expected = [], []
    for rules in EVERY_RULE_SET:
        opening = deal(rng.randrange(1, 2**53))
        starts = [({"deck": opening.deck}, opening.start(rules), 90)]
        # Whole random games seldom get near a win, so most of these start late.
        for late in (late_position(rng, rules, 14) for _ in range(6)):
            starts.append(({"position": late.to_json()}, late, 30))
        for source, start, most_moves in starts:
            moves, trace = random_trace(rng, start, most_moves)
            games.append({"deal": source, "rules": rules.to_json(), "moves": moves})
            expected.append(trace)
    traces = json.loads(call(REPLAY, json.dumps(games)))
    for game, trace, wanted in zip(games, traces, expected, strict=True):
        assert trace == wanted, game
    endings = [trace[-1][-3:] for trace in expected]
    assert len(games) > 2000
    assert min(endings.count("1|0"), endings.count("0|1")) > 300


def test_deal_ids_and_presets_agree():
    rng = random.Random(4)
    decks = {row["deal"]: row["deck"] for row in table("numbered")}
    for prefix, limit in (("", 2**53), ("pysol:", 10**32), ("pysol:ms", 2**33), ("muzsor:", 2**31)):
        numbers = [
            0 if prefix else 1,
            limit - 1,
            *(rng.randrange(limit) >> rng.randrange(30) for _ in range(50)),
        ]
        decks |= {f"{prefix}{number}": " ".join(deal(f"{prefix}{number}").deck) for number in numbers}
    script = """async (ids) => {
      const { dealById } = await import("./src/game/deals.js");
      const { PRESETS, rulesKey, STANDARD } = await import("./src/game/rules.js");
      const describe = ({ deal, rules = STANDARD }) => [deal.id, deal.deck.join(" "), rules];
      return [ids.map(dealById).map(describe), PRESETS, rulesKey(STANDARD)];
    }"""
    deals, presets, key = call(script, list(decks))
    assert deals == [[name, deck, deal(name).rules.to_json()] for name, deck in decks.items()]
    assert {**presets, "relaxed": presets["standard"]} == {
        name: rules.to_json() for name, rules in PRESETS.items()
    }
    assert key == "2,true,false,pyramid,classic"  # As stored results have it.
