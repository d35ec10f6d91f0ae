"""One game, held to game/ and to the bots' View."""

import copy
import pickle
import random
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

from pyramid_solitaire import PRESETS, Game, MalformedError, Rules, View, deal, solve, winning_moves
from pyramid_solitaire.env import MOVES, PyramidEnv, action_of, observation_of
from pyramid_solitaire.game.rules import SWITCHES
from tests.support import any_rules, late_position, position

ID = "pyramid_solitaire.env:PyramidSolitaire-v0"
EVERY_SWITCH = [Rules.of(**{name: value}) for name, switch in SWITCHES.items() for value in switch.values]


def actions_in(mask):
    return np.flatnonzero(mask).tolist()


def actions_for(moves):
    return sorted(map(action_of, moves))


def starts(rng, count):
    """Every preset and switch, then deals and late positions under random rules."""
    for rules in [*PRESETS.values(), *EVERY_SWITCH]:
        yield rules, rng.randrange(1, 2**53)
    for _ in range(count):
        rules = any_rules(rng)
        yield rules, late_position(rng, rules) if rng.random() < 0.6 else rng.randrange(1, 2**53)


def begin(env, start):
    return env.reset(seed=start) if isinstance(start, int) else env.reset(options={"start": start})


@pytest.mark.parametrize("preset", PRESETS)
def test_check_env_has_nothing_to_say(preset):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(ID, rules=preset, labels=True, render_mode="ansi").unwrapped)


def test_plays_as_the_rules_do():
    rng, endings = random.Random(1), set()
    for rules, start in starts(rng, 150):
        reward_for = rng.choice(["win", "points"])
        env, game = PyramidEnv(rules, reward=reward_for), Game(start, rules)
        view = View.of(game)
        (observation, info), ended = begin(env, start), False
        for _ in range(300):
            assert observation.tolist() == observation_of(view).tolist()
            assert actions_in(info["action_mask"]) == actions_for(view.moves)
            assert (info["score"], info["won"]) == (game.score, game.position.is_won)
            if ended:
                endings.add(info["won"])
                break
            action = rng.choice(actions_for(view.moves) if view.moves and rng.random() < 0.9 else range(102))
            before, is_legal = game.score, game.position.is_legal(MOVES[action])
            observation, reward, ended, truncated, info = env.step(action)
            if is_legal:
                view = View.of(game.play(MOVES[action]), view.unseen)
            won = game.position.is_won
            assert reward == (game.score - before if reward_for == "points" else is_legal and won)
            assert ended == (won or (not view.unseen and game.position.is_stuck))
            assert (truncated, info["illegal"]) == (False, not is_legal)
        assert env.position == game.position
        assert observation in env.observation_space
    assert endings == {True, False}


def test_the_order_of_unseen_cards_changes_nothing_that_a_player_is_given():
    rng, reordered = random.Random(2), 0
    for rules, start in starts(rng, 250):
        game = Game(start, rules)
        first = view = View.of(game)
        kept = rng.randint(0, len(first.unseen))
        while view.moves and len(view.unseen) > kept:
            view = View.of(game.play(rng.choice(view.moves)), view.unseen)
        seen_since = [card for card in game.start.stock if card in first.unseen and card not in view.unseen]
        twin = first.imagine([*seen_since, *rng.sample(view.unseen, len(view.unseen))])
        reordered += twin != game.start
        given = []
        for each in (game.start, twin):
            env = PyramidEnv(rules, reward="points", render_mode="ansi")
            given.append(
                (begin(env, each), *(env.step(action_of(move)) for move in game.moves), env.render())
            )
        assert data_equivalence(*given, exact=True)
    assert reordered > 100


def test_labels_are_the_winning_moves():
    rng, choices = random.Random(3), 0
    for rules, start in starts(rng, 80):
        env = PyramidEnv(rules, labels=True)
        _, info = begin(env, start)
        for _ in range(25):
            winning, legal = actions_in(info["winning_mask"]), actions_in(info["action_mask"])
            assert winning == actions_for(winning_moves(env.position))
            choices += 0 < len(winning) < len(legal)
            *_, info = env.step(rng.choice((rng.random() < 0.9 and winning) or legal or [0]))
    assert choices > 100


def test_a_win_is_rewarded_once():
    env = gymnasium.wrappers.RecordEpisodeStatistics(gymnasium.make(ID))
    env.reset(seed=1)
    steps = [env.step(action_of(move)) for move in solve(1, shortest=True).moves]
    assert [step[1:3] for step in steps] == [(0, False)] * 51 + [(1, True)]
    assert (steps[-1][4]["episode"]["r"], steps[-1][4]["episode"]["l"]) == (1, 52)
    assert env.unwrapped.step(0)[1:3] == (0, True)


def test_the_numbers_that_trained_policies_rely_on():
    assert [MOVES[action] for action in (0, 1, 2, 5, 6, 7, 10, 22, 101)] == (
        ["draw", "redeal", "Kc", "Ks", "Ac+Qc", "Ac+Qd", "Ad+Qc", "2c+Jc", "6s+7s"]
    )
    start = position("Ac 2d", "Qs Jh", "Kd Kh", piles="Kc/Ks", reserve=2, redeals="unlimited")
    observation, _ = PyramidEnv(start.rules).reset(options={"start": start})
    shown = {place: observation[place] for place in actions_in(observation)}
    assert shown == {0: 1, 1: 15, 28: 13, 29: 52, 52: 51, 53: 53, 76: 26, 77: 39, 100: 10}


