"""A mistake raises the usual exception, names the cure, and changes nothing."""

import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from snake_core import Game, Rules, SnakeEnv, SnakeVectorEnv, View, World, parallel_env

ENDLESS = []
ENDLESS.append(ENDLESS)

KEYWORDS = [
    ({"twist": ["poison"]}, TypeError, "Did you mean twists"),
    ({"wrap": True, "widht": 9}, TypeError, "^Did you mean width"),
    ({"n_envs": 2}, TypeError, "is num_envs"),
    ({"rotated": False}, ValueError, "actions='directions'"),
    ({"rotated": "no"}, TypeError, "rotated must be"),
    ({"size": 12}, TypeError, "takes preset.*`size`.*width, height"),
    ({"seed": 1}, TypeError, "goes to reset"),
    ({"preset": "clasic"}, ValueError, "one of 'classic'"),
    ({"preset": 3}, TypeError, "one of 'classic'"),
    ({"level": "nowhere"}, ValueError, "one of '"),
    ({"level": "no/such.txt"}, FileNotFoundError, "no/such.txt"),
    ({"rules": "no-such.toml"}, FileNotFoundError, "no-such.toml"),
    ({"rules": Rules(), "preset": "duel"}, TypeError, "not both"),
    ({"width": 1}, ValueError, "2 to 1,?024"),
    ({"width": "12"}, TypeError, "`width` takes"),
    ({"width": 12.5}, TypeError, "`width` takes"),
    ({"wrap": None}, TypeError, "wrap must be"),
    ({"food": ENDLESS}, TypeError, "food must be"),
    ({"twists": ["poisson"]}, ValueError, "one of .*'poison'"),
    ({"twists": 3}, TypeError, "a list"),
    ({"twists": ["zen", "lives"]}, ValueError, "zen|lives"),
    ({"rivals": ["grady"], "snakes": 2}, ValueError, "one of .*'greedy'"),
    ({"rivals": 3}, TypeError, "a list of bots"),
    ({"rivals": ["greedy"] * 8}, ValueError, "8"),
    ({"view": "pixels"}, ValueError, "one of 'features'"),
    ({"view": "planes", "radius": 3}, ValueError, "leave radius out"),
    ({"view": View(), "radius": 3}, TypeError, "pass that to View"),
    ({"radius": 256}, ValueError, "0 to 255"),
    ({"actions": "relative"}, ValueError, "'turns', 'directions'"),
    ({"rewards": {"foood": 1}}, ValueError, "one of 'food'"),
    ({"rewards": {"food": float("nan")}}, ValueError, "finite"),
    ({"rewards": 1}, TypeError, "a dict such as"),
    ({"max_ticks": 0}, ValueError, "from 1"),
    ({"budget": -1}, ValueError, "from 0"),
    ({"start_from": [Rules()]}, TypeError, "a World"),
    ({"preset": "classic", "start_from": [World("orchard")]}, ValueError, "other rules"),
    ({"render_mode": "pixels"}, ValueError, "rgb_array"),
]


@pytest.mark.parametrize(("keywords", "error", "cure"), KEYWORDS, ids=str)
@pytest.mark.parametrize("make", [SnakeEnv, SnakeVectorEnv, parallel_env])
def test_keywords(make, keywords, error, cure):
    if make is parallel_env and cure == "8":
        cure = "leave at least one"
    with pytest.raises(error, match=cure):
        make(**keywords)


@pytest.mark.parametrize(
    ("call", "error", "cure"),
    [
        (lambda: SnakeEnv(snakes=3, rivals=["greedy"]), ValueError, "leave snakes out"),
        (lambda: SnakeEnv().step(0), ResetNeeded, "reset"),
        (lambda: SnakeVectorEnv().step([0]), ResetNeeded, "reset"),
        (lambda: parallel_env().step({}), ResetNeeded, "reset"),
        (lambda: SnakeVectorEnv(0), ValueError, "num_envs .* from 1"),
        (lambda: SnakeVectorEnv(2**32 - 1, radius=255), MemoryError, "lower num_envs"),
        (lambda: SnakeVectorEnv(autoreset_mode="later"), ValueError, "NextStep"),
        (lambda: World(seed=-1), ValueError, "from 0"),
        (lambda: World(42), TypeError, "Rules or the name"),
        (lambda: World().to_request(), ValueError, "Battlesnake|official"),
        (lambda: World.from_request("{}"), ValueError, "no Battlesnake request"),
        (lambda: Game("duel", bots=["greedy"]), ValueError, "for each snake"),
        (lambda: Game(World(), 3), TypeError, "leave seed out"),
        (lambda: View().symmetries(np.zeros((14, 9, 9))), TypeError, "uint8"),
        (lambda: View().symmetries(np.zeros((9, 9), np.uint8)), ValueError, "14, 9, 9"),
    ],
)
def test_calls(call, error, cure):
    with pytest.raises(error, match=cure):
        call()


