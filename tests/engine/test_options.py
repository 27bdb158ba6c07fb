"""A game's options, and the checks on them."""

import ast
import dataclasses
import runpy
import typing

import numpy as np
import pytest

from cardrules import (
    InvalidCards,
    doudizhu,
    hokm,
    joker,
    new_game,
    pasur,
)
from cardrules.bots import SearchBot
from pages import ROOT
from support import DECK


@pytest.mark.parametrize(
    ("name", "options", "error", "cause"),
    [
        ("poker", {}, ValueError, "doudizhu, hokm, pasur, joker"),
        ("hokm", {"goal": 3}, ValueError, "'goal'.*target, no_trump, .*seed"),
        ("hokm", {"players": 5}, ValueError, "2 to 4"),
        ("hokm", {"players": "4"}, TypeError, "players"),
        ("hokm", {"no_trump": 1}, TypeError, "True or False"),
        ("hokm", {"first": 4}, ValueError, "0 to 3"),
        ("hokm", {"scores": [1, 2]}, ValueError, "4 seats"),
        ("hokm", {"scores": [1, 2, 3, 2]}, ValueError, "partners"),
        ("hokm", {"scores": [7, 2, 7, 2]}, ValueError, "already won"),
        ("hokm", {"max_rounds": 0}, ValueError, "max_rounds"),
        ("hokm", {"shuffler": 3}, TypeError, "shuffle method"),
        ("doudizhu", {"players": 4}, ValueError, "2 to 3"),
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


each_game = pytest.mark.parametrize("package", [doudizhu, hokm, pasur, joker])
NOT_TABLE_RULES = {"seed", "shuffler", "first", "scores", "deal"}


def keywords(package):
    return typing.get_type_hints(package.Options)


@each_game
def test_the_typed_dict_has_every_keyword(package):
    rules = {field.name for field in dataclasses.fields(package.TableRules)}
    assert keywords(package).keys() == rules | NOT_TABLE_RULES
    assert not package.Options.__required_keys__
    assert package.Game().view(None).rules == package.TableRules()


@pytest.mark.skipif(not (ROOT / "python").exists(), reason="needs the source tree")
def test_the_typed_forms_are_those_that_the_script_writes():
    script = runpy.run_path(str(ROOT / "scripts" / "write_keywords.py"))
    for path, text in script["wanted_files"]().items():
        written = ast.parse(path.read_text(encoding="utf-8"))
        assert ast.dump(written) == ast.dump(ast.parse(text)), "run scripts/write_keywords.py"


@each_game
def test_every_keyword_is_passed_on_and_checked(package):
    for name in keywords(package):
        with pytest.raises(TypeError, match=name):
            package.Game(**{name: object()})


@each_game
def test_rules_built_directly_check_the_type_of_every_field(package):
    for field in dataclasses.fields(package.TableRules):
        with pytest.raises(TypeError, match=field.name):
            package.TableRules(**{field.name: object()})


@pytest.mark.parametrize(
    ("package", "options", "cause"),
    [
        (doudizhu, {"bidding": "auction"}, "points, rob"),
        (doudizhu, {"landlord": 3}, "0 to 2"),
        (hokm, {"players": 5}, "2 to 4"),
        (hokm, {"target": 0}, "target"),
        (pasur, {"sur_points": -1}, "sur_points"),
        (joker, {"max_rounds": 0}, "max_rounds"),
        (joker, {"players": 3, "pairs": "rank", "opening": "no_pairs"}, "players|hands"),
    ],
)
def test_rules_built_directly_check_their_values(package, options, cause):
    with pytest.raises(ValueError, match=cause):
        package.TableRules(**options)
    with pytest.raises(ValueError, match=cause):
        dataclasses.replace(package.TableRules(), **options)


def test_numpys_flags_and_numbers_are_taken():
    game = new_game("hokm", seed=1, bam=np.True_, reveal_hands=np.False_)
    view = game.view(game.turn)
    assert view.rules.bam is True and view.rules.reveal_hands is False
    for think_ms in np.int64(2), np.float32(2):
        assert SearchBot(think_ms=think_ms).choose(view) in view.legal_moves
    with pytest.raises(TypeError, match="True or False"):
        new_game("hokm", bam=np.int64(1))
    with pytest.raises(TypeError, match="a number"):
        SearchBot(think_ms=np.True_)
