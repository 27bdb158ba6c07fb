"""The manual's table of features is the batch's own."""

import math
import re
from pathlib import Path

import pytest

from cardrules.envs import vector_env

PAGE = Path(__file__).parents[2] / "docs/learning.md"


@pytest.mark.parametrize("row", ["observation", "move", "history"])
@pytest.mark.parametrize("game", ["DouDizhu", "Hokm", "Pasur", "Shelem", "Guandan"])
def test_the_manual_gives_each_field_and_its_length(game, row):
    [line] = re.findall(rf"^\| {game} \| {row} \|.*", PAGE.read_text(encoding="utf-8"), re.M)
    listed = [
        (name, math.prod(map(int, length.split("×"))))
        for name, length in re.findall(r"`(\w+)` ([\d×]+)", line)
    ]
    layout = getattr(vector_env(game.lower(), 1), f"{row}_layout")
    assert listed == [(name, part.stop - part.start) for name, part in layout.items()]
