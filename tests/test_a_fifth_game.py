"""One folder and one line in the registry make a game."""

import io

import pytest

from cardrules import compare, list_games
from cardrules._game.registry import GAMES
from cardrules.bots import RandomBot, SearchBot
from cardrules.cli import main
from conformance import conforms


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "high_card", "tiny_game")


TestHighCard = conforms(("high_card", {}))


def test_the_commands_and_bots_take_it_as_it_is(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("#1\n" * 12))
    assert main(["play", "high_card"]) == 0 and "The match is over" in capsys.readouterr().out
    assert compare("high_card", SearchBot, RandomBot, deals=2).games == 4
    assert list_games()["high_card"] == (2,)
