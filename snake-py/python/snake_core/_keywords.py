"""From the keywords that all environments share to a batch."""

import difflib
import os
import re
from collections.abc import Sequence
from typing import Any, Literal

from gymnasium.vector import AutoresetMode

from snake_core._native import Batch, Rules, State, View

_USUAL_RIVAL = "greedy"
_OF_RULES = ("preset", "level", "rules")
_OF_VIEW = ("radius", "rotated", "actions", "mask")
_OF_BATCH: dict[str, Any] = {
    "twists": None,
    "rivals": None,
    "budget": None,
    "rewards": None,
    "max_ticks": None,
    "max_idle_ticks": "auto",
    "start_from": None,
}


def make_batch(
    keywords: dict[str, Any],
    agents: Literal["one", "all"],
    num_envs: int = 1,
    mode: AutoresetMode = AutoresetMode.DISABLED,
) -> Batch:
    """A batch in which `agents` of each game's snakes learn, and bots steer the others."""
    keys = dict(keywords)
    settings = {name: keys.pop(name, default) for name, default in _OF_BATCH.items()}
    view = _view(
        keys.pop("view", None), {name: keys.pop(name) for name in _OF_VIEW if name in keys}
    )
    preset, level, base = (keys.pop(name, None) for name in _OF_RULES)
    starts = settings["start_from"]
    if preset is None and base is None and isinstance(starts, Sequence) and starts:
        base = starts[0].rules if isinstance(starts[0], State) else None
    rules = _rules(preset, level, base, keys)

    rivals = settings["rivals"]
    if agents == "all":
        rivals = [] if rivals is None else _names(rivals)
        if len(rivals) >= rules.snakes:
            raise ValueError(
                f"rivals={rivals} must leave at least one snake for an agent; raise snakes"
                f" above {len(rivals)}"
            )
    elif rivals is None:
        rivals = [_USUAL_RIVAL] * (rules.snakes - 1)
    elif isinstance(rivals, str):
        rivals = [rivals] * max(rules.snakes - 1, 1)
    snakes = len(_names(rivals)) + 1
    if agents == "one" and snakes != rules.snakes:
        if "snakes" in keys:
            raise ValueError(
                f"snakes={rules.snakes} does not fit one agent and rivals={rivals}; leave snakes out"
            )
        rules = rules.replace(snakes=snakes)
    settings.update(rivals=rivals, num_envs=num_envs, autoreset_mode=mode.value)
    return Batch(rules, view, settings)


def _names(rivals: object) -> list[object]:
    if isinstance(rivals, str):
        return [rivals]
    if not isinstance(rivals, Sequence):
        raise TypeError(f"rivals must be a list of bots such as ['greedy'], not {rivals!r}")
    return list(rivals)


def _view(view: View | str | None, keys: dict[str, Any]) -> View:
    if not isinstance(view, View):
        return View(view, **keys)
    if keys:
        raise TypeError(f"a View has its own {' and '.join(keys)}; pass that to View()")
    return view


def _rules(
    preset: str | None,
    level: str | os.PathLike[str] | None,
    base: Rules | str | os.PathLike[str] | None,
    keys: dict[str, Any],
) -> Rules:
    if isinstance(base, Rules) and preset is not None:
        raise TypeError("Rules take the place of a preset; give rules or preset, not both")
    try:
        if isinstance(base, Rules):
            return base.replace(level=level, **keys)
        return Rules(preset, file=base, level=level, **keys)
    except TypeError as error:
        if "misspelt or unknown" not in str(error):
            raise
        own = [*_OF_RULES, "view", *_OF_VIEW, *_OF_BATCH, "render_mode"]
        known = own + re.findall(r"\w+", str(error).partition("choose from")[2])
        unknown = [key for key in keys if key not in known]
        near = [name for key in unknown for name in difflib.get_close_matches(key, known, 1, 0.8)]
        hint = f"Did you mean {near[0]}? " if near else ""
        if "n_envs" in keys:
            hint = "A vector's number of games is num_envs. "
        if "seed" in keys:
            hint = "A seed goes to reset(seed=...). "
        raise TypeError(
            f"{hint}An environment takes {', '.join(own)}, and the rules' keys: {error}"
        ) from None
