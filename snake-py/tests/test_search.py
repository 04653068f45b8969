"""Worlds and games, for searches and scripts."""

import copy
import json
import struct
import zlib

import numpy as np
import pytest
from helpers import SMALL, same

import snake_core
from snake_core import Game, Rules, Snake, View, World


def test_a_step_moves_eats_and_tells_of_it():
    world = World(Rules(**SMALL, food_count=0))
    world.apply("place_food", at=(3, 2), kind=0)
    world.step("up")
    assert world.snakes == [Snake([(3, 2), (3, 3), (2, 3), (1, 3)], "up", 1, None, True, None)]
    assert {"event": "ate", "snake": 0, "at": (3, 2), "kind": 0, "item": None} in world.events()
    for _ in range(5):
        world.step()
    assert (world.is_over, world.tick, world.winner, world.snakes[0].death) == (
        True,
        4,
        None,
        "wall",
    )


@pytest.mark.parametrize("duplicate", [lambda state: state.copy(), copy.copy, copy.deepcopy])
@pytest.mark.parametrize("kind", [World, Game])
def test_a_copy_goes_its_own_way(kind, duplicate):
    state = kind("duel", 1)
    twin = duplicate(state)
    twin.step(["up", None])
    assert (type(twin), state.tick) == (kind, 0) and state.position_hash() != twin.position_hash()
    state.step(("up", None))
    assert state.checksum() == twin.checksum()


def test_a_trial_hides_the_food_to_come():
    world = World(seed=5)
    trial = world.trial()
    assert trial.position_hash() == world.position_hash() and trial.seed != world.seed


def test_moves_and_territories_mind_walls():
    world = World(Rules("duel", **SMALL))
    (x, y), rival = world.snakes[0].head, world.snakes[1].head
    world.apply("add_wall", at=(x, y - 1))
    assert world.walls == [(x, y - 1)]
    assert world.clear_moves(0) == world.safe_moves(0) == ["down", "right"]
    pairs = {(own, other) for own in world.clear_moves(0) for other in world.clear_moves(1)}
    assert set(world.joint_moves()) == pairs
    owners = world.territories()
    assert owners.shape == (6, 7)
    assert (owners[y - 1, x], owners[y, x + 1], owners[rival[1], rival[0] - 1]) == (-1, 0, 1)


def test_edits_take_keywords_or_one_value():
    game = Game("battlesnake")
    game.apply("set_hazard", at=[0, 0], layers=np.int64(2))
    game.apply("place_item", at=(0, 10), item={"points": -2})
    game.apply("kill", snake=1, reason="trap")
    game.apply("end", {"won": 2})
    assert (game.hazards, game.items[0, 10]["points"]) == ([(0, 0)], -2)
    assert (game.snakes[1].death, game.winner) == ("trap", 2)


def test_a_request_comes_back_as_the_same_board():
    world = World("royale", 2)
    for _ in range(3):
        world.step([world.ask("greedy", snake) for snake in range(4)])
    request = world.to_request(2)
    assert request["you"]["body"][0] == {
        "x": world.snakes[2].head[0],
        "y": 10 - world.snakes[2].head[1],
    }
    for form in [request, json.dumps(request), json.dumps(request).encode()]:
        read, you = World.from_request(form)
        assert (str(read), you, read.tick) == (str(world), 2, 3)
    request["game"]["map"] = "moon"
    with pytest.warns(UserWarning, match="moon"):
        World.from_request(request)


def test_a_seated_solver_fills_the_field():
    game = Game(Rules(width=4, height=4), bots=["solver"])
    while not game.is_over:
        game.step()
    assert (game.winner, game.snakes[0].length) == (0, 16)


@pytest.mark.parametrize("bot", snake_core.BOTS)
def test_every_bot_finds_the_only_way_out(bot):
    world = World(Rules(food_count=0))
    for at in [(11, 10), (10, 9)]:
        world.apply("add_wall", at=at)
    assert world.ask(bot, budget=1000) == "down"


def test_a_game_begins_from_a_world():
    world = World(seed=3)
    world.step("up")
    game = Game(world, twists=["Lives", " bonus"])
    assert (game.tick, game.twists, game.world() == world) == (1, ("bonus", "lives"), True)


def test_an_episode_becomes_the_replay_of_the_same_game(tmp_path):
    envs = snake_core.SnakeVectorEnv(1, autoreset_mode="SameStep", twists=["poison"], preset="duel")
    envs.reset(seed=8)
    assert envs.last_game(0) is None
    game = Game("duel", 8, twists=["poison"], bots=[None, "greedy"])
    while not envs.step([1])[2][0]:
        game.step(["right", None])
    game.step(["right", None])
    envs.last_game(0).save_replay(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_text() == game.replay()
    assert f"{game.checksum():016x}" in game.replay()


def test_a_notebook_gets_the_picture_as_a_png():
    world = World(Rules(**SMALL))
    file, picture = world._repr_png_(), world.picture()
    assert (
        file[:8] == b"\x89PNG\r\n\x1a\n"
        and struct.unpack(">II", file[16:24]) == picture.shape[1::-1]
    )
    pixels = zlib.decompressobj().decompress(file[file.index(b"IDAT") + 4 :])
    assert pixels[1:4] == bytes(picture[0, 0])
    assert world.picture(cell=2).shape == (14, 16, 3)
    assert not same(world.picture(skin="pastel"), picture)


def test_the_symmetries_of_a_field_are_numpys():
    view = View("planes", actions="directions")
    seen = np.stack([view.observe(World(Rules(**SMALL), seed)) for seed in range(2)])
    images = view.symmetries(seen)
    for index, (changed, _) in enumerate(images):
        assert same(changed, np.rot90(seen[..., ::-1] if index >= 4 else seen, -index, (2, 3)))
    assert (images[1][1].tolist(), images[4][1].tolist()) == ([3, 2, 0, 1], [0, 1, 3, 2])


def test_a_mirror_swaps_the_turns_and_leaves_the_hunger():
    world = World("battlesnake", 1)
    world.apply("add_health", snake=0, health=-5)
    seen = View().observe(world)
    images = View().symmetries(seen)
    assert same(images[1][0], seen) and images[1][1].tolist() == [0, 1, 2]
    mirrored, actions = images[4]
    assert same(mirrored[:13], seen[:13, :, ::-1]) and actions.tolist() == [2, 1, 0]
    assert seen[13].sum() == 4 and same(mirrored[13], seen[13])
