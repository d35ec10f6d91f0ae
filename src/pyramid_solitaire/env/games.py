"""The games behind both environments: checking what they are given, and the engine's batch as arrays."""

import secrets
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ..engine import native, question
from ..game import Deal, MalformedError, Position, Rules, deal
from ..game.history import Game, position_of
from ..game.numbering import LAST_DEAL
from ..game.picture import as_text
from ..game.places import STOCK_SIZE
from .encoding import MOVES, position_in

Columns = dict[str, NDArray[Any]]

_MASKS = np.dtype((np.int8, len(MOVES)))
_TYPES: dict[str, np.dtype[Any]] = {
    "observation": np.dtype((np.int8, 101)),
    "action_mask": _MASKS,
    "winning_mask": _MASKS,
    "reward": np.dtype(np.float64),
    **dict.fromkeys(("terminated", "truncated", "illegal", "won"), np.dtype(np.bool_)),
    **dict.fromkeys(("score", "deal"), np.dtype(np.int64)),
}
_PICKLE_VERSION = 1


class Games:
    """A call that is refused changes no game."""

    def __init__(self, count: int, rules: Rules, reward: str, labels: bool, most_steps: int = 0) -> None:
        if reward not in ("win", "points"):
            raise MalformedError(f"reward must be 'win' or 'points', not {reward!r}")
        if labels not in (True, False):
            raise MalformedError(f"labels must be True or False, not {labels!r}")
        self._settings = count, rules, reward, labels, most_steps
        self.count, self.rules, self._labels = count, rules, labels
        self._batch = native.Batch(count, question("step", rules), most_steps, reward == "points")
        self._has_begun = False

    def reset(self, seeds: Mapping[int, int | None], options: Mapping[str, object]) -> None:
        """Starts anew each game that has an entry in `seeds`."""
        if unknown := [name for name in options if name != "start"]:
            raise MalformedError(
                f"{unknown[0]!r} is not an option of reset; a deal or position goes in 'start'"
            )
        start = None if options.get("start") is None else self._start(options["start"])
        if len(seeds) < self.count:
            self._require_reset()
        for index, seed in seeds.items():
            if seed is not None or not self._has_begun:
                self._batch.seed(index, secrets.randbits(64) if seed is None else seed % 2**64)
            if start:
                self._batch.set_up(index, start[0], STOCK_SIZE, start[1], 0, 0)
            else:
                self._batch.deal(index, seed if seed and seed <= LAST_DEAL else 0)
        self._has_begun = True

    def step(self, actions: Any, shape: tuple[int, ...], *, deals_anew: bool = False) -> None:  # noqa: ANN401
        """With `deals_anew`, a game that has ended ignores its action and starts its next deal."""
        self._require_reset()
        expected = f"a whole number from 0 to {len(MOVES) - 1}"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise MalformedError(f"an action is {expected}, but these are lists of several lengths") from None
        if given.dtype.kind not in "iu":
            raise MalformedError(
                f"an action is {expected}, not {f'of type {given.dtype}' if shape else repr(actions)}"
            )
        if given.shape != shape:
            raise MalformedError(
                f"step takes one action for each game, in the shape {shape}, not {given.shape}"
            )
        index = self._batch.step(given.astype(np.int64, copy=False).tobytes(), deals_anew)
        if index >= 0:
            place = f"actions[{index}]: " if shape else ""
            raise MalformedError(f"{place}an action is {expected}, not {given.flat[index]}")

    def ended(self) -> list[int]:
        return self._batch.ended()

    def report(self) -> Columns:
        """New arrays, with a row for each game."""
        self._require_reset()
        columns = self._batch.report()
        if self._labels:
            columns["winning_mask"] = self._batch.winning()
        return {name: np.frombuffer(column, _TYPES[name]) for name, column in columns.items()}

    def position(self, index: int) -> Position:
        self._require_reset()
        return position_in(self._batch.peek(index)[0], self.rules)

    def picture(self, index: int) -> str:
        position = self.position(index)
        unseen = position.stock[len(position.stock) - self._batch.peek(index)[2] :]
        return as_text(position, lambda card: "??" if card in unseen else card)

    def __getstate__(self) -> tuple[Any, ...]:
        """Positions, and not the engine's memory, which differs between releases and machines."""
        indexes = range(self.count if self._has_begun else 0)
        games = [(self.position(index), *self._batch.peek(index)[1:]) for index in indexes]
        return _PICKLE_VERSION, self._settings, games

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] > _PICKLE_VERSION:
            raise MalformedError("this pickle of an environment needs a newer pyramid-solitaire")
        _, settings, games = state
        Games.__init__(self, *settings)
        for index, (position, seed, *rest) in enumerate(games):
            self._batch.seed(index, seed)
            self._batch.set_up(index, question("step", position), *rest)
        self._has_begun = bool(games)

    def _start(self, start: Any) -> tuple[bytes, int]:  # noqa: ANN401
        """Its position for the engine, and its deal number or 0."""
        if not isinstance(start, Game | Position | Deal):
            start = deal(start)
        number = int(start.id) if isinstance(start, Deal) and start.id and start.id.isdecimal() else 0
        return question("step", position_of(start, self.rules)), number if number <= LAST_DEAL else 0

    def _require_reset(self) -> None:
        if not self._has_begun:
            raise ResetNeeded("no cards have been dealt yet: call reset() first")


def checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if not isinstance(seed, Integral) or int(seed) < 0:
        raise MalformedError(f"a seed is a whole number from 0 up, not {seed!r}")
    return int(seed)


def checked_seeds(seed: object, count: int) -> list[int | None]:
    """One seed stands for itself and those that follow it."""
    seed = seed.tolist() if isinstance(seed, np.ndarray) else seed
    if isinstance(seed, Sequence) and not isinstance(seed, str):
        if len(seed) != count:
            raise MalformedError(f"there are {len(seed)} seeds for {count} games")
        return [checked_seed(each) for each in seed]
    first = checked_seed(seed)
    return [None if first is None else first + index for index in range(count)]
