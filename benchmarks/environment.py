"""The vector environment beside a loop over Position, making the same random legal moves. CPU time."""

import time
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyramid_solitaire import Position, deal
from pyramid_solitaire.env import MOVES, PyramidVectorEnv

_GAMES = 1024
_STEPS = 200
_TURNS = 3

Step = tuple[NDArray[Any], list[int]]
"""Each game's action, and the deal that it starts instead or 0."""


def _record(rules: str) -> list[Step]:
    envs, rng, steps = PyramidVectorEnv(_GAMES, rules), np.random.default_rng(1), []
    _, info = envs.reset(seed=1)
    ended = np.zeros(_GAMES, bool)
    for _ in range(_STEPS):
        actions = (info["action_mask"] * (1 + rng.random(info["action_mask"].shape))).argmax(1)
        _, _, terminated, truncated, info = envs.step(actions)
        steps.append((actions, (info["deal"] * ended).tolist()))
        ended = terminated | truncated
    return steps


def _vector_seconds(rules: str, steps: list[Step], labels: bool = False) -> float:
    envs = PyramidVectorEnv(_GAMES, rules, labels=labels)
    envs.reset(seed=1)
    started = time.process_time()
    for actions, _ in steps:
        envs.step(actions)
    return time.process_time() - started


def _loop_seconds(rules: str, steps: list[Step]) -> float:
    """It plays and lists the legal moves, but makes no observation, mask or reward."""
    positions: list[Position] = [deal(number).start(rules) for number in range(1, _GAMES + 1)]
    legal = [position.legal_moves() for position in positions]
    started = time.process_time()
    for actions, deals in steps:
        for index, (action, number) in enumerate(zip(actions.tolist(), deals, strict=True)):
            if number:
                positions[index] = deal(number).start(rules)
            elif legal[index]:
                positions[index] = positions[index].play(MOVES[action])
            legal[index] = positions[index].legal_moves()
    return time.process_time() - started


def main() -> None:
    for rules in ("standard", "tuts-tomb", "giza"):
        steps = _record(rules)
        turns = [(_vector_seconds(rules, steps), _loop_seconds(rules, steps)) for _ in range(_TURNS)]
        vector, loop = (_GAMES * _STEPS / median(seconds) for seconds in zip(*turns, strict=True))
        labelled = _GAMES * _STEPS / _vector_seconds(rules, steps, labels=True)
        print(
            f"{rules}: {vector:,.0f} steps a second, {vector / loop:.0f} times the loop's {loop:,.0f}; "
            f"{labelled:,.0f} with labels"
        )
