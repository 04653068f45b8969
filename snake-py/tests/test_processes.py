"""Pickles, processes, threads and Ctrl+C."""

import _thread
import copy
import multiprocessing
import pickle
import signal
import sys
import threading

import gymnasium
import pytest
from gymnasium.vector import AutoresetMode
from helpers import BLENDS, ID, SMALL, play_env, play_vector, same

import snake_core
from snake_core import Game, Rules, View, World

METHODS = [name for name in ["fork", "spawn"] if name in multiprocessing.get_all_start_methods()]
# Python warns of a fork beside NumPy's threads.
may_fork = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("keywords", BLENDS, ids=str)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_vector_goes_on_from_its_pickle(mode, keywords):
    envs = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **keywords)
    envs.reset(seed=1)
    for seed in range(5):
        twin = pickled(envs)
        lasts = [it.last_game(0) and it.last_game(0).replay() for it in (envs, twin)]
        assert lasts[0] == lasts[1]
        assert same(play_vector(twin, 7, seed), play_vector(envs, 7, seed))
    assert same(twin.reset(), envs.reset())


@pytest.mark.parametrize("duplicate", [pickled, copy.deepcopy])
@pytest.mark.parametrize("keywords", [*BLENDS, {"start_from": [World("orchard")]}], ids=str)
def test_an_env_goes_on_from_its_pickle(keywords, duplicate):
    env = duplicate(gymnasium.make(ID, **keywords))
    env.reset(seed=1)
    play_env(env, 9)
    assert same(play_env(duplicate(env), 30), play_env(env, 30))


def test_a_table_goes_on_from_its_pickle():
    env = snake_core.parallel_env(preset="battlesnake", rivals=["random"])
    env.reset(seed=1)
    while env.agents:
        twin, actions = pickled(env), dict.fromkeys(env.agents, 1)
        assert same(twin.step(actions), env.step(actions)) and twin.agents == env.agents
    assert env.game().tick > 1


def test_a_game_keeps_its_twists_bots_and_edits():
    game = Game("duel", 1, twists=["poison", "winged"], bots=["random", "hunter"], budget=2000)
    for tick in range(20):
        game.step()
        game.apply("add_score", snake=0, points=tick)
    twin = pickled(game)
    assert twin.events() == game.events()
    for _ in range(20):
        game.step(), twin.step()
    assert (twin.tick, twin.replay()) == (40, game.replay())


def test_values_come_back_equal():
    world = World("snail", 4)
    world.step(world.joint_moves()[0])
    for value in [Rules(level="gateways"), View("planes", rotated=True), world, world.trial()]:
        assert pickled(value) == value
    assert pickled(world).checksum() == world.checksum()


def test_another_version_is_refused():
    version = snake_core.__version__.encode()
    with pytest.raises(ValueError, match="load it with that version"):
        pickle.loads(pickle.dumps(World()).replace(version, b"9" * len(version)))


@may_fork
@pytest.mark.parametrize("method", METHODS)
def test_another_process_goes_on_with_a_vector(method):
    envs = gymnasium.make_vec(ID, 4, **BLENDS[2])
    envs.reset(seed=0)
    play_vector(envs, 5)
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert same(pool.apply(play_vector, (envs, 20)), play_vector(envs, 20))


@may_fork
@pytest.mark.parametrize("method", METHODS)
def test_an_async_vector_plays_the_same_games(method):
    apart = gymnasium.make_vec(ID, 2, "async", {"context": method}, **SMALL)
    native = gymnasium.make_vec(ID, 2, **SMALL)
    try:
        assert same(apart.reset(seed=3), native.reset(seed=3))
        assert all(same(apart.step([1, 0])[0], native.step([1, 0])[0]) for _ in range(12))
    finally:
        apart.close()


@pytest.fixture
def steps_beside_a_thread():
    """Steps until another thread has run a function. That thread gets the GIL only from a step."""

    def run(function):
        envs = snake_core.SnakeVectorEnv(256)
        envs.reset(seed=0)
        actions, gate, has_run = envs.action_space.sample(), threading.Lock(), []
        gate.acquire()
        thread = threading.Thread(target=lambda: gate.acquire() and has_run.append(function(envs)))
        thread.start()
        gate.release()
        try:
            for _ in range(5000):
                if not has_run:
                    envs.step(actions)
        finally:
            thread.join()
        return has_run[0]

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield run
    sys.setswitchinterval(usual)


def test_a_step_releases_the_gil_and_keeps_other_threads_out(steps_beside_a_thread):
    def meets_a_step(envs):
        try:
            envs.action_masks()
        except RuntimeError:
            return True
        return False

    assert steps_beside_a_thread(meets_a_step)


def test_ctrl_c_stops_a_loop_of_steps(steps_beside_a_thread):
    # A job in the background ignores the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            steps_beside_a_thread(lambda _: _thread.interrupt_main())
    finally:
        signal.signal(signal.SIGINT, before)
