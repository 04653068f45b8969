"""Rules from keywords and from files."""

import pytest

from snake_core import Rules, SnakeEnv, World

TEXT = 'preset = "duel"\nwrap = true\n[[food]]\npoints = 5\n'
LEVEL = "#######\n#..>..#\n#.#...#\n#.....#\n#######\n"
SAVINGS = [str, lambda text: text.replace("\n", "\r\n"), lambda text: "\ufeff" + text]


@pytest.mark.parametrize("saved", [*SAVINGS, lambda text: text.replace("duel", "Duel ")])
def test_a_file_gives_the_rules_of_its_keys(tmp_path, saved):
    path = tmp_path / "rules.toml"
    path.write_bytes(saved(TEXT).encode())
    rules = Rules("duel", wrap=True, food=[{"points": 5}])
    assert Rules(file=path) == SnakeEnv(rules=str(path)).rules == rules
    assert hash(Rules(file=path, width=9)) == hash(rules.replace(width=9)) != hash(rules)


@pytest.mark.parametrize("saved", SAVINGS)
def test_a_level_file_gives_its_field(tmp_path, saved):
    path = tmp_path / "room.txt"
    path.write_bytes(saved(LEVEL).encode())
    rules = SnakeEnv(level=path).rules
    assert (rules.width, rules.height, World(rules).walls) == (5, 3, [(1, 1)])


def test_rules_come_back_from_their_text(tmp_path):
    rules, path = Rules(" Royale", level="GATEWAYS", snakes=2), tmp_path / "rules.toml"
    path.write_text(rules.to_toml())
    assert Rules(file=path) == rules and rules.snakes == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"wrap = true\nwidht = 3", "line 2.*widht.*choose from"),
        (TEXT.encode("utf-16"), "save it as UTF-8"),
        (b" " * 2**21, "past the limit"),
    ],
    ids=["typo", "utf-16", "large"],
)
def test_a_bad_file_is_named(tmp_path, content, message):
    (tmp_path / "bad.toml").write_bytes(content)
    with pytest.raises(ValueError, match=f"bad.toml: .*{message}"):
        Rules(file=tmp_path / "bad.toml")
