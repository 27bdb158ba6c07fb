"""A game's options, and the checks on them."""

import pytest

from cardrules import (
    InvalidCards,
    hokm,
    new_game,
)
from support import DECK


@pytest.mark.parametrize(
    ("name", "options", "error", "cause"),
    [
        ("poker", {}, ValueError, "doudizhu, hokm, pasur, joker"),
        ("hokm", {"goal": 3}, ValueError, "'goal'.*target, no_trump, seed"),
        ("hokm", {"players": 5}, ValueError, "2 to 4"),
        ("hokm", {"players": "4"}, TypeError, "players"),
        ("hokm", {"no_trump": 1}, TypeError, "True or False"),
        ("hokm", {"first": 4}, ValueError, "0 to 3"),
        ("hokm", {"scores": [1, 2]}, ValueError, "4 seats"),
        ("hokm", {"scores": [1, 2, 3, 2]}, ValueError, "partners"),
        ("hokm", {"scores": [7, 2, 7, 2]}, ValueError, "already won"),
        ("hokm", {"max_rounds": 0}, ValueError, "max_rounds"),
        ("hokm", {"shuffler": 3}, TypeError, "shuffle method"),
        ("doudizhu", {"players": 4}, ValueError, "must be 3"),
        ("doudizhu", {"bidding": "loud"}, ValueError, "points, rob"),
        ("doudizhu", {"rules": "house"}, ValueError, "pagat"),
        ("joker", {"players": 3, "pairs": "rank", "opening": "no_pairs"}, ValueError, "4 players"),
        ("pasur", {"deal": []}, TypeError, "dict"),
        ("pasur", {"deal": {"hands": []}}, ValueError, "'table'"),
        ("pasur", {"deal": {"hands": [""], "table": ""}}, ValueError, "2 hands"),
        (
            "joker",
            {"players": 2, "deal": {"hands": [DECK[:26], DECK[26:53]]}},
            InvalidCards,
            "seat 0 27 cards",
        ),
        (
            "joker",
            {"players": 2, "deal": {"hands": [DECK[:27], DECK[27:53]]}},
            InvalidCards,
            "LJ is not in",
        ),
        (
            "joker",
            {"players": 2, "deal": {"hands": [DECK[:27], DECK[26:52]]}},
            InvalidCards,
            "Ah is given twice",
        ),
    ],
)
def test_bad_options_name_the_cause(name, options, error, cause):
    with pytest.raises(error, match=cause):
        new_game(name, **options)


def test_a_games_class_is_new_game():
    assert hokm.Game(players=3, seed=7).to_json() == new_game("hokm", players=3, seed=7).to_json()
