"""Teaches stock MaskablePPO to play Snake, and leaves learning.png and best-game.gif."""

from typing import Any

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
from PIL import Image
from sb3_contrib import MaskablePPO
from snake_core.sb3 import SnakeVecEnv
from stable_baselines3.common.vec_env import VecMonitor

ROUNDS, GAMES = 20, 100
envs = VecMonitor(SnakeVecEnv(64), info_keywords=("score",))
model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=4, seed=0)
steps, foods = [], []
for _ in range(ROUNDS):
    model.learn(32_768, reset_num_timesteps=False)
    steps.append(model.num_timesteps)
    foods.append(np.mean([episode["score"] for episode in model.ep_info_buffer or []]))
    print(f"{steps[-1]:>7} steps: {foods[-1]:4.1f} foods a game", flush=True)
plt.plot(steps, foods)
plt.gca().set(xlabel="Steps of training", ylabel="Foods, mean of the last 100 games", ylim=0)
plt.savefig("learning.png")


def play(seed: int, render_mode: str | None = None) -> tuple[int, gymnasium.Env[Any, Any]]:
    env = gymnasium.make("snake_core:Snake-v0", render_mode=render_mode)
    (seen, info), is_done = env.reset(seed=seed), False
    while not is_done:
        action, _ = model.predict(seen, action_masks=info["action_mask"], deterministic=True)
        seen, _, terminated, truncated, info = env.step(action)
        is_done = terminated or truncated
    return info["score"], env


scores = {seed: play(seed)[0] for seed in range(1000, 1000 + GAMES)}
print(f"On {GAMES} unseen seeds: {np.mean([*scores.values()]):.1f} foods a game")
frames = play(max(scores, key=scores.__getitem__), "rgb_array_list")[1].render()
first, *rest = map(Image.fromarray, frames)
first.save("best-game.gif", save_all=True, append_images=rest, duration=40, loop=0)
