"""Many games in one call, for Stable-Baselines3. It needs the extra `sb3`."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from snake_core._native import Game, View
from snake_core._vector import SnakeVectorEnv

try:
    from stable_baselines3.common.vec_env import VecEnv
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices
except ModuleNotFoundError as error:
    cure = "install the extra, as in: pip install './snake-py[sb3]'"
    raise ModuleNotFoundError(f"{error}; {cure}", name=error.name) from error

__all__ = ["SnakeVecEnv", "scaled"]


def scaled(observations: NDArray[np.uint8], view: View | str) -> NDArray[Any]:
    """Observations from 0 to 1, as `SnakeVecEnv` gives them. Those of 0 and 1 stay as they are.

    Others become `log(1 + byte) / log(1 + limit)` with their plane's limit. Dividing by 255, as
    Stable-Baselines3 does with a picture, would leave a wall or a short snake close to 0.
    """
    most = (view if isinstance(view, View) else View(view)).limits
    if max(most, default=1) == 1:
        return observations
    limits = np.array(most, np.float32).reshape(-1, 1, 1)
    result: NDArray[Any] = np.log1p(observations, dtype=np.float32) / np.log1p(limits)
    return result


class SnakeVecEnv(VecEnv):  # type: ignore[misc]
    """A native `VecEnv` with masks for `MaskablePPO`. It takes the keywords of `SnakeEnv`.

    Its observations are `scaled`, so evaluate a policy on another `SnakeVecEnv`.
    Each `info` has `score` and `length`, and at an episode's end also `death` and `won`.
    `VecMonitor` adds the returns and lengths of episodes. `envs` is the `SnakeVectorEnv` inside.
    """

    def __init__(self, num_envs: int = 1, *, seed: int | None = None, **keywords: Any) -> None:
        # Its algorithms read the last observations after the next step, so each must be new.
        mode = AutoresetMode.SAME_STEP
        self.envs = SnakeVectorEnv(num_envs, autoreset_mode=mode, copy=True, **keywords)
        self.rules, self.view = self.envs.rules, self.envs.view
        self._actions: NDArray[Any] | None = None
        blank = scaled(np.zeros(self.view.shape(self.rules), np.uint8), self.view)
        space = gymnasium.spaces.Box(0, 1, blank.shape, blank.dtype.type)
        super().__init__(self.envs.num_envs, space, self.envs.single_action_space)
        self.metadata["render_fps"] = self.envs.metadata["render_fps"]
        if seed is not None:
            self.seed(seed)

    def reset(self) -> NDArray[Any]:
        """Restarts every game, with the seeds of the last call to `seed` if there was one."""
        observations, infos = self.envs.reset(seed=self._seeds)
        self.reset_infos = _each(infos)
        self._reset_seeds()
        self._reset_options()
        return scaled(observations, self.view)

    def step_async(self, actions: NDArray[Any]) -> None:
        """Keeps the actions for `step_wait`."""
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], list[dict[str, Any]]]:
        """Plays one tick in every game. Those that end have restarted."""
        if self._actions is None:
            raise RuntimeError("call step_async() first, or step() for both")
        observations, rewards, terminated, truncated, infos = self.envs.step(self._actions)
        self._actions, each, dones = None, _each(infos), terminated | truncated
        for index in np.flatnonzero(dones).tolist():
            final = infos["final_info"]
            self.reset_infos[index] = each[index]
            each[index] = {
                key: final[key].item(index) for key in ("score", "length", "death", "won")
            }
            each[index]["terminal_observation"] = scaled(infos["final_obs"][index], self.view)
            each[index]["TimeLimit.truncated"] = bool(truncated[index])
        return scaled(observations, self.view), rewards, dones, each

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game's episode so far."""
        return self.envs.game(index)

    def last_game(self, index: SupportsIndex) -> Game | None:
        """One game's last episode that has ended, if any has."""
        return self.envs.last_game(index)

    def close(self) -> None:
        """It holds nothing that needs closing."""
        self.envs.close()

    def get_images(self) -> Sequence[Any]:
        """Each game's picture, under `render_mode="rgb_array"`."""
        return self.envs.render()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        """An attribute of `envs`, which all games share."""
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        """A game's settings are fixed, so this raises `AttributeError`."""
        raise AttributeError(f"cannot set {attr_name}; make a new SnakeVecEnv with other keywords")

    def env_method(
        self,
        method_name: str,
        *method_args: Any,
        indices: VecEnvIndices = None,
        **method_kwargs: Any,
    ) -> list[Any]:
        """Calls `action_masks`, `render`, `game` or `last_game` for each of these games."""
        chosen = self._get_indices(indices)
        if method_name in ("action_masks", "render"):
            results = getattr(self.envs, method_name)(*method_args, **method_kwargs)
            return [results[index] for index in chosen]
        if method_name in ("game", "last_game"):
            method = getattr(self.envs, method_name)
            return [method(index, *method_args, **method_kwargs) for index in chosen]
        raise AttributeError(
            f"a game has no method {method_name}; choose action_masks, render, game or last_game"
        )

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        """No game has a wrapper of its own."""
        return [False for _ in self._get_indices(indices)]


def _each(infos: dict[str, Any]) -> list[dict[str, Any]]:
    figures = zip(infos["score"].tolist(), infos["length"].tolist(), strict=True)
    return [{"score": score, "length": length} for score, length in figures]
