"""Many games in one call, for Gymnasium."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from snake_core import _common
from snake_core._common import Frame, Observation
from snake_core._keywords import make_batch
from snake_core._native import Game

_Flags = NDArray[np.bool_]


class SnakeVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Plays the same games as a `SyncVectorEnv` of `SnakeEnv`, and takes the same keywords.

    With `copy=False`, each step overwrites the last observations in place of making new ones.

    `autoreset_mode` says when a game that has ended restarts:

    - "NextStep": on the next step, which ignores its action.
    - "SameStep": at once. `info` then has `final_obs`, and `final_info` with all but the mask.
    - "Disabled": at `reset(options={"reset_mask": flags})`. Until then it pays nothing.
    """

    metadata = {  # noqa: RUF012
        "render_modes": _common.RENDER_MODES,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **keywords: Any,
    ) -> None:
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            known = [mode.value for mode in AutoresetMode]
            message = f"autoreset_mode must be one of {known}, not {autoreset_mode!r}"
            raise ValueError(message) from None
        # `make` turns this keyword into a wrapper, but `make_vec` passes it on.
        if max_episode_steps not in (None, -1):
            if keywords.get("max_ticks") is not None:
                raise TypeError("max_episode_steps is the same as max_ticks; give only one")
            keywords["max_ticks"] = max_episode_steps
        self._batch = make_batch(keywords, "one", num_envs, self.autoreset_mode)
        self._reused: Observation | None = None
        self.copy = copy
        self.metadata = _common.metadata(self._batch, render_mode)
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.num_envs, self.render_mode = int(num_envs), render_mode
        self.rules, self.view = self._batch.rules, self._batch.view
        self.single_observation_space = _common.observation_space(self._batch)
        self.single_action_space = spaces.Discrete(self.view.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Gives game `i` the seed `seed + i`, or its own from a list.

        `options={"reset_mask": flags}` restarts only the games whose flag is true.
        """
        seeds = self._seeds(seed)
        chosen = self._chosen((options or {}).get("reset_mask"))
        if seeds[0] is not None:
            super().reset(seed=seeds[0])
        if not self._batch.has_begun:
            seeds = [_common.first_seed(self.np_random) if own is None else own for own in seeds]
        observations = self._batch.reset([(index, seeds[index]) for index in chosen])
        return observations, self._batch.infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], _Flags, _Flags, dict[str, Any]]:
        """Plays one tick in every game, with an integer for each."""
        array = np.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(
                f"actions has shape {array.shape}, but must have shape ({self.num_envs},):"
                " one action for each game"
            )
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}; use astype(int)")
        # The copy is safe from other threads while the GIL is released.
        results = self._batch.step_all(array.astype(np.int64), self._reused)
        self._reused = None if self.copy else results[0]
        return results

    def render(self) -> tuple[Frame | None, ...]:  # type: ignore[override]
        """Each game's whole field, as `render_mode` asks."""
        games = range(self.num_envs)
        return tuple(_common.render(self._batch, index, self.render_mode) for index in games)

    def action_masks(self) -> _Flags:
        """Each game's mask."""
        return self._batch.masks()

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game's episode so far."""
        return self._batch.game(index)

    def last_game(self, index: SupportsIndex) -> Game | None:
        """One game's last episode that has ended, if any has."""
        return self._batch.last_game(index)

    def __getstate__(self) -> dict[str, Any]:
        # The array belongs to the caller of this environment, and not to a copy's.
        return {**self.__dict__, "_reused": None}

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            first = _common.checked_seed(seed)
            return [(first + index) % _common.SEEDS for index in range(self.num_envs)]
        seeds = [None if own is None else _common.checked_seed(own) for own in seed]
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed has length {len(seeds)}; give one integer, or {self.num_envs}")
        return seeds

    def _chosen(self, reset_mask: ArrayLike | None) -> Sequence[int]:
        if reset_mask is None:
            return range(self.num_envs)
        flags = np.asarray(reset_mask)
        if flags.dtype != np.bool_:
            raise TypeError(f"reset_mask must have dtype bool, not {flags.dtype}")
        if flags.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have shape ({self.num_envs},), not {flags.shape}")
        if not self._batch.has_begun and not flags.all():
            raise ResetNeeded("call reset() without a reset_mask first")
        indices: list[int] = np.flatnonzero(flags).tolist()
        return indices
