"""`new_game`, with a typed form for each of this package's games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Unpack, overload

from .engine._game import AnyGame
from .engine._registry import start_game

# scripts/write_keywords.py writes this part.
if TYPE_CHECKING:
    from . import doudizhu, guandan, hokm, joker, pasur, shelem

    class _KnownOptions(
        doudizhu.Options,
        hokm.Options,
        pasur.Options,
        joker.Options,
        shelem.Options,
        guandan.Options,
    ):
        """If the last form took any keyword, a misspelt one would pass."""


@overload
def new_game(
    name: Literal["doudizhu"], /, **options: Unpack[doudizhu.Options]
) -> doudizhu.Game: ...
@overload
def new_game(name: Literal["hokm"], /, **options: Unpack[hokm.Options]) -> hokm.Game: ...
@overload
def new_game(name: Literal["pasur"], /, **options: Unpack[pasur.Options]) -> pasur.Game: ...
@overload
def new_game(name: Literal["joker"], /, **options: Unpack[joker.Options]) -> joker.Game: ...
@overload
def new_game(name: Literal["shelem"], /, **options: Unpack[shelem.Options]) -> shelem.Game: ...
@overload
def new_game(name: Literal["guandan"], /, **options: Unpack[guandan.Options]) -> guandan.Game: ...
@overload
def new_game(name: str, /, **options: Unpack[_KnownOptions]) -> AnyGame: ...
def new_game(name: str, /, **options: object) -> AnyGame:
    """A match of any game in `list_games`, such as "doudizhu" or "hokm".

    The options are those of that game's own class, such as `hokm.Game`.

    >>> new_game("pasur", players=4, target=31).players
    4
    """
    return start_game(name, options)
