"""engine.wasm in Node against the extension module, and the page's face of it against Python's."""

import json
import random

import pytest

import pyramid_solitaire as ps
from pyramid_solitaire.catalogue import catalogue
from pyramid_solitaire.coach import outlook
from pyramid_solitaire.engine import native, question
from pyramid_solitaire.solver import explain
from tests.support import RULE_SETS, VARIANTS, any_rules, late_position, random_game, table
from tools.npm import call

PAGES_MEMORY = 37 << 20
OBJECTIVES = [
    {},
    {"shortest": 1},
    {"best_score": 1},
    {"target": 60},
    {"collect": 1, "count": 4, "and_win": 1},
]
SEND_ALL = """async (questions) => {
  const { send } = await import("./test/engine-host.js");
  return JSON.stringify(await Promise.all(JSON.parse(questions).map((question) => send(question))));
}"""


def assert_hosts_agree(questions):
    """Whole answers: verdicts, lines, reasons and the positions searched."""
    answers = json.loads(call(SEND_ALL, json.dumps([each.decode() for each in questions])))
    for each, answer in zip(questions, answers, strict=True):
        assert answer == json.loads(native.ask(each, PAGES_MEMORY)), each
    return answers


def test_the_hosts_agree_on_the_reference_decks():
    def start(row, rules):
        return ps.Deal(row["deck"]).start(rules)

    cells = [(start(row, rules), row[name]) for row in table("decks") for name, rules in RULE_SETS.items()]
    cells += [(start(row, rules), row[name]) for row in table("variants") for name, rules in VARIANTS.items()]
    cells += [(start(row, "standard"), row["standard"]) for row in table("hard")]
    answers = assert_hosts_agree([question("solve", position) for position, _ in cells])
    assert [answer["verdict"] == "winnable" for answer in answers] == [cell == "1" for _, cell in cells]

    lost = [position for position, cell in cells[:600] if cell == "0"]
    challenges = [start(row, "microsoft") for row in table("challenges")]
    assert_hosts_agree(
        [question("explain", position, suits=1) for position in lost]
        + [
            question("solve", position, **objective)
            for position in challenges
            for objective in OBJECTIVES[1:]
        ],
    )


def test_the_hosts_agree_on_random_positions_under_random_rules():
    rng, questions = random.Random(1), []
    for _ in range(2000):
        position = late_position(rng, any_rules(rng), most_in_pyramid=12, most_in_talon=10)
        questions.append(question("solve", position, **rng.choice(OBJECTIVES)))
        questions.append(question(rng.choice(["hint", "outlook", "grade"]), position, peek=rng.randrange(2)))
    for _ in range(60):
        rules = any_rules(rng)
        position = rng.choice(random_game(rng, rules, limit=20))
        questions += [
            question(kind, position, budget=20_000, games=1) for kind in ("hint", "advise", "sample")
        ]
        questions.append(question("deal", rules, first=2**53 - 99, last=2**53 - 1, level=2, budget=20_000))
    assert_hosts_agree(questions)


def test_the_page_says_what_python_says():
    rng, games = random.Random(2), []
    for index in range(300):
        rules = any_rules(rng)
        start = late_position(rng, rules, 14, 8) if index % 6 else ps.deal(index + 1).start(rules)
        games.append(ps.Game(start))
        for _ in range(rng.randrange(6)):
            if moves := games[-1].position.legal_moves():
                games[-1].play(rng.choice(moves))
    answers = call(
        """async ([games, english]) => {
          const engine = await import("./src/engine/engine.js");
          const { partsOf, useLanguage } = await import("./src/words.js");
          // Python's lists have no comma before "and".
          useLanguage("en-GB", [english]);
          const sentence = (said) => partsOf(said).map((part) => part.card ?? part).join("");
          const words = (text) => text?.map(sentence).join(" ") ?? null;
          const answers = [];
          for (const { position, ...history } of games) {
            const hint = await engine.hint(history);
            const review = await engine.review(history);
            const { losing } = await engine.outlook(position, history.rules);
            const { reason } = await engine.solve(position, history.rules, { suits: false });
            answers.push([
              [hint.move ?? null, words(hint.reason), hint.back_to ?? null],
              [review.verdicts, review.instead, words(review.reason), review.shortest?.moves ?? null],
              Object.fromEntries(losing.map(({ move, reason }) => [move, words(reason)])),
              words(reason?.text),
            ]);
          }
          return JSON.stringify(answers);
        }""",
        [
            [
                {
                    "start": game.start.to_json(),
                    "rules": game.start.rules.to_json(),
                    "moves": game.moves,
                    "position": game.position.to_json(),
                }
                for game in games
            ],
            catalogue("en", "table", "common", "engine"),
        ],
    )
    for game, answer in zip(games, json.loads(answers), strict=True):
        hint, review = ps.hint(game), ps.review(game)
        assert answer == [
            [hint.move, hint.reason, hint.back_to],
            [
                list(review.verdicts),
                list(review.instead),
                review.reason,
                review.shortest and list(review.shortest.moves),
            ],
            outlook(game.position).losing,
            explain(game.position, suits=False).text if hint.verdict == "unwinnable" else None,
        ], game


def test_advice_comes_at_once_and_narrows_to_pythons():
    start = ps.deal(12).start()
    first, *updates = call(
        """async ([position, rules]) => {
          const { advise } = await import("./src/engine/engine.js");
          const updates = [], stop = new AbortController();
          const onUpdate = (advice) => updates.push(advice) === 3 && stop.abort();
          const options = { onUpdate, signal: stop.signal };
          await advise(position, rules, position.stock.slice(1), options).catch(() => {});
          return updates;
        }""",
        [start.to_json(), start.rules.to_json()],
    )
    advice = ps.advise(ps.Game(start), games=updates[-1]["games"])
    assert (first["move"], first["games"], first["interval"]) == (advice.move, 0, [0, 1])
    assert [updates[-1]["chance"], *updates[-1]["interval"]] == pytest.approx(
        [advice.chance, *advice.interval]
    )
