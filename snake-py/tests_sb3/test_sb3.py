"""The `VecEnv`, against Stable-Baselines3's own and under its algorithms."""

import pickle
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3 import PPO
from stable_baselines3.common.preprocessing import preprocess_obs
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

from snake_core import SnakeEnv, View, World
from snake_core.sb3 import SnakeVecEnv, scaled

ROOT = Path(__file__).parents[2]
SMALL = {"width": 7, "height": 6}


@pytest.mark.parametrize("view", ["features", "rich_planes"])
def test_it_plays_as_a_dummy_vector_of_single_games(view):
    keywords = {**SMALL, "view": view, "max_ticks": 8}
    native, stock = SnakeVecEnv(3, **keywords), DummyVecEnv([lambda: SnakeEnv(**keywords)] * 3)
    assert native.seed(5) == stock.seed(5)
    assert np.array_equal(native.reset(), scaled(stock.reset(), native.view))
    endings = set()
    for actions in np.random.default_rng(0).integers(3, size=(60, 3)):
        native = pickle.loads(pickle.dumps(native))
        assert np.array_equal(get_action_masks(native), get_action_masks(stock))
        (seen, rewards, dones, infos), expected = native.step(actions), stock.step(actions)
        assert np.array_equal(seen, scaled(expected[0], native.view))
        assert np.array_equal(rewards, expected[1]) and np.array_equal(dones, expected[2])
        for info, other in zip(infos, expected[3], strict=True):
            if "terminal_observation" in other:
                last = scaled(other["terminal_observation"], native.view)
                assert np.array_equal(info.pop("terminal_observation"), last)
                endings.add(info["TimeLimit.truncated"])
            assert info == {key: other[key] for key in info}
    assert endings == {False, True}


@pytest.mark.parametrize("view", ["features", "window", "rich_window", "planes", "rich_planes"])
def test_a_stock_policy_gets_the_planes_as_they_are_from_0_to_1(view):
    envs = SnakeVecEnv(2, preset="battlesnake", view=view)
    model = MaskablePPO("MlpPolicy", envs, n_steps=8, batch_size=16, seed=0)
    assert model.get_env() is envs
    seen = envs.reset()
    given = preprocess_obs(torch.as_tensor(seen), model.observation_space).numpy()
    assert all(one in envs.observation_space for one in seen) and np.array_equal(given, seen)
    assert given.max() > 0.5 and given[given > 0].min() > 0.1


def test_every_limit_scales_to_1():
    view = View("rich_window")
    fullest = np.array(view.limits, np.uint8).reshape(-1, 1, 1).repeat(9, 1).repeat(9, 2)
    assert (scaled(fullest, view) == 1).all() and (scaled(fullest, "rich_window") == 1).all()


def test_a_seed_as_a_keyword_gives_that_seeds_games():
    envs = SnakeVecEnv(2, seed=5)
    envs.reset()
    assert envs.game(1).checksum() == World(seed=6).checksum() and envs.last_game(1) is None


def test_masks_reach_maskable_ppo():
    def deaths(algorithm):
        # Within these few steps, only a move that the mask forbids can kill.
        envs = VecMonitor(SnakeVecEnv(8, **SMALL, food_count=0), info_keywords=("death",))
        model = algorithm("MlpPolicy", envs, n_steps=32, n_epochs=1, seed=0).learn(256)
        return len(model.ep_info_buffer)

    assert deaths(MaskablePPO) == 0 < deaths(PPO)


def test_stock_wrappers_and_evaluation_work():
    envs = VecNormalize(VecMonitor(SnakeVecEnv(2, **SMALL, max_ticks=5, render_mode="rgb_array")))
    model = MaskablePPO("MlpPolicy", envs, n_steps=8, batch_size=16, seed=0).learn(16)
    assert evaluate_policy(model, envs, 4, return_episode_rewards=True)[1] == [5] * 4
    assert envs.render().shape == (2 * 280, 320, 3)
    assert envs.env_method("last_game", indices=1)[0].tick == 5


def test_the_manuals_blocks_run_and_leave_their_pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        if "sb3" in block:
            exec(block.replace("VIEW = 10, 100", "VIEW = 1, 2"), {})
    with Image.open("learning.png") as plot, Image.open("best-game.gif") as film:
        assert plot.width > 100 and film.n_frames > 10
