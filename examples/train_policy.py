"""Trains a small network to choose the solver's winning moves, then studies it beside the other bots.

pip install ".[gym]"
python examples/train_policy.py
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from pyramid_solitaire import View, run_study
from pyramid_solitaire.env import MOVES, action_of, observation_of

Array = NDArray[Any]

# By card number: 0 is an empty place, and 53 a card not yet seen.
RANKS = np.array([0, *list(range(1, 14)) * 4, 0], np.int8)
# By action: the numbers of the cards that it removes, or -1.
NUMBERS = [[13 * "cdhs".index(card.suit) + card.rank for card in move.cards] or [-1] for move in MOVES]
REMOVED = np.array([(numbers[0], numbers[-1]) for numbers in NUMBERS], np.int8)
PLACES = np.r_[0:28, 52:100]  # The standard rules have no reserve.
INPUTS, HIDDEN = 5 * len(PLACES) + 3, 128


def features(observations: Array, actions: Array) -> Array:
    """The table as it looks from one move, so that what is learned of one rank holds for all."""
    cards = observations[:, PLACES]
    removed = (cards == REMOVED[actions, :1]) | (cards == REMOVED[actions, 1:])
    ranks = RANKS[cards]
    rank = ranks[np.arange(len(cards)), removed.argmax(1), None]
    others = removed.any(1, keepdims=True) & ~removed & (ranks > 0)
    planes = removed, others & (ranks == rank), others & (ranks == 13 - rank), cards > 0, cards == 53
    return np.hstack([*planes, observations[:, 100:] == range(3)], dtype=np.float32)


class Policy:
    """Scores each legal move with one hidden layer. It is also a bot."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.inner = rng.normal(0, 0.1, (INPUTS, HIDDEN)).astype(np.float32)
        self.outer = rng.normal(0, 0.1, HIDDEN).astype(np.float32)

    def hidden(self, inputs: Array) -> Array:
        return np.asarray(np.maximum(inputs @ self.inner, 0))

    def move(self, view: View) -> str:
        if len(view.moves) == 1:
            return view.moves[0]
        actions = np.array([action_of(move) for move in view.moves])
        inputs = features(np.tile(observation_of(view), (len(actions), 1)), actions)
        return view.moves[int((self.hidden(inputs) @ self.outer).argmax())]


def train(steps: int = 6000, games: int = 1024) -> Policy:
    rng = np.random.default_rng(1)
    policy = Policy(rng)
    adam = [(weights, np.zeros_like(weights), np.zeros_like(weights)) for weights in vars(policy).values()]
    envs = gymnasium.make_vec("pyramid_solitaire.env:PyramidSolitaire-v0", games, labels=True)
    observations, info = envs.reset(seed=10**9)  # Far from the deals of the study.
    for step in range(steps):
        # Drawing seldom loses at once, so ask for a removal wherever one wins.
        legal, good = info["action_mask"] == 1, info["winning_mask"] == 1
        good[:, :2] &= ~good[:, 2:].any(1, keepdims=True)
        game, action = np.nonzero(legal & (good.any(1) & (legal != good).any(1))[:, None])

        # Raise the chance, under a softmax, of choosing some good move.
        inputs = features(observations[game], action)
        hidden = policy.hidden(inputs)
        odds = np.exp(hidden @ policy.outer, dtype=float)
        good_odds = odds * good[game, action]
        slope = odds / np.bincount(game, odds)[game] - good_odds / np.bincount(game, good_odds)[game]
        slope = slope.astype(np.float32)
        gradients = inputs.T @ (np.outer(slope, policy.outer) * (hidden > 0)), slope @ hidden
        for (weights, mean, square), gradient in zip(adam, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= 0.005 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-6)

        # Play on with a good move, and leave a game that has none.
        observations, *_, info = envs.step((good * (1 + rng.random(good.shape, np.float32))).argmax(1))
        if (lost := ~info["winning_mask"].any(1)).any():
            observations, info = envs.reset(options={"reset_mask": lost})
    return policy


if __name__ == "__main__":
    trained = train()
    bots: dict[str, Any] = {"policy": lambda: trained, "greedy": "greedy", "planner": "planner"}
    print(run_study(1000, bots=bots, workers=1))
