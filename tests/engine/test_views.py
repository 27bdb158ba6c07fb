"""A view as JSON."""

import dataclasses
import json
import pickle

import pytest

from games import TABLES, play_on, start, table_id, viewers


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_without_history_only_what_grows_is_left_out(table):
    game = play_on(start(table, 1), 6)
    growing = {"history", "draws"} if game.name == "joker" else {"history"}
    for view in map(game.view, viewers(game)):
        short, whole = view.to_dict(history=False), view.to_dict()
        assert all(whole[name] for name in growing)
        assert short == {name: part for name, part in whole.items() if name not in growing}
        assert json.loads(json.dumps(short)) == short
        assert view.to_dict(history=True) == whole


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_a_view_is_what_its_own_constructor_would_build(table):
    view = play_on(start(table, 1), 20).view(0)
    assert dataclasses.replace(view) == view
    assert vars(pickle.loads(pickle.dumps(view))) == vars(dataclasses.replace(view))
