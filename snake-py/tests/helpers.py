"""Ways to play that several test files share."""

import numpy as np
from gymnasium.utils.env_checker import data_equivalence

ID = "snake_core:Snake-v0"
SMALL = {"width": 7, "height": 6}
# Each kind of state that a game can hold: twists, bots that remember, and limits.
BLENDS = [
    SMALL,
    {**SMALL, "twists": ["poison", "lives"], "max_idle_ticks": 9},
    {"preset": "royale", "rivals": ["random", "greedy"], "view": "rich_planes", "budget": 2000},
    {**SMALL, "twists": ["mirror"], "actions": "directions", "max_ticks": 6},
]


def allowed(masks, random):
    """A random action that each mask allows."""
    return (random.random(masks.shape) * masks).argmax(-1)


def same(one, other):
    return data_equivalence(one, other, exact=True)


def play_vector(envs, steps, seed=0):
    """The results of each step. Now and then an action is not allowed, so that games end."""
    random, results = np.random.default_rng(seed), []
    for _ in range(steps):
        masks = envs.unwrapped.action_masks() | (random.random() < 0.3)
        results.append(envs.step(allowed(masks, random)))
    return results


def play_env(env, steps, seed=0):
    random, results = np.random.default_rng(seed), []
    for _ in range(steps):
        results.append(env.step(allowed(env.unwrapped.action_masks(), random)))
        if results[-1][2] or results[-1][3]:
            results.append(env.reset())
    return results
