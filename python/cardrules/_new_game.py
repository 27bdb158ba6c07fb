"""`new_game`, with a typed form for each of this package's games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from .engine._game import AnyGame
from .engine._registry import start_game

if TYPE_CHECKING:
    from .doudizhu import Game as Doudizhu
    from .doudizhu import Options as DoudizhuOptions
    from .hokm import Game as Hokm
    from .hokm import Options as HokmOptions
    from .joker import Game as Joker
    from .joker import Options as JokerOptions
    from .pasur import Game as Pasur
    from .pasur import Options as PasurOptions

    class _KnownOptions(DoudizhuOptions, HokmOptions, PasurOptions, JokerOptions):
        """If the last form took any keyword, a misspelt one would match it and pass unseen."""


@overload
def new_game(name: Literal["doudizhu"], /, **options: Unpack[DoudizhuOptions]) -> Doudizhu: ...
@overload
def new_game(name: Literal["hokm"], /, **options: Unpack[HokmOptions]) -> Hokm: ...
@overload
def new_game(name: Literal["pasur"], /, **options: Unpack[PasurOptions]) -> Pasur: ...
@overload
def new_game(name: Literal["joker"], /, **options: Unpack[JokerOptions]) -> Joker: ...
@overload
def new_game(name: str, /, **options: Unpack[_KnownOptions]) -> AnyGame: ...
def new_game(name: str, /, **options: Any) -> AnyGame:
    """A match of "doudizhu", "hokm", "pasur", "joker" or a registered game.

    The options are those of that game's own class, such as `hokm.Game`.

    >>> new_game("pasur", players=4, target=31).players
    4
    """
    return start_game(name, options)
