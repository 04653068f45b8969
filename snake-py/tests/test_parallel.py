"""Self-play, as PettingZoo expects it."""

import pytest
from helpers import SMALL, same
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import snake_core

TABLES = [
    {},
    {"preset": "royale"},
    {"preset": "battlesnake", "rivals": ["greedy"], "view": "rich_planes", "actions": "directions"},
    {"preset": "duel", "max_ticks": 5},
    {**SMALL, "snakes": 3, "twists": ["lives", "poison"], "ending": "all_dead"},
]


@pytest.mark.parametrize("keywords", TABLES, ids=str)
def test_the_api_and_seed_tests_pass(keywords):
    parallel_api_test(snake_core.parallel_env(**keywords), num_cycles=300)
    parallel_seed_test(lambda: snake_core.parallel_env(**keywords))


def test_it_converts_to_turns():
    api_test(parallel_to_aec(snake_core.parallel_env(preset="royale")), num_cycles=50)


def test_each_agent_is_told_of_its_own_snake_until_it_dies():
    env, game = snake_core.parallel_env(preset="royale"), snake_core.Game("royale", 3)
    _, infos = env.reset(seed=3)
    deaths = {}
    for agent in env.agents:
        env.action_space(agent).seed(0)
    while playing := env.agents:
        actions = {
            name: env.action_space(name).sample(infos[name]["action_mask"]) for name in playing
        }
        chosen = [actions.get(name, 0) for name in env.possible_agents]
        game.step([env.view.moves(game, snake)[action] for snake, action in enumerate(chosen)])
        observations, _, terminated, _, infos = env.step(actions)
        assert list(observations) == playing
        for name in playing:
            assert same(observations[name], env.view.observe(game, env.possible_agents.index(name)))
            if terminated[name]:
                deaths[name] = infos[name]["death"]
    assert [deaths[name] for name in env.possible_agents] == [snake.death for snake in game.snakes]
    assert env.game().checksum() == game.checksum()


def test_rivals_take_the_last_snakes():
    env = snake_core.parallel_env(preset="battlesnake", rivals=["greedy", "random"])
    assert (env.possible_agents, env.rules.snakes) == (["snake_0", "snake_1"], 4)
