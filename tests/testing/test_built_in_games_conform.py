"""Every built-in table passes `check_game`, and keeps all its cards."""

import pytest

from cardrules.testing import check_game
from cardrules.testing._secrecy import check_secrecy
from cardrules.testing._trial import Table
from games import TABLES, play_on, start, table_id
from piles import assert_sound
from support import slow_but_for

# One table of each game. The others differ from these only in their options.
QUICK_TABLES = list({name: (name, options) for name, options in reversed(TABLES)}.values())
each_table = pytest.mark.parametrize("table", slow_but_for(QUICK_TABLES, TABLES), ids=table_id)


@each_table
def test_it_conforms(table):
    name, options = table
    check_game(name, **options)


@each_table
def test_the_secrecy_check_has_swaps_to_compare(table):
    assert check_secrecy(Table(*table, seed=1)) >= 3


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_no_card_appears_or_vanishes(table):
    for seed in range(2):
        game = start(table, seed)
        while not game.is_over:
            assert_sound(game)
            play_on(game, 1, seed=game.version)
            if game.version % 10 == 0:
                game.undo()
        assert_sound(game)
