"""Mixes of every option of every game, each put through the bots, the records and the batch.

`make test` tries a few mixes, and `make soak` many.
"""

import random
from dataclasses import fields

import pytest

from cardrules import doudizhu, hokm, joker, pasur
from mixes import CHOICES, any_table, try_table


@pytest.mark.parametrize("game", [doudizhu, hokm, pasur, joker], ids=lambda game: game.__name__)
def test_the_mixes_leave_no_option_out(game):
    options = {field.name for field in fields(game.TableRules)}
    assert options <= CHOICES[game.Game.spec.name].keys()


@pytest.mark.parametrize("seed", range(8))
def test_a_mix_of_options(seed):
    rng = random.Random(seed)
    try_table(*any_table(rng), rng)
