"""The games by name: this package's own, those registered, and those installed beside it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pkgutil import resolve_name
from typing import Any, cast

from .._basics.arguments import choice
from .._basics.lazy import GAMES
from ._game import AnyGame, Game
from ._spec import AnySpec, GameSpec

ENTRY_POINT_GROUP = "cardrules.games"

_loaded: dict[str, type[AnyGame]] = {}


class _GameOfSpec(Game[Any, Any]):
    """The base of the class that is made for a game which has none of its own."""

    def __reduce__(self) -> tuple[object, ...]:
        return _blank_game, (self.name,), self.__getstate__()


def _blank_game(name: str) -> AnyGame:
    return object.__new__(game_type(name))


def _class_of(game: object) -> type[AnyGame]:
    if isinstance(game, GameSpec):
        return cast("type[AnyGame]", type("Game", (_GameOfSpec,), {"spec": game}))
    if isinstance(game, type) and issubclass(game, Game) and hasattr(game, "spec"):
        return game
    given = f"the class {game.__name__}" if isinstance(game, type) else type(game).__name__
    raise TypeError(f"a game is a GameSpec, or a subclass of Game with a spec, not {given}")


def register_game(game: AnySpec | type[AnyGame], /) -> None:
    """Makes a game known to `new_game`, `load_game`, the bots and the commands.

    `game` is its spec, or its own subclass of `Game`, whose `spec` is set. An installed package
    can instead name either in the entry-point group "cardrules.games".
    """
    new = _class_of(game)
    name = new.spec.name
    if name in GAMES or _loaded.setdefault(name, new).spec != new.spec:
        raise ValueError(f"another game is already called {name}")
    if new is game:
        # A game's own class takes the place of the one that was made for its bare spec.
        _loaded[name] = new


@cache
def _installed() -> dict[str, str]:
    # Imported here because it takes longer than all of this package.
    from importlib.metadata import entry_points

    return {entry.name: entry.value for entry in entry_points(group=ENTRY_POINT_GROUP)}


def game_names() -> list[str]:
    return list(dict.fromkeys([*GAMES, *_installed(), *_loaded]))


def game_type(name: str) -> type[AnyGame]:
    """The class of the game called `name`, or an error that lists the games."""
    if type(name) is not str or (name not in _loaded and name not in GAMES):
        name = choice(name, "game", game_names())
    if name not in _loaded:
        _loaded.setdefault(name, _import_game(name))
    return _loaded[name]


def _import_game(name: str) -> type[AnyGame]:
    if name in GAMES:
        return _class_of(resolve_name(GAMES[name]))
    place = _installed()[name]
    try:
        found = _class_of(resolve_name(place))
    except Exception as error:
        raise ImportError(f"the game {name} cannot be loaded from {place}: {error}") from error
    if found.spec.name != name:
        raise ImportError(f"the entry point {name} leads to a game called {found.spec.name}")
    return found


def start_game(name: str, options: Mapping[str, object], **more: object) -> AnyGame:
    """The game itself checks the options, whatever their types."""
    return cast("Callable[..., AnyGame]", game_type(name))(**options, **more)


def spec_of(name: str) -> AnySpec:
    return game_type(name).spec


def games_with(part: str) -> str:
    """The package's games whose specs have this optional part, for an error to offer."""
    return ", ".join(name for name in GAMES if getattr(spec_of(name), part))


def list_games() -> dict[str, tuple[int, ...]]:
    """Each game's name, and the numbers of players that it takes.

    >>> list_games()["hokm"]
    (2, 3, 4)
    """
    games = {}
    for name in game_names():
        # One broken package must not hide the other games. Starting its game says what is wrong.
        with suppress(ImportError):
            games[name] = spec_of(name).players
    return games
