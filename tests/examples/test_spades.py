"""The Spades example, really installed into a folder and used from other processes."""

import ast
import importlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from support import slow

PROJECT = Path(__file__).parents[2] / "examples" / "spades"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with Spades installed, and gives what it printed."""
    pytest.importorskip("flit_core")
    target = tmp_path_factory.mktemp("site")
    path = os.pathsep.join(filter(None, [str(target), os.environ.get("PYTHONPATH")]))

    def run(*arguments, typed=""):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            input=typed,
            env=os.environ | {"PYTHONPATH": path},
            cwd=target,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # With no index and no --no-deps, this fails if the package asks for anything.
    offline = ["--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    run("-m", "pip", "install", *offline, "--target", target, PROJECT)
    return run


@pytest.mark.parametrize("chosen", ["not conforms", slow("conforms")])
def test_its_own_tests_pass_and_check_game_among_them(python, chosen):
    flags = ["-q", "-p", "no:cacheprovider", "-k", chosen]
    assert " passed" in python("-m", "pytest", *flags, PROJECT / "tests")


def test_the_package_finds_it_by_its_entry_point(python):
    code = """
import pickle, sys
from cardrules import compare, list_games, load_game, new_game
from cardrules.bots import RandomBot, SearchBot

assert "cardrules_spades" not in sys.modules
assert list_games()["spades"] == (4,)
game, bot = new_game("spades", seed=1, target=200), RandomBot(1)
print(SearchBot(playouts=1).choose(game.view(game.turn)))
while not game.is_over:
    before = game.view(0)
    game.play(game.turn, bot.choose(game.view(game.turn)))
for twin in load_game(game.to_json()), pickle.loads(pickle.dumps(game)):
    assert twin.view(0) == game.view(0) and twin.winners in [(0, 2), (1, 3)]
    twin.undo()
    assert twin.view(0).history == before.history and not twin.is_over
assert compare("spades", RandomBot, RandomBot, deals=2).games == 4
"""
    assert python("-c", code).startswith("bid")


def test_a_person_plays_it_and_replays_the_record(python):
    command = ["-m", "cardrules", "play", "spades", "-o", "max_rounds=1", "--seed", "1"]
    shown = python(*command, "--save", "match.json", typed="hint\nbid 14\n3\n" + "#1\n" * 13)
    for words in "Try: ", "Bid from 0 to 13.", "You: bid 3", "took the trick", "is over":
        assert words in shown
    assert "The match is over" in python("-m", "cardrules", "replay", "match.json")


def test_it_asks_no_index_for_cardrules():
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    assert not settings["project"]["dependencies"]
    assert "optional-dependencies" not in settings["project"]


@pytest.mark.parametrize("file", sorted(PROJECT.glob("src/*/*.py")), ids=lambda file: file.name)
def test_it_uses_no_private_name(file):
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    for node in nodes:
        if isinstance(node, ast.Import):
            assert not any(alias.name.startswith("cardrules") for alias in node.names)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("cardrules"):
            assert "._" not in node.module
            public = importlib.import_module(node.module).__all__
            assert {alias.name for alias in node.names} <= set(public)

    # Its own helpers may be private, but it may neither use nor override one of the engine's.
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    engine = importlib.import_module("cardrules.engine")
    inherited = {name for public in engine.__all__ for name in dir(getattr(engine, public))}
    suspects = (used - own) | (own & inherited)
    assert not [name for name in suspects if name.startswith("_") and not name.endswith("__")]
