"""The same seed gives the same game as in Rust: the engine's own checksums hold here."""

from pathlib import Path

import pytest

from snake_core import PRESETS, TWISTS, Game, Rules, World

DATA = Path(__file__).parents[2] / "snake-core" / "tests" / "data"


def pinned(file, name):
    lines = (line.split() for line in (DATA / file).read_text().splitlines())
    return next([int(word, 16) for word in words[1:]] for words in lines if words[0] == name)


def towards_food(state):
    """Every snake takes the clear move that brings it nearest to food."""
    food = state.food

    def best(index, snake):
        def gap(move):
            x, y = state.neighbor(snake.head, move)
            return min((abs(x - at[0]) + abs(y - at[1]) for at in food), default=0)

        return min(state.clear_moves(index), key=gap, default=None) if snake.is_alive else None

    return [best(index, snake) for index, snake in enumerate(state.snakes)]


def played(state, ticks):
    for _ in range(ticks):
        if state.is_over:
            break
        state.step(towards_food(state))
    return state.checksum()


@pytest.mark.parametrize("preset", PRESETS)
def test_presets(preset):
    found = [played(World(preset, seed), 500) for seed in (0, 2**64 - 1)]
    assert found == pinned("golden.txt", preset)


@pytest.mark.parametrize("twist", TWISTS)
def test_twists(twist):
    found = [
        sum(played(Game(rules, seed, twists=[twist]), 800) for seed in range(4)) % 2**64
        for rules in (Rules(), Rules(snakes=3, ending="all_dead", food_count=3))
    ]
    assert found == pinned("golden-twists.txt", twist)
