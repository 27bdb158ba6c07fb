"""What the exact solvers give."""

from typing import Generic, TypeVar

from .._basics.arguments import whole
from ._game import Game, round_of
from ._moves import MoveT
from ._round import AnyRound
from ._values import Value, value

_NO_LIMIT = 2**63

_RoundT = TypeVar("_RoundT", bound=AnyRound)


@value
class Solution(Value, Generic[MoveT]):
    """The outcome for the side to move when every card is open and all play their best."""

    value: int
    """What the position is worth to that side, on the solver's own scale."""
    moves: tuple[MoveT, ...]
    """The moves that reach it."""


def round_to_solve(game: object, wanted: type[_RoundT], name: str) -> _RoundT:
    """The round in play, if `game` is a match of the game called `name`."""
    round = round_of(game) if isinstance(game, Game) else None
    if not isinstance(round, wanted):
        given = getattr(game, "name", type(game).__name__)
        raise TypeError(f"solve takes a game of {name}, not {given}")
    return round


def node_limit(max_nodes: object) -> int:
    """A solver's `max_nodes` argument, as the native solvers take it."""
    if max_nodes is None:
        return _NO_LIMIT
    return min(_NO_LIMIT, whole(max_nodes, "max_nodes", 0, None))
