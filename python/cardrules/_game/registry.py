"""The games by name."""

from importlib import import_module
from types import ModuleType
from typing import Any

from .._basics.arguments import choice
from .match import Game

GAMES = {
    "doudizhu": "cardrules.doudizhu",
    "hokm": "cardrules.hokm",
    "pasur": "cardrules.pasur",
    "joker": "cardrules.joker",
}


def game_type(name: str) -> type[Game[Any, Any]]:
    found: type[Game[Any, Any]] = import_module(GAMES[choice(name, "game", GAMES)]).Game
    return found


def game_part(name: str, part: str) -> ModuleType | None:
    """A module that a game's folder may have, such as its `_bot`."""
    module = f"{GAMES[choice(name, 'game', GAMES)]}.{part}"
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None


def new_game(name: str, /, **options: Any) -> Game[Any, Any]:
    """A match of "doudizhu", "hokm", "pasur" or "joker". docs/games.md lists the options."""
    return game_type(name)(**options)


def list_games() -> dict[str, tuple[int, ...]]:
    """Each game's name, and the numbers of players that it takes.

    >>> list_games()["hokm"]
    (2, 3, 4)
    """

    def takes(name: str, players: int) -> bool:
        try:
            game_type(name)._round_type.rules_type._read({"players": players})
        except ValueError:
            return False
        return True

    return {name: tuple(it for it in range(1, 55) if takes(name, it)) for name in GAMES}
