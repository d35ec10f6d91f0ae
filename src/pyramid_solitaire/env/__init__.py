"""The game as a Gymnasium environment. Importing this registers ``PyramidSolitaire-v0``.

The names in ``__all__`` are public, and keep working from release to release.
"""

from importlib.util import find_spec

if find_spec("gymnasium") is None:
    raise ModuleNotFoundError(
        "the environment needs Gymnasium: install pyramid-solitaire with its [gym] extra", name="gymnasium"
    )

import gymnasium

from .encoding import MOVES, action_of, observation_of
from .environments import MOST_STEPS, PyramidEnv, PyramidVectorEnv

__all__ = ["MOVES", "PyramidEnv", "PyramidVectorEnv", "action_of", "observation_of"]

gymnasium.register(
    "PyramidSolitaire-v0",
    entry_point=f"{__name__}:PyramidEnv",
    vector_entry_point=f"{__name__}:PyramidVectorEnv",
    max_episode_steps=MOST_STEPS,
)
