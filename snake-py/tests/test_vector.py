"""The native vector, against Gymnasium's own."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
from helpers import BLENDS, ID, SMALL, allowed, play_vector, same

import snake_core

GAMES = 3


def pair(mode, keywords):
    native = gymnasium.make_vec(ID, GAMES, autoreset_mode=mode, **keywords)
    stock = gymnasium.make_vec(ID, GAMES, "sync", {"autoreset_mode": mode}, **keywords)
    return native, stock


def comparable(results):
    """Our rewards are float32, and the mask of a finished game is not kept."""
    observations, rewards, terminated, truncated, infos = results
    for key in ["action_mask", "_action_mask"]:
        infos.get("final_info", {}).pop(key, None)
    return observations, rewards.astype(np.float32), terminated, truncated, infos


@pytest.mark.parametrize("keywords", BLENDS, ids=str)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_plays_as_a_sync_vector_of_single_games(mode, keywords):
    native, stock = pair(mode, keywords)
    assert type(native) is snake_core.SnakeVectorEnv and native.metadata["autoreset_mode"] is mode
    assert (native.observation_space, native.action_space) == (
        stock.observation_space,
        stock.action_space,
    )
    assert same(native.reset(seed=7), stock.reset(seed=7))
    random, endings = np.random.default_rng(0), 0
    for _ in range(60):
        actions = allowed(native.action_masks() | (random.random() < 0.5), random)
        results = native.step(actions)
        assert same(comparable(results), comparable(stock.step(actions)))
        done = results[2] | results[3]
        endings += done.sum()
        if mode is AutoresetMode.DISABLED and done.any():
            seen = [envs.reset(options={"reset_mask": done})[0] for envs in (native, stock)]
            assert same(*seen)
    assert endings > 2


def test_resets_come_on_the_next_step_by_default():
    envs = gymnasium.make_vec(ID, 2, max_episode_steps=2)
    envs.reset(seed=[5, None])
    ticks = [envs.step([1, 1]) and envs.game(0).tick for _ in range(4)]
    assert ticks == [1, 2, 0, 1] and envs.last_game(0).seed == 5


def test_without_resets_a_finished_game_stands_still():
    envs = gymnasium.make_vec(ID, 1, autoreset_mode="Disabled", **SMALL)
    envs.reset(seed=0)
    *_, before, last = (envs.step([1]) for _ in range(8))
    assert same(before, last) and (last[1][0], last[2][0], last[4]["death"][0]) == (0, True, "wall")


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_stock_wrappers_work_as_on_a_sync_vector(mode):
    def wrapped(envs):
        # Gymnasium's wrappers of observations refuse the other mode.
        if mode is AutoresetMode.NEXT_STEP:
            envs = wrappers.FlattenObservation(wrappers.DtypeObservation(envs, np.float32))
            envs = wrappers.NormalizeObservation(envs)
        statistics = wrappers.RecordEpisodeStatistics(envs)
        return wrappers.DictInfoToList(wrappers.NormalizeReward(statistics)), statistics

    (native, ours), (stock, theirs) = map(wrapped, pair(mode, SMALL))
    native.reset(seed=1), stock.reset(seed=1)
    for actions in np.random.default_rng(0).integers(3, size=(40, GAMES)):
        one, other = native.step(actions), stock.step(actions)
        assert np.allclose(one[0], other[0]) and np.allclose(one[1], other[1])
        assert [info.get("death") for info in one[4]] == [info.get("death") for info in other[4]]
    assert (ours.return_queue, ours.length_queue) == (theirs.return_queue, theirs.length_queue)
    assert len(ours.return_queue) > 2


@pytest.mark.parametrize("mode", AutoresetMode)
def test_no_array_is_overwritten_and_none_is_read_again(mode):
    envs, twin = (gymnasium.make_vec(ID, GAMES, autoreset_mode=mode, **SMALL) for _ in range(2))
    kept = [envs.reset(seed=0)]
    twin.reset(seed=0)
    copies = copy.deepcopy(kept)
    for step in range(20):
        kept += play_vector(envs, 1, step)
        copies.append(copy.deepcopy(kept[-1]))
        (spoilt,) = play_vector(twin, 1, step)
        assert same(spoilt, kept[-1])
        for array in [*spoilt[:4], spoilt[4]["action_mask"], twin.action_masks()]:
            array[:] = 0
    assert same(kept, copies)


def test_observations_are_overwritten_on_request():
    reusing, fresh = (gymnasium.make_vec(ID, GAMES, copy=flag) for flag in (False, True))
    reusing.reset(seed=0), fresh.reset(seed=0)
    first, second = play_vector(reusing, 2)
    assert first[0] is second[0] and same(second, play_vector(fresh, 2)[1])


@pytest.mark.parametrize(
    "actions",
    [[0, 1, 2], np.uint8([0, 1, 2]), np.int32([2, 1, 0])[::-1], np.array([0, 1, 2], ">i8")],
)
def test_any_integers_are_actions(actions):
    envs = gymnasium.make_vec(ID, GAMES)
    envs.reset(seed=0)
    envs.step(actions)
    assert [envs.game(index).snakes[0].heading for index in range(GAMES)] == ["up", "right", "down"]


def test_each_game_is_rendered():
    envs = gymnasium.make_vec(ID, 2, render_mode="ansi")
    envs.reset(seed=4)
    assert envs.render() == (str(snake_core.World(seed=4)), str(snake_core.World(seed=5)))
