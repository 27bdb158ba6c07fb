"""What this package's own games offer beyond a `GameSpec`. None of it is public."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, NamedTuple

from .._native import Card, Playouts
from ._episodes import Episodes
from ._fields import FieldEncoder
from ._spec import GameSpec
from ._view import ViewT
from ._witness import Witness


class Extras(NamedTuple, Generic[ViewT]):
    """The parts that are native, or that lean on the engine's insides."""

    field_encoder: Callable[[Any], FieldEncoder[ViewT]] | None = None
    """Builds, from the table's rules, what version 2 of `pettingzoo_env` shows its agents."""
    simulator: Callable[Concatenate[ViewT, list[Card] | None, ...], Playouts] | None = None
    """The native rounds behind `simulate`.

    It takes a fixed deal's cards, and as keywords any keys of that deal which are not piles.
    """
    episodes: Episodes[ViewT] | None = None
    """The native rounds behind `vector_env`."""
    witness: type[Witness[ViewT, Any]] | None = None
    """Makes up the deals behind `sample_games`."""


@dataclass(frozen=True, kw_only=True)
class BuiltInSpec(GameSpec[ViewT]):
    """The spec of one of this package's own games."""

    _extras: Extras[ViewT]


def extras_of(spec: GameSpec[ViewT]) -> Extras[ViewT]:
    """A game from outside the package has none."""
    return spec._extras if isinstance(spec, BuiltInSpec) else Extras()
