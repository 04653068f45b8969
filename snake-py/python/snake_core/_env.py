"""One game, for Gymnasium."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from snake_core import _common
from snake_core._common import Frame, Observation
from snake_core._keywords import make_batch
from snake_core._native import Game


class SnakeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One agent on the first snake, and bots on any others.

    `info` has `action_mask`, `score` and `length`, and at an episode's end `death` and `won`.
    A step before `reset`, or after the end, raises Gymnasium's `ResetNeeded`.

    Every environment of this package takes these keywords:

    - `preset`, `level`: a name from `PRESETS`; one from `LEVELS`, or a level file.
    - `rules`: `Rules`, or a rules file. Its keys are keywords too, such as `width=12`.
    - `twists`: names from `TWISTS`.
    - `rivals`: a name from `BOTS` for each rival, "greedy" by default. `budget` limits them.
    - `view`: a `View`, or its name together with `radius`, `rotated`, `actions` and `mask`.
    - `rewards`: a dict with any of "food", "point", "death", "win" and "step".
    - `max_ticks`, `max_idle_ticks`: when an episode is truncated, or None for never.
    - `start_from`: worlds, one of which each episode begins from.
    - `render_mode`: "rgb_array" or "ansi".
    """

    metadata = {"render_modes": _common.RENDER_MODES}  # noqa: RUF012

    def __init__(self, *, render_mode: str | None = None, **keywords: Any) -> None:
        self._batch = make_batch(keywords, "one")
        self.metadata = _common.metadata(self._batch, render_mode)
        self.render_mode = render_mode
        self.rules, self.view = self._batch.rules, self._batch.view
        self.observation_space = _common.observation_space(self._batch)
        self.action_space = gymnasium.spaces.Discrete(self.view.action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the game of `World(rules, seed)`, or else one that follows from the last seed."""
        if seed is not None:
            seed = _common.checked_seed(seed)
            super().reset(seed=seed)
        elif not self._batch.has_begun:
            seed = _common.first_seed(self.np_random)
        return self._batch.reset([(0, seed)])[0], self._batch.info("snake_0")

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays one tick. Once the episode has ended, it raises `ResetNeeded`."""
        return self._batch.step_one(action)

    def render(self) -> Frame | None:
        """The whole field, as `render_mode` asks."""
        return _common.render(self._batch, 0, self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that `MaskablePPO` looks for."""
        mask: NDArray[np.bool_] = self._batch.masks()[0]
        return mask

    def game(self) -> Game:
        """A copy of the episode so far, to look into, to search from, or to save as a replay."""
        return self._batch.game(0)
