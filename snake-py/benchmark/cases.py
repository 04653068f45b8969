"""The work that `run.py` times. Actions are random, and drawn before the clock starts."""

import pickle
import subprocess
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any

import gymnasium
import numpy as np

import snake_core

Round = Callable[[], float]
"""Plays one round, and returns the seconds that one unit of its work took."""

GAMES, STEPS = 1024, 10
CARGO = ["--quiet", "--release", "--example", "rust_batch"]
CARGO += ["--manifest-path", str(Path(__file__).parents[1] / "Cargo.toml")]
random = np.random.default_rng(0)


def build_rust_batch() -> None:
    subprocess.run(["cargo", "build", *CARGO], check=True)


def vector(games: int = GAMES, steps: int = STEPS, **keywords: Any) -> Round:
    envs = gymnasium.make_vec("snake_core:Snake-v0", num_envs=games, **keywords)
    envs.reset(seed=0)

    def play() -> float:
        actions = list(random.integers(3, size=(steps, games)))
        start = perf_counter()
        for action in actions:
            # As in a learner's loop, the last results live until the next have come.
            _results = envs.step(action)
        return (perf_counter() - start) / (steps * games)

    return play


def rust_batch(view: str, side: int) -> Round:
    command = ["cargo", "run", *CARGO, "--", view, str(side)]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

    def play() -> float:
        assert child.stdin and child.stdout
        digits = random.integers(3, size=STEPS * GAMES, dtype=np.uint8) + ord("0")
        child.stdin.write(digits.tobytes() + b"\n")
        return float(child.stdout.readline()) / (STEPS * GAMES)

    return play


def jumanji_batch() -> Round:
    import jax
    import jumanji
    from jumanji.wrappers import AutoResetWrapper

    env, steps = AutoResetWrapper(jumanji.make("Snake-v1")), 3
    step = jax.jit(jax.vmap(env.step))
    state, _ = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), GAMES))

    def play() -> float:
        nonlocal state
        actions = [jax.numpy.asarray(row) for row in random.integers(4, size=(steps, GAMES))]
        jax.block_until_ready(actions)
        start = perf_counter()
        for action in actions:
            state, result = step(state, action)
        jax.block_until_ready(result)
        return (perf_counter() - start) / (steps * GAMES)

    return play


def single(name: str, choices: int) -> Round:
    env = gymnasium.make(name)
    env.reset(seed=0)

    def play() -> float:
        actions = list(random.integers(choices, size=500))
        start = perf_counter()
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return (perf_counter() - start) / len(actions)

    return play


def each_time(work: Callable[[], object], count: int) -> Round:
    def play() -> float:
        start = perf_counter()
        for _ in range(count):
            work()
        return (perf_counter() - start) / count

    return play


def our_duels(view: snake_core.View | None) -> Round:
    """Copies and steps 500 positions of random play, or else steps and views copies of them."""
    rules, positions = snake_core.Rules("battlesnake", snakes=2), list[Any]()
    while len(positions) < 500:
        world = snake_core.World(rules, len(positions))
        while not world.is_over:
            moves = world.joint_moves()
            positions.append((world.copy(), moves[random.integers(len(moves))]))
            world.step(positions[-1][1])

    def copy_and_step() -> float:
        start = perf_counter()
        for world, moves in positions:
            world.copy().step(moves)
        return (perf_counter() - start) / len(positions)

    def step_and_view() -> float:
        assert view
        copies = [(world.copy(), moves) for world, moves in positions]
        start = perf_counter()
        for world, moves in copies:
            world.step(moves)
            _views = view.observe(world, 0), view.observe(world, 1)
        return (perf_counter() - start) / len(copies)

    return step_and_view if view else copy_and_step


def hisss_duels(has_views: bool) -> Round:
    """As `our_duels`. hisss has no view of a finished game, so no move here ends one."""
    import hisss

    game, positions = hisss.BattleSnakeGame(hisss.duel_config()), list[Any]()
    while len(positions) < 100:
        before, moves = game.get_copy(), game.available_joint_actions()
        chosen = moves[random.integers(len(moves))]
        game.step(chosen)
        if game.is_terminal():
            game.reset()
        else:
            positions.append((before, chosen))

    def copy_and_step() -> float:
        start = perf_counter()
        for game, moves in positions:
            game.get_copy().step(moves)
        return (perf_counter() - start) / len(positions)

    def step_and_view() -> float:
        copies = [(game.get_copy(), moves) for game, moves in positions]
        start = perf_counter()
        for game, moves in copies:
            game.step(moves)
            _views = game.get_obs()
        return (perf_counter() - start) / len(copies)

    return step_and_view if has_views else copy_and_step


def parallel_duels(view: snake_core.View) -> Round:
    """The same game through PettingZoo, with resets, rewards and masks."""
    env = snake_core.parallel_env(preset="battlesnake", snakes=2, view=view)
    actions: list[dict[str, Any]] = []
    _, infos = env.reset(seed=0)
    while len(actions) < 500:
        actions.append(
            {name: env.action_space(name).sample(infos[name]["action_mask"]) for name in env.agents}
        )
        infos = env.step(actions[-1])[4]
        infos = infos if env.agents else env.reset()[1]

    def play() -> float:
        env.reset(seed=0)
        start = perf_counter()
        for action in actions:
            _results = env.step(action)
            if not env.agents:
                env.reset()
        return (perf_counter() - start) / len(actions)

    return play


def slow_cases() -> dict[str, Round]:
    world, envs = snake_core.World(), snake_core.SnakeVectorEnv(GAMES)
    envs.reset(seed=0)
    for actions in random.integers(3, size=(200, GAMES)):
        envs.step(actions)
    rivals = {"preset": "battlesnake", "rivals": "greedy"}
    hunter = {"preset": "battlesnake", "rivals": ["hunter"]}
    return {
        "each of 1,024 games, by default": vector(),
        "with same-step resets": vector(autoreset_mode="SameStep"),
        "with poison": vector(twists=["poison"]),
        "on 100×100": vector(width=100, height=100),
        "battlesnake against three greedy": vector(GAMES, 5, **rivals),
        "each of 4 battlesnake duels against hunter": vector(4, 5, **hunter),
        "each of 8 games": vector(8, 100),
        "each of 65,536 games": vector(65536, 2),
        "a picture of classic": each_time(world.picture, 5),
        "pickling 1,024 games and loading them": each_time(
            lambda: pickle.loads(pickle.dumps(envs)), 1
        ),
    }


WIDE = snake_core.View("rich_window", radius=10, actions="directions", rotated=True)

GROUPS: dict[str, Callable[[], dict[str, Round]]] = {
    "field": lambda: {
        "each of 1,024 games, planes of 12×12": vector(view="planes", width=12, height=12),
        "the Rust batch, into the same buffers": rust_batch("planes", 12),
        "Jumanji": jumanji_batch(),
    },
    "default": lambda: {
        "each of 1,024 games, default view": vector(),
        "the Rust batch, into the same buffers": rust_batch("features", 20),
        "one game through gymnasium.make": single("snake_core:Snake-v0", 3),
        "CartPole-v1": single("CartPole-v1", 2),
    },
    "copy": lambda: {"a duel's copy and step": our_duels(None), "hisss": hisss_duels(False)},
    "views": lambda: {
        "a duel's step with both views of 16×21×21": our_duels(WIDE),
        "the same through parallel_env": parallel_duels(WIDE),
        "hisss": hisss_duels(True),
    },
    "slow": slow_cases,
}
