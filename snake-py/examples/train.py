"""Teaches stock MaskablePPO to play Snake, and saves it with a plot and its best game."""

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
from PIL import Image
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecMonitor

from snake_core.sb3 import SnakeVecEnv, scaled

ROUNDS, GAMES, VIEW = 10, 100, "features"
envs = VecMonitor(SnakeVecEnv(64, view=VIEW), info_keywords=("score",))
model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=4, seed=0)
steps, foods = [], []
for _ in range(ROUNDS):
    model.learn(32_768, reset_num_timesteps=False)
    steps.append(model.num_timesteps)
    foods.append(np.mean([episode["score"] for episode in model.ep_info_buffer]))
    print(f"{steps[-1]:>7} steps: {foods[-1]:4.1f} foods a game", flush=True)
model.save("snake-ppo.zip")
plt.plot(steps, foods, marker=".")
plt.gca().set(xlabel="Steps of training", ylabel="Foods, mean of the last 100 games", ylim=0)
plt.savefig("learning.png")


def play(seed: int, film: list[Image.Image] | None = None) -> int:
    env = gymnasium.make("snake_core:Snake-v0", view=VIEW, render_mode="rgb_array")
    (seen, info), terminated, truncated = env.reset(seed=seed), False, False
    while not (terminated or truncated):
        mask = info["action_mask"]
        action, _ = model.predict(scaled(seen, VIEW), action_masks=mask, deterministic=True)
        seen, _, terminated, truncated, info = env.step(action)
        if film is not None:
            film.append(Image.fromarray(np.asarray(env.render())))
    return int(info["score"])


scores, film = [play(1000 + game) for game in range(GAMES)], list[Image.Image]()
print(f"On {GAMES} unseen seeds: {np.mean(scores):.1f} foods a game, and {max(scores)} at best")
play(1000 + int(np.argmax(scores)), film)
film[0].save("best-game.gif", save_all=True, append_images=film[1:], duration=40, loop=0)
