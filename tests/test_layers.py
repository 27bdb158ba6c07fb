"""The rules of the layout that import-linter, in `make lint`, cannot state."""

import ast
import graphlib
import importlib
import re
from typing import NamedTuple

import pytest

from cardrules import Game, Reason, engine, new_game
from cardrules._basics.lazy import GAMES
from sources import PACKAGE, files_outside, parsed


def test_no_files_import_each_other_in_a_circle():
    grimp = pytest.importorskip("grimp")
    graph = grimp.build_graph("cardrules", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "cardrules.hokm._game" in imports["cardrules.hokm"]  # Only under TYPE_CHECKING.
    # A circle raises a CycleError that names its files.
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)


def reaches_into_games(tree):
    """The lines that use a name which is private to `Game`, other than on an unrelated `self`."""
    names = [*vars(Game), *vars(new_game("hokm"))]
    private = {name for name in names if name.startswith("_") and not name.endswith("__")}
    in_a_game_class = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
        and any("Game" in ast.unparse(base) for base in node.bases)
        for inner in ast.walk(node)
    }
    return [
        node.lineno
        for node in ast.walk(tree)
        if (isinstance(node, ast.Constant) and node.value in private)
        or (
            isinstance(node, ast.Attribute)
            and node.attr in private
            and (ast.unparse(node.value) != "self" or node in in_a_game_class)
        )
    ]


def test_only_the_engine_and_its_records_touch_a_games_private_attributes():
    # The two layers below the engine cannot have a game, and a `Deck` has a `_lock` of its own.
    assert not [
        f"{path.relative_to(PACKAGE)}:{line}"
        for path in files_outside("engine", "_records", "_basics", "_text")
        for line in reaches_into_games(parsed(path))
    ]


@pytest.mark.parametrize(
    "source", ["game._round", "getattr(game, '_timeline')", "class Mine(engine.Game): self._legal"]
)
def test_a_reach_into_a_game_is_noticed(source):
    assert reaches_into_games(ast.parse(source)) == [1]


@pytest.mark.parametrize("game", GAMES)
def test_our_own_games_use_the_public_contract(game):
    inherited = {name for public in engine.__all__ for name in dir(getattr(engine, public))}
    inherited |= {*vars(new_game(game).spec), *vars(engine.Refusal(Reason.NO_CARD, ""))}
    inherited -= set(dir(NamedTuple("Any", [])))
    private = {name for name in inherited if name.startswith("_") and not name.endswith("__")}
    for path in (PACKAGE / game).rglob("*.py"):
        for node in ast.walk(parsed(path)):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("engine"):
                public = importlib.import_module(f"cardrules.{node.module}")
                assert "._" not in node.module, path
                assert {alias.name for alias in node.names} <= set(public.__all__), path
            assert getattr(node, "attr", getattr(node, "name", "")) not in private, path


def test_only_the_root_names_a_module_in_text():
    naming = [
        path.relative_to(PACKAGE).as_posix()
        for path in files_outside("_pyinstaller")
        for node in ast.walk(parsed(path))
        if isinstance(node, ast.Constant)
        and re.fullmatch(r"cardrules\.[\w.]+:\w+", str(node.value))
    ]
    # Gymnasium is told where `envs` is, which lies below `gym`.
    assert set(naming) <= {"__init__.py", "gym.py"}
