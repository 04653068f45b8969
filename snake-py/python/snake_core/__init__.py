"""A fast, deterministic Snake for learning and search.

    env = gymnasium.make("snake_core:Snake-v0", twists=["poison"], render_mode="rgb_array")
    envs = gymnasium.make_vec("snake_core:Snake-v0", num_envs=1024)
    table = snake_core.parallel_env(preset="royale")
    world = snake_core.World("duel", seed=42)

`SnakeEnv` lists the keywords that all environments take. `snake_core.sb3` has a `VecEnv`.

A game pickles as its start and its inputs, so loading plays it again, bots included. A `World`
pickles as its position, without the last tick's events. Using one environment from two threads
at once raises `RuntimeError`.
"""

import gymnasium

from snake_core._env import SnakeEnv
from snake_core._native import (
    BOTS,
    LEVELS,
    PRESETS,
    TWISTS,
    Game,
    Rules,
    State,
    View,
    World,
    __version__,
)
from snake_core._parallel import SnakeParallelEnv, parallel_env
from snake_core._snake import Snake
from snake_core._vector import SnakeVectorEnv

__all__ = [
    "BOTS",
    "LEVELS",
    "PRESETS",
    "TWISTS",
    "Game",
    "Rules",
    "Snake",
    "SnakeEnv",
    "SnakeParallelEnv",
    "SnakeVectorEnv",
    "State",
    "View",
    "World",
    "__version__",
    "parallel_env",
]

gymnasium.register(
    "Snake-v0", entry_point="snake_core:SnakeEnv", vector_entry_point="snake_core:SnakeVectorEnv"
)
