"""Checks 10,000 puzzles and a year of challenges with the exact solver, and times them in WebAssembly.

The checks take none of the generator's claims on trust: each position is solved afresh, and each line is
replayed through game/.
"""

import datetime
import json
import statistics
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pyramid_solitaire import Challenge, Game, Goal, Puzzle, challenges, hint, puzzle, solve
from pyramid_solitaire.coach import outlook
from pyramid_solitaire.coach.dealing import day_number
from pyramid_solitaire.engine import ask, question

_PUZZLES = 10_000
_YEAR = [datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(365)]
_CASUAL_GAMES = 100
_IN_NODE = """
import { readFileSync } from "node:fs";
import { send } from "./test/engine-host.js";
for (const question of readFileSync(0, "utf8").split("\\n")) {
  const before = process.cpuUsage();
  const answer = await send(question);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([answer, (user + system) / 1000]));
}"""


def in_webassembly(questions: Iterable[bytes]) -> list[tuple[dict[str, Any], float]]:
    """Each answer, with the processor's time for it in milliseconds."""
    printed = subprocess.run(
        ["node", "--input-type=module", "--eval", _IN_NODE],
        input=b"\n".join(questions),
        cwd=Path(__file__).parent.parent / "page",
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    return [(answer, milliseconds) for answer, milliseconds in map(json.loads, printed.splitlines())]


def check_puzzle(found: Puzzle) -> None:
    position = found.position
    assert 6 <= sum(map(bool, position.pyramid)) <= 15, found
    assert position.play(*solve(position).moves).is_won, found
    assert any(card in position.pyramid for card in found.trap.cards), found
    assert solve(position.play(found.trap)).verdict == "unwinnable", found
    losing = outlook(position).losing
    assert found.trap in losing, found
    assert all(losing.values()), found


def meets(game: Game, goal: Goal) -> bool:
    """By game/ alone."""
    if goal.kind == "collect":
        return sum(card.rank == goal.rank for move in game.moves for card in move.cards) >= goal.amount
    if goal.kind == "points":
        return game.score >= goal.amount
    used = len(game.moves) if goal.kind == "moves" else 1 + game.moves.count("redeal")
    return game.position.is_won and used <= goal.amount


def check_challenge(challenge: Challenge) -> None:
    """The solver meets the goal, and so does following the hints."""
    goal = challenge.goal
    objectives: dict[str, dict[str, Any]] = {
        "collect": {"collect": f"{goal.rank}:{goal.amount}"},
        "points": {"target": goal.amount},
        "moves": {"shortest": True},
        "passes": {},
    }
    line = solve(challenge.deal, **objectives[goal.kind]).moves
    assert meets(Game(challenge.deal).play(*line), goal), challenge
    assert meets(by_hints(challenge, peek=True), goal), challenge


def by_hints(challenge: Challenge, *, peek: bool) -> Game:
    game = Game(challenge.deal)
    while move := hint(game, peek=peek, goal=challenge.goal).move:
        game.play(move)
    return game


def _times(answers: list[tuple[dict[str, Any], float]]) -> str:
    times = sorted(milliseconds for _, milliseconds in answers)
    return (
        f"median {statistics.median(times):.1f} ms, 99th percentile {times[len(times) * 99 // 100]:.0f} ms, "
        f"slowest {times[-1]:.0f} ms"
    )


def _puzzles() -> None:
    numbers = range(1, _PUZZLES + 1)
    answers = in_webassembly(question("puzzle", first=number) for number in numbers)
    print(f"A puzzle in WebAssembly: {_times(answers)}", flush=True)
    casual, positions = defaultdict(list), set()
    for number, (answer, _) in zip(numbers, answers, strict=True):
        check_puzzle(found := puzzle(number))
        assert answer["position"] == found.position.to_json(), found
        positions.add(found.position)
        casual[found.level].append(ask("casual", found.position, games=_CASUAL_GAMES)["won"] / _CASUAL_GAMES)
    print(f"{len(positions):,} different puzzles checked, the same in both hosts")
    for level, won in casual.items():
        print(f"  {level}: {len(won):,}; the casual player wins {statistics.mean(won):.1%}", flush=True)


def _challenges() -> None:
    answers = in_webassembly(question("challenges", date=day_number(day)) for day in _YEAR)
    print(f"A day's challenges in WebAssembly: {_times(answers)}", flush=True)
    kinds, met, planned = Counter[str](), defaultdict(list), defaultdict(list)
    for index, (day, (answer, _)) in enumerate(zip(_YEAR, answers, strict=True)):
        assert answer == ask("challenges", date=day_number(day)), day
        for challenge in challenges(day):
            check_challenge(challenge)
            kinds[challenge.goal.kind] += 1
            met[challenge.level].append(challenge.met)
            if index % 5 == 0:
                planned[challenge.level].append(meets(by_hints(challenge, peek=False), challenge.goal))
    print(f"{kinds.total():,} challenges checked, the same in both hosts: {dict(kinds)}")
    for level, games in met.items():
        print(
            f"  {level}: the fair player meets {statistics.mean(games):.0f}%, and hints that do not peek "
            f"{sum(planned[level])} of {len(planned[level])}"
        )


def main() -> None:
    _puzzles()
    _challenges()
