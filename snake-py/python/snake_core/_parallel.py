"""One game with an agent on each snake, for PettingZoo."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from snake_core import _common
from snake_core._common import Frame, Observation
from snake_core._keywords import make_batch
from snake_core._native import Game

_Infos = dict[str, dict[str, Any]]


class SnakeParallelEnv(ParallelEnv[str, Observation, SupportsIndex]):
    """Agents `snake_0`, `snake_1` and so on. It takes the keywords of `SnakeEnv`.

    Any `rivals` take the last snakes, and there are none by default.
    """

    def __init__(self, *, render_mode: str | None = None, **keywords: Any) -> None:
        self._batch = make_batch(keywords, "all")
        self.metadata = {"name": "snake_v0", **_common.metadata(self._batch, render_mode)}
        self.render_mode = render_mode
        self.rules, self.view = self._batch.rules, self._batch.view
        self.possible_agents, self.agents = self._batch.names, []
        self.observation_spaces = {
            agent: _common.observation_space(self._batch) for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(self.view.action_count) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """The same for all agents, each of which sees itself as the own snake."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex]:
        """The same for all agents."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], _Infos]:
        """Starts the game of `World(rules, seed)`, or else one that follows from the last seed."""
        if seed is not None:
            seed = _common.checked_seed(seed)
        elif not self._batch.has_begun:
            seed = _common.first_seed(np.random.default_rng())
        seen = self._batch.reset([(0, seed)])
        self.agents = self._batch.names
        observations = {agent: seen[index] for index, agent in enumerate(self.agents)}
        return observations, {agent: self._batch.info(agent) for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """Plays one tick, with an action for each of `agents`. Those of the dead are ignored."""
        if not isinstance(actions, dict):
            if not isinstance(actions, Mapping):
                raise TypeError(f"actions must be a dict such as {{'snake_0': 1}}, not {actions!r}")
            actions = dict(actions)
        results, self.agents = self._batch.step_named(actions, self.agents)
        return results

    def render(self) -> Frame | None:
        """The whole field, as `render_mode` asks."""
        return _common.render(self._batch, 0, self.render_mode)

    def game(self) -> Game:
        """A copy of the episode so far, to look into, to search from, or to save as a replay."""
        return self._batch.game(0)


def parallel_env(**keywords: Any) -> SnakeParallelEnv:
    """A PettingZoo `ParallelEnv` for self-play. It takes the keywords of `SnakeEnv`."""
    return SnakeParallelEnv(**keywords)
