"""The page's rules, held to the Python package that is their authority."""

import itertools
import json
import random

from pyramid_solitaire import PRESETS, Game, Rules, deal
from tests.support import late_position

REPLAY = """async (text) => {
  const { Game } = await import("./js/game/game.js");
  const { freeCards } = await import("./js/game/position.js");
  const { readDeal } = await import("./js/game/deals.js");
  const describe = (game) => {
    const { position, rules, score, won, stuck, legalMoves } = game;
    const { pyramid, stock, waste, redeals_left } = position;
    const piles = [pyramid.map((card) => card ?? "--"), stock, waste, freeCards(position, rules)];
    const words = [...piles, legalMoves.toSorted()].map((cards) => cards.join(" "));
    return [...words, redeals_left, score, +won, +stuck].join("|");
  };
  return JSON.stringify(JSON.parse(text).map(({ deal, rules, moves }) => {
    const game = new Game(readDeal(deal), rules);
    return [describe(game), ...moves.map((move) => (game.play(move), describe(game)))];
  }));
}"""

EVERY_RULE_SET = [
    Rules(redeals=redeals, stock_top=stock_top, overlap=overlap, goal=goal, scoring=scoring)
    for redeals, stock_top, overlap, goal, scoring in itertools.product(
        [*range(10), "unlimited"], [True, False], [True, False], ["pyramid", "all"], ["classic", "microsoft"]
    )
]


def describe(game):
    position = game.position
    pyramid = [card or "--" for card in position.pyramid]
    lists = [pyramid, position.stock, position.waste, position.free_cards(), sorted(position.legal_moves())]
    figures = [position.redeals_left, game.score, int(position.is_won), int(position.is_stuck)]
    return "|".join([*map(" ".join, lists), *map(str, figures)])


def random_trace(rng, start, most_moves):
    game = Game(start)
    trace = [describe(game)]
    while len(trace) <= most_moves and (moves := game.position.legal_moves()):
        trace.append(describe(game.play(rng.choice(moves))))
    return game.moves, trace


def test_thousands_of_random_games_agree_at_every_move(modules):
    rng = random.Random(3)
    games, expected = [], []
    for rules in EVERY_RULE_SET:
        openings = [deal(rng.randrange(1, 2**53)) for _ in range(2)]
        starts = [({"deck": opening.deck}, opening.start(rules), 90) for opening in openings]
        # Whole random games seldom get near a win, so most of these start late.
        for late in (late_position(rng, rules, 14) for _ in range(12)):
            starts.append(({"position": late.to_json()}, late, 30))
        for source, start, most_moves in starts:
            moves, trace = random_trace(rng, start, most_moves)
            games.append({"deal": source, "rules": rules.to_json(), "moves": moves})
            expected.append(trace)
    traces = json.loads(modules(REPLAY, json.dumps(games)))
    for game, trace, wanted in zip(games, traces, expected, strict=True):
        assert trace == wanted, game
    endings = [trace[-1][-3:] for trace in expected]
    assert len(games) > 2000
    assert min(endings.count("1|0"), endings.count("0|1")) > 300


def test_deal_numbers_and_presets_agree(modules):
    rng = random.Random(4)
    numbers = [1, 2, 2**32, 2**53 - 1, *(rng.randrange(1, 2**53) for _ in range(200))]
    script = """async (ids) => {
      const { numberedDeal } = await import("./js/game/deals.js");
      const { PRESETS } = await import("./js/game/rules.js");
      return [ids.map((id) => numberedDeal(id).deck.join(" ")), PRESETS];
    }"""
    decks, presets = modules(script, list(map(str, numbers)))
    assert decks == [" ".join(deal(number).deck) for number in numbers]
    assert presets == {name: rules.to_json() for name, rules in PRESETS.items()}


def test_following_the_simple_adviser_always_ends_won_or_stuck(modules):
    script = """async (ruleSets) => {
      const { Game } = await import("./js/game/game.js");
      const { numberedDeal } = await import("./js/game/deals.js");
      const { simpleAdviser } = await import("./js/advice/simple-adviser.js");
      const endings = [];
      for (const [index, rules] of ruleSets.entries()) {
        const game = new Game(numberedDeal(String(index + 1)), rules);
        for (let move; game.cursor < 2000 && (move = (await simpleAdviser(game)).move); ) game.play(move);
        endings.push(game.won ? "won" : game.stuck ? "stuck" : "endless");
      }
      return endings;
    }"""
    unlimited = [rules for rules in EVERY_RULE_SET if rules.redeals == "unlimited"]
    endings = modules(script, [rules.to_json() for rules in EVERY_RULE_SET + 10 * unlimited])
    assert set(endings) == {"won", "stuck"}
