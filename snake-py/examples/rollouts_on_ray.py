"""Spreads rollouts over local Ray workers, and gets the same results as one process.

It needs `pip install ray`.
"""

import os
import site
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import snake_core

GAMES, WORKERS, STEPS = 64, 2, 200


def make(first_game: int, count: int) -> snake_core.SnakeVectorEnv:
    """Game `i` has the seed `i`, and so plays the same in a vector of any size."""
    envs = snake_core.SnakeVectorEnv(count, preset="duel", twists=["poison"], rivals=["greedy"])
    envs.reset(seed=first_game)
    return envs


def roll_out(
    envs: snake_core.SnakeVectorEnv,
) -> tuple[snake_core.SnakeVectorEnv, NDArray[np.float32]]:
    """Plays on with a small policy: straight on if the mask allows it, or else a turn."""
    rewards = [envs.step((envs.action_masks() * [1, 2, 1]).argmax(1))[1] for _ in range(STEPS)]
    return envs, np.stack(rewards, axis=1)


def keep_ray_local(home: str) -> None:
    """Ray reads these when it is imported. Leave this out to join a cluster."""
    # Despite its name, this binds Ray to loopback on every system.
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Even so, Ray asks the clouds' metadata servers where it runs, unless its home has this file.
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)


def main() -> None:
    import ray

    ray.init(address="local", num_cpus=WORKERS, include_dashboard=False)
    task, share = ray.remote(roll_out), GAMES // WORKERS
    whole, parts = make(0, GAMES), [make(first, share) for first in range(0, GAMES, share)]
    for number in (1, 2):
        # The games travel to the workers and back as pickles, in the middle of their episodes.
        results = ray.get([task.remote(part) for part in parts])
        parts, rewards = [part for part, _ in results], np.concatenate([own for _, own in results])
        if not np.array_equal(rewards, roll_out(whole)[1]):
            raise SystemExit("The workers' rewards differ from those of one process")
        print(f"Rollout {number}: all {rewards.size} rewards are those of one process")
    ray.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        keep_ray_local(folder)
        main()
