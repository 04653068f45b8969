"""What the environments have in common: spaces, seeds and rendering."""

import operator
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from snake_core._native import Batch, World

Observation: TypeAlias = NDArray[np.uint8]
Frame: TypeAlias = NDArray[np.uint8] | str

RENDER_MODES = ["rgb_array", "ansi"]
SEEDS = 2**64


def observation_space(batch: Batch) -> spaces.Space[Any]:
    """Bytes, with a limit for each plane."""
    shape = batch.view.shape(batch.rules)
    limits = np.array(batch.view.limits, np.uint8).reshape(-1, 1, 1)
    return spaces.Box(np.zeros(shape, np.uint8), np.broadcast_to(limits, shape), dtype=np.uint8)


def checked_seed(seed: SupportsIndex) -> int:
    """The seed as Python's own integer, which Gymnasium insists on."""
    wanted = f"seed must be an integer from 0 to {SEEDS - 1}"
    try:
        value = operator.index(seed)
    except TypeError:
        raise TypeError(f"{wanted}, not {seed!r}") from None
    if not 0 <= value < SEEDS:
        raise ValueError(f"{wanted}, not {value}")
    return value


def first_seed(generator: np.random.Generator) -> int:
    """The seed of a game that was given none. Later episodes follow from it."""
    return int(generator.integers(SEEDS, dtype=np.uint64))


def metadata(batch: Batch, render_mode: str | None) -> dict[str, Any]:
    """Checks `render_mode`. The frame rate is the pace at which a person plays these rules."""
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be one of {RENDER_MODES} or None, not {render_mode!r}")
    pace = max(1, round(1 / World(batch.rules).tick_seconds))
    return {"render_modes": list(RENDER_MODES), "render_fps": pace}


def render(batch: Batch, index: int, render_mode: str | None) -> Frame | None:
    """One game as text or as pixels. Without a mode it is None, as Gymnasium asks."""
    if render_mode is None:
        logger.warn("To render, make the environment with render_mode='rgb_array' or 'ansi'.")
        return None
    game = batch.game(index)
    return str(game) if render_mode == "ansi" else game.picture()
