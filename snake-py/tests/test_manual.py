"""The code in the manual runs."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def blocks(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_manual_opens_with_the_training_script():
    assert blocks("docs/python.md")[0] == (ROOT / "snake-py/examples/train.py").read_text()


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "snake-py/README.md"])
def test_every_block_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # `tests_sb3` runs those that need torch.
    chosen = [block for block in blocks(page) if "sb3" not in block]
    assert chosen
    for block in chosen:
        exec(block, {})