def test_a_seed_is_a_deal_number_and_chooses_the_deals_after_it():
    env, dealt = PyramidEnv("giza"), {}
    for seed in (0, 1, 2, np.int64(2), 2**53 - 1, 2**53, 2**70 + 5):
        numbers = []
        for given in (seed, None, None):
            numbers.append(env.reset(seed=given)[1]["deal"])
            assert env.position == deal(numbers[-1]).start("giza")
        assert (numbers[0] == seed) == (0 < seed < 2**53)
        assert dealt.setdefault(seed, numbers) == numbers
    assert len({number for numbers in dealt.values() for number in numbers}) == 18
    assert PyramidEnv().reset()[1]["deal"] != PyramidEnv().reset()[1]["deal"]


@pytest.mark.parametrize(
    ("start", "number"), [(7, 7), ("7", 7), (deal(7), 7), ("pysol:617", 0), (Game(1).play("Kc", "draw"), 0)]
)
def test_any_start_is_played_by_the_rules_of_the_environment(start, number):
    env = PyramidEnv("waste-only", redeals=1)
    _, info = env.reset(seed=3, options={"start": start})
    assert (env.position, info["deal"]) == (Game(start, Rules(stock_top=False, redeals=1)).position, number)


def test_drawing_for_ever_is_cut_short():
    env = gymnasium.make(ID, redeals="unlimited")
    _, info = env.reset(seed=1)
    for step in range(1, 1001):
        _, _, terminated, truncated, info = env.step(info["action_mask"].argmax())
        assert (terminated, truncated) == (False, step == 1000)


def test_the_picture_hides_unseen_cards():
    env = gymnasium.make(ID, render_mode="ansi")
    env.reset(seed=1)
    env.step(0)
    assert env.render().splitlines()[-2:] == ["stock: 4s" + " ??" * 22, "waste: Qc"]


def test_flattening_and_masked_sampling():
    env = gymnasium.wrappers.FlattenObservation(gymnasium.make(ID))
    observation, info = env.reset(seed=1)
    assert (observation.shape, observation.sum()) == ((5411,), 101)
    assert deal(1).start().is_legal(MOVES[env.action_space.sample(info["action_mask"])])
    assert actions_in(env.get_wrapper_attr("action_masks")()) == actions_in(info["action_mask"])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(duplicate):
    rng = random.Random(4)
    for rules, start in starts(rng, 20):
        env = duplicate(gymnasium.make(ID, rules=rules, reward="points"))
        _, info = begin(env, start)
        for _ in range(rng.randrange(60)):
            *_, info = env.step(rng.choice(actions_in(info["action_mask"]) or [0]))
        actions = [rng.choice(actions_in(info["action_mask"]) or [0]), 0, 0, 1, 0]
        results = [(*map(each.step, actions), each.reset()) for each in (duplicate(env), env)]
        assert data_equivalence(*results, exact=True)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda env: env.step(102), "from 0 to 101, not 102"),
        (lambda env: env.step(-1), "not -1"),
        (lambda env: env.step(2**70), "not 1180591620717411303424"),
        (lambda env: env.step(1.0), "not 1.0"),
        (lambda env: env.step(None), "not None"),
        (lambda env: env.step("draw"), "not 'draw'"),
        (lambda env: env.step([0, 1]), r"shape \(\), not \(2,\)"),
        (lambda env: env.reset(seed=-1), "a seed is a whole number from 0 up, not -1"),
        (lambda env: env.reset(seed=2, options={"deal": 5}), "'deal' is not an option of reset"),
        (lambda env: env.reset(seed=2, options={"start": 0}), "there is no deal 0"),
        (lambda env: env.reset(options=5), "options must be a dict"),
        (lambda env: PyramidEnv("gizza"), "not a preset"),
        (lambda env: PyramidEnv(redeal=1), "'redeal' is not a switch"),
        (lambda env: PyramidEnv(reward="score"), "reward must be 'win' or 'points'"),
        (lambda env: PyramidEnv(labels="no"), "labels must be True or False"),
        (lambda env: PyramidEnv(render_mode="human"), "render_mode must be 'ansi'"),
        (lambda env: action_of("4c+8d"), r"no action makes 4c\+8d"),
        (lambda env: observation_of(env.position), "takes a View, not a Position"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(attempt, message):
    env = PyramidEnv()
    env.reset(seed=1)
    before = pickle.dumps(env)
    with pytest.raises(MalformedError, match=message):
        attempt(env)
    assert pickle.dumps(env) == before


def test_a_step_needs_a_reset():
    with pytest.raises(ResetNeeded):
        PyramidEnv().step(0)


def test_without_the_extra():
    program = "import sys; sys.modules['gymnasium'] = None; "
    program += "from pyramid_solitaire import *; import pyramid_solitaire.env"
    error = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert error.endswith("needs Gymnasium: install pyramid-solitaire with its [gym] extra\n")
