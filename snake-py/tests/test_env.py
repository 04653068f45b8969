"""One game, as Gymnasium expects it."""

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from helpers import BLENDS, ID, SMALL, play_env, same

import snake_core
from snake_core import Game, Rules, View, World

VIEWS = ["features", "window", "rich_window", "planes", "rich_planes", "none"]
LEFT, STRAIGHT, RIGHT = range(3)


def run_into_the_wall(env):
    env.reset(seed=1)
    while not any((result := env.step(STRAIGHT))[2:4]):
        pass
    return result


@pytest.mark.parametrize("keywords", [{}, *BLENDS, *({"view": view} for view in VIEWS)], ids=str)
def test_check_env_passes_without_a_warning(keywords):
    check_env(gymnasium.make(ID, **keywords).unwrapped, skip_render_check=bool(keywords))


@pytest.mark.parametrize(
    "keywords",
    [
        *({"preset": name} for name in snake_core.PRESETS),
        *({"level": name} for name in snake_core.LEVELS),
        *({"twists": [name]} for name in snake_core.TWISTS),
    ],
    ids=str,
)
def test_every_game_plays_within_its_spaces_and_as_its_copy_says(keywords):
    env = gymnasium.make(ID, view="rich_window", budget=500, **keywords).unwrapped
    seen, info = env.reset(seed=3)
    env.action_space.seed(0)
    for _ in range(25):
        game = env.game()
        assert seen in env.observation_space and same(seen, env.view.observe(game))
        assert same(info["action_mask"], env.view.action_mask(game))
        assert (info["score"], info["length"]) == (game.snakes[0].score, game.snakes[0].length)
        seen, _, terminated, truncated, info = env.step(
            env.action_space.sample(info["action_mask"])
        )
        if terminated or truncated:
            seen, info = env.reset()


def test_a_seed_gives_the_game_of_that_seed():
    env, game = gymnasium.make(ID, twists=["poison"]), Game(seed=2**64 - 1, twists=["poison"])
    env.reset(seed=2**64 - 1)
    for action in [LEFT, STRAIGHT, RIGHT, RIGHT]:
        game.step(env.unwrapped.view.moves(game)[action])
        env.step(action)
    assert env.unwrapped.game().checksum() == game.checksum()


def test_games_without_a_seed_differ():
    one, other = snake_core.SnakeEnv(), snake_core.SnakeEnv()
    seeds = {env.reset() and env.game().seed for env in [one, other, one, other]}
    assert len(seeds) == 4


def test_the_end_tells_the_cause_and_needs_a_reset():
    env = gymnasium.make(ID)
    _, reward, terminated, truncated, info = run_into_the_wall(env)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert (info["death"], info["won"]) == ("wall", False)
    with pytest.raises(ResetNeeded, match="call reset"):
        env.step(STRAIGHT)


def test_outliving_a_rival_wins():
    rules = Rules(
        "duel", starts=[{"head": (5, 5), "heading": "right"}, {"head": (0, 0), "heading": "up"}]
    )
    start = World(rules)
    start.apply("add_wall", at=(1, 0))
    env = snake_core.SnakeEnv(start_from=[start])
    env.reset(seed=0)
    _, reward, terminated, _, info = env.step(STRAIGHT)
    assert (reward, terminated, info["won"], info["death"]) == (10, True, True, None)


def test_rewards_and_limits_follow_their_keywords():
    assert run_into_the_wall(gymnasium.make(ID, rewards={"death": -3, "step": 0.5}))[1] == -2.5
    for limit in ["max_ticks", "max_idle_ticks"]:
        env = gymnasium.make(ID, **{limit: 4})
        assert run_into_the_wall(env)[2:4] == (False, True) and env.unwrapped.game().tick == 4


@pytest.mark.parametrize(
    ("keywords", "is_cut_off"), [({}, True), ({"max_idle_ticks": None}, False)]
)
def test_a_snake_that_circles_is_cut_off_by_default(keywords, is_cut_off):
    env = gymnasium.make(ID, **SMALL, food_count=0, **keywords)
    env.reset(seed=0)
    assert [env.step(LEFT)[3] for _ in range(2 * 7 * 6)][-1] == is_cut_off


@pytest.mark.parametrize(
    ("keywords", "snakes"),
    [
        ({"preset": "battlesnake"}, 4),
        ({"preset": "battlesnake", "rivals": "hunter"}, 4),
        ({"preset": "battlesnake", "rivals": ["hunter"]}, 2),
        ({"preset": "battlesnake", "rivals": []}, 1),
        ({"rivals": "greedy"}, 2),
        ({"snakes": 3}, 3),
    ],
)
def test_rivals_fill_the_other_snakes(keywords, snakes):
    assert snake_core.SnakeEnv(**keywords).rules.snakes == snakes


def test_objects_serve_in_place_of_keywords():
    rules, view = Rules("duel", wrap=True), View("window", radius=2, actions="directions")
    by_object = gymnasium.make(ID, rules=rules, view=view)
    by_name = gymnasium.make(
        ID, preset="duel", wrap=True, view="window", radius=2, actions="directions"
    )
    assert same(by_object.reset(seed=1), by_name.reset(seed=1))
    assert same(play_env(by_object, 10), play_env(by_name, 10))
    assert by_object.spec.make().unwrapped.rules == rules


def test_rendering_shows_the_game():
    text, pixels = (gymnasium.make(ID, **SMALL, render_mode=mode) for mode in ["ansi", "rgb_array"])
    text.reset(seed=1), pixels.reset(seed=1)
    assert text.render() == str(World(Rules(**SMALL), 1)) and "aaA" in text.render()
    before = pixels.render()
    pixels.step(LEFT)
    assert before.shape == (280, 320, 3) and not np.array_equal(before, pixels.render())
