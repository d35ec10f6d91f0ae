"""Gymnasium's two interfaces: one game, and many that step together."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ..game import MalformedError, Position, Rules
from ..game.errors import as_count
from .encoding import Observation, action_space, observation_space
from .games import Columns, Games, checked_seed, checked_seeds

Info = dict[str, Any]

MOST_STEPS = 1000
"""Enough to go round the stock for each removal. Only illegal actions and unlimited redeals can reach it."""

_MOST_GAMES = 2**20  # Each takes about a kilobyte.
_METADATA: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}


class PyramidEnv(Env[Observation, int | np.integer[Any]]):
    """One game. docs/gymnasium.md describes its actions, observations, rewards and seeds."""

    metadata = _METADATA

    def __init__(
        self,
        rules: Rules | str | Mapping[str, object] = "standard",
        *,
        reward: str = "win",
        labels: bool = False,
        render_mode: str | None = None,
        **switches: object,
    ) -> None:
        self._games = Games(1, Rules.of(rules, **switches), reward, labels)
        self.render_mode = _checked_render_mode(render_mode)
        self.action_space, self.observation_space = action_space(), observation_space()

    @property
    def position(self) -> Position:
        """The game as it stands, unseen cards and all."""
        return self._games.position(0)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        seed = checked_seed(seed)
        self._games.reset({0: seed}, _checked_options(options))
        super().reset(seed=seed)
        observation, *_, info = self._report()
        return observation, info

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        self._games.step(action, ())
        return self._report()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO asks for."""
        return np.asarray(self._games.report()["action_mask"][0], np.bool_)

    def render(self) -> Any:  # noqa: ANN401
        return self._games.picture(0) if self.render_mode else None

    def _report(self) -> tuple[Observation, float, bool, bool, Info]:
        row = {
            name: column[0] if column.ndim > 1 else column.item()
            for name, column in self._games.report().items()
        }
        return *_take_results(row), row


class PyramidVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """Many games, which give what a SyncVectorEnv of single ones would."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str | Mapping[str, object] = "standard",
        *,
        reward: str = "win",
        labels: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **switches: object,
    ) -> None:
        """As with `gymnasium.make`, a `max_episode_steps` of None is the usual limit, and -1 is none."""
        self.num_envs = as_count("num_envs", num_envs)
        if self.num_envs > _MOST_GAMES:
            raise MalformedError(f"num_envs must be at most {_MOST_GAMES:,}, not {num_envs:,}")
        most_steps = MOST_STEPS if max_episode_steps is None else max_episode_steps
        most_steps = 0 if most_steps == -1 else min(as_count("max_episode_steps", most_steps), 2**62)
        self._games = Games(self.num_envs, Rules.of(rules, **switches), reward, labels, most_steps)
        self.metadata = self.metadata | {"autoreset_mode": _checked_autoreset_mode(autoreset_mode)}
        self.render_mode = _checked_render_mode(render_mode)
        self.single_action_space, self.single_observation_space = action_space(), observation_space()
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        seeds, options = checked_seeds(seed, self.num_envs), _checked_options(options)
        chosen = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise MalformedError(f"reset_mask must be {self.num_envs} booleans, one for each game")
        self._games.reset({index: seeds[index] for index in np.flatnonzero(chosen).tolist()}, options)
        super().reset(seed=seeds[0])
        columns = self._games.report()
        return _take_results(columns)[0], _info(columns, np.ones(self.num_envs, np.bool_))

    def step(self, actions: Any) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:  # noqa: ANN401
        mode = self.metadata["autoreset_mode"]
        if mode is AutoresetMode.DISABLED and (waiting := self._games.ended()):
            raise ResetNeeded(f"game {waiting[0]} has ended: reset it with options={{'reset_mask': ...}}")
        self._games.step(actions, (self.num_envs,), deals_anew=mode is AutoresetMode.NEXT_STEP)
        columns = self._games.report()
        observations, rewards, terminated, truncated = _take_results(columns)
        final: Info = {}
        if mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            last = np.full(self.num_envs, None, object)
            indexes = np.flatnonzero(ended).tolist()
            for index in indexes:
                last[index] = observations[index].copy()
            for column in columns.values():
                column[~ended] = 0
            final = _info({"final_obs": last, "final_info": _info(columns, ended)}, ended)
            self._games.reset(dict.fromkeys(indexes), {})
            columns = self._games.report()
            observations = _take_results(columns)[0]
        return observations, rewards, terminated, truncated, final | _info(columns, np.ones_like(terminated))

    def render(self) -> Any:  # noqa: ANN401
        return tuple(
            self._games.picture(index) if self.render_mode else None for index in range(self.num_envs)
        )


def _take_results(columns: Columns) -> tuple[Any, Any, Any, Any]:
    """What is left is the info."""
    return (
        columns.pop("observation"),
        columns.pop("reward"),
        columns.pop("terminated"),
        columns.pop("truncated"),
    )


def _info(columns: Info, has: NDArray[np.bool_]) -> Info:
    """In a vector environment, each entry comes with a mask of the games that have it."""
    return columns | {f"_{name}": has.copy() for name in columns}


def _checked_options(options: object) -> Info:
    if options is not None and not isinstance(options, Mapping):
        raise MalformedError(f"options must be a dict, such as {{'start': 1}}, not {options!r}")
    return dict(options or {})


def _checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in _METADATA["render_modes"]:
        raise MalformedError(f"render_mode must be 'ansi' or None, not {mode!r}")
    return mode


def _checked_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        choices = " or ".join(repr(each.value) for each in AutoresetMode)
        raise MalformedError(f"autoreset_mode must be {choices}, not {mode!r}") from None
