"""Many games at once, held to Gymnasium's own vector environments over single games."""

import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from pyramid_solitaire import PRESETS, MalformedError
from pyramid_solitaire.env import PyramidVectorEnv
from tests.support import any_rules, position

ID = "pyramid_solitaire.env:PyramidSolitaire-v0"


def choose(rng, masks):
    """Mostly legal actions."""
    return [
        rng.choice((rng.random() < 0.95 and np.flatnonzero(mask).tolist()) or range(102)) for mask in masks
    ]


def assert_same(ours, theirs):
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_gives_what_a_sync_vector_env_gives(mode):
    rng, endings = random.Random(1), np.zeros(2, int)
    for rules in [*PRESETS.values(), *(any_rules(rng) for _ in range(4))]:
        settings = {
            "rules": rules,
            "reward": rng.choice(["win", "points"]),
            "labels": rng.random() < 0.3,
            "max_episode_steps": rng.choice([None, -1, 30, 50]),
            "render_mode": "ansi",
        }
        ours = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **settings)
        theirs = gymnasium.make_vec(ID, 3, "sync", {"autoreset_mode": mode}, **settings)
        assert isinstance(ours, PyramidVectorEnv)
        assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
        seed = rng.choice([0, 17, [5, 2**60, 5]])
        assert_same(result := ours.reset(seed=seed), theirs.reset(seed=seed))
        for _ in range(120):
            actions = choose(rng, result[-1]["action_mask"])
            assert_same(result := ours.step(actions), theirs.step(actions))
            endings += result[2].sum(), result[3].sum()
            chosen = (
                result[2] | result[3] if mode is AutoresetMode.DISABLED else np.arange(3) == rng.randrange(99)
            )
            if chosen.any():
                result = ours.reset(options={"reset_mask": chosen})
                observations, info = theirs.reset(options={"reset_mask": chosen})
                assert_same(result[0], observations)
                assert_same(result[1]["action_mask"][chosen], info["action_mask"][chosen])
        assert ours.render() == theirs.render()
    assert endings.min() > 5


def test_gives_what_worker_processes_give():
    rng = random.Random(2)
    ours = gymnasium.make_vec(ID, 2, rules="giza", labels=True)
    theirs = gymnasium.make_vec(ID, 2, "async", {"context": "spawn"}, rules="giza", labels=True)
    try:
        assert_same(result := ours.reset(seed=1), theirs.reset(seed=1))
        for _ in range(60):
            actions = np.array(choose(rng, result[-1]["action_mask"]))
            assert_same(result := ours.step(actions), theirs.step(actions))
    finally:
        theirs.close()


def test_a_game_that_starts_stuck_is_seen_to_end():
    envs = gymnasium.make_vec(ID, 2)
    envs.reset(seed=1, options={"start": position("Ac Qc")})
    assert envs.step([0, 0])[2].tolist() == [True, True]
    # The actions of games that have ended are not looked at.
    _, _, terminated, _, info = envs.step([-1, 500])
    assert (terminated.tolist(), info["deal"].all()) == ([False, False], True)


def test_episode_statistics_are_the_scores():
    rng, episodes = random.Random(3), 0
    envs = RecordEpisodeStatistics(gymnasium.make_vec(ID, 8, rules="microsoft", reward="points"))
    _, info = envs.reset(seed=1)
    for _ in range(200):
        _, _, ended, _, info = envs.step(choose(rng, info["action_mask"]))
        if ended.any():
            assert info["episode"]["r"][ended].tolist() == info["score"][ended].tolist()
            episodes += ended.sum()
    assert episodes > 8


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_alike(duplicate):
    rng = random.Random(4)
    envs = gymnasium.make_vec(ID, 3, rules="strict", labels=True, max_episode_steps=33)
    _, info = envs.reset(seed=1)
    for _ in range(80):
        twin, actions = duplicate(envs), choose(rng, info["action_mask"])
        assert_same(result := envs.step(actions), twin.step(actions))
        info = result[-1]


def test_results_are_the_callers_to_keep_and_change():
    envs = gymnasium.make_vec(ID, 2)
    observations, info = envs.reset(seed=1)
    kept = observations.copy()
    info["action_mask"][:] = 0
    assert not envs.step(np.zeros(4, np.uint8)[::2])[-1]["illegal"].any()
    assert_same(observations, kept)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (
            lambda envs: envs.step([0, 0, 102]),
            r"actions\[2\]: an action is a whole number from 0 to 101, not 102",
        ),
        (lambda envs: envs.step([0, 2**32, 0]), r"actions\[1\]"),
        (lambda envs: envs.step(0), r"shape \(3,\), not \(\)"),
        (lambda envs: envs.step([[0], [0], [0]]), r"shape \(3,\), not \(3, 1\)"),
        (lambda envs: envs.step([0, [0, 1], 0]), "lists of several lengths"),
        (lambda envs: envs.step(np.zeros(3)), "not of type float64"),
        (lambda envs: envs.reset(seed=[1, 2]), "2 seeds for 3 games"),
        (lambda envs: envs.reset(seed=[7, 8, -9]), "not -9"),
        (lambda envs: envs.reset(seed=np.array(1.5)), "a seed is a whole number"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1, 2]}), "reset_mask must be 3 booleans"),
        (lambda envs: gymnasium.make_vec(ID, 0), "num_envs must be a whole number"),
        (lambda envs: gymnasium.make_vec(ID, 10**12), "num_envs must be at most 1,048,576"),
        (lambda envs: gymnasium.make_vec(ID, max_episode_steps=0), "max_episode_steps must be"),
        (lambda envs: gymnasium.make_vec(ID, autoreset_mode="next"), "autoreset_mode must be 'NextStep'"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(attempt, message):
    envs = gymnasium.make_vec(ID, 3)
    envs.reset(seed=1)
    before = pickle.dumps(envs)
    with pytest.raises(MalformedError, match=message):
        attempt(envs)
    assert pickle.dumps(envs) == before


def test_games_that_need_a_reset_say_so():
    envs = gymnasium.make_vec(ID, 2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded, match="no cards have been dealt"):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="no cards have been dealt"):
        envs.reset(options={"reset_mask": np.array([True, False])})
    envs.reset()
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded, match="game 1 has ended"):
        envs.step([0, 0])