def begun(env):
    env.reset(seed=1)
    return env


MAKERS = {
    "env": lambda: begun(SnakeEnv()),
    "envs": lambda: begun(SnakeVectorEnv(2)),
    "table": lambda: begun(parallel_env(preset="duel")),
    "game": lambda: Game("duel", bots=[None, "random"]),
}


@pytest.mark.parametrize(
    ("kind", "call", "error", "cure"),
    [
        ("env", lambda it: it.step(3), ValueError, "0 left, 1 straight, 2 right"),
        ("env", lambda it: it.step(2**70), ValueError, "from 0 to 2"),
        ("env", lambda it: it.step(1.0), TypeError, "an integer"),
        ("env", lambda it: it.step(np.array([1, 1])), TypeError, "an integer"),
        ("env", lambda it: it.reset(seed=2**64), ValueError, "from 0 to"),
        ("env", lambda it: it.reset(seed="1"), TypeError, "an integer"),
        ("envs", lambda it: it.step([1, 3]), ValueError, "from 0 to 2"),
        ("envs", lambda it: it.step([1, -1]), ValueError, "from 0 to 2"),
        ("envs", lambda it: it.step([[1], [1]]), ValueError, r"shape \(2,\)"),
        ("envs", lambda it: it.step([1.0, 1.0]), TypeError, "astype"),
        ("envs", lambda it: it.reset(seed=[1]), ValueError, "one integer, or 2"),
        ("envs", lambda it: it.reset(seed=[2, -1]), ValueError, "from 0 to"),
        ("envs", lambda it: it.reset(seed=2, options={"reset_mask": [1, 0]}), TypeError, "bool"),
        ("envs", lambda it: it.game(2), IndexError, "from 0 to 1"),
        ("table", lambda it: it.step({"snake_0": 1}), KeyError, "snake_1 has no action"),
        ("table", lambda it: it.step({"snake_0": 1, "snake_1": 5}), ValueError, "from 0 to 2"),
        ("table", lambda it: it.step({0: 1, 1: 1}), ValueError, "the agents are"),
        ("table", lambda it: it.step([1, 1]), TypeError, "a dict such as"),
        ("game", lambda it: it.step("north"), ValueError, "'up', 'down'"),
        ("game", lambda it: it.step(0), TypeError, "'up', 'down'"),
        ("game", lambda it: it.step(["up"]), ValueError, "for each snake"),
        ("game", lambda it: it.safe_moves(2), IndexError, "from 0 to 1"),
        ("game", lambda it: View().observe(it, 7), IndexError, "from 0 to 1"),
        ("game", lambda it: it.apply("add_wal", at=(0, 0)), ValueError, "add_wall"),
        ("game", lambda it: it.apply("add_wall", at=3), TypeError, "add_wall"),
        ("game", lambda it: it.apply("add_wall"), TypeError, "`at`"),
        ("game", lambda it: it.apply("add_wall", at=(5, 5)), ValueError, "choose an empty cell"),
        ("game", lambda it: it.apply("lengthen", snake=5, by=1), ValueError, "no snake 5"),
        ("game", lambda it: it.picture(skin="gold"), ValueError, "'orchard'"),
    ],
)
def test_a_refusal_changes_nothing(kind, call, error, cure):
    subject = MAKERS[kind]()
    before = pickle.dumps(subject)
    with pytest.raises(error, match=cure):
        call(subject)
    assert pickle.dumps(subject) == before


def test_a_vacant_seat_is_no_trouble():
    world = World("duel")
    world.apply("remove_snake", snake=0)
    assert (world.snakes[0].body, world.safe_moves(), world.ask("hunter")) == ([], [], None)
    for name in ["features", "window", "rich_window", "planes", "rich_planes"]:
        assert View(name).observe(world).shape == View(name).shape("duel")
    assert View().action_mask(world).all() and set(world.territories().flat) <= {-1, 1}


def test_a_body_too_long_for_memory_is_refused():
    world = World("battlesnake")
    world.apply("lengthen", snake=1, by=2**31)
    for read in [lambda: world.snakes, world.to_request]:
        with pytest.raises(MemoryError, match="shorten it"):
            read()


def test_a_start_needs_a_snake():
    world = World()
    world.apply("remove_snake", snake=0)
    with pytest.raises(ValueError, match="a living snake"):
        SnakeEnv(start_from=[world])
