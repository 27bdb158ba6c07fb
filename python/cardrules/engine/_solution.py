"""What the exact solvers take and give."""

from typing import Generic, NamedTuple, TypeVar

from .._basics.arguments import MOST_THREADS, flag, whole
from ._contract.moves import MoveT
from ._contract.round import AnyRound
from ._contract.values import Value, value
from ._game import Game, round_of

_NO_LIMIT = 2**63

_RoundT = TypeVar("_RoundT", bound=AnyRound)


@value
class Solution(Value, Generic[MoveT]):
    """The outcome for the side to move when every card is open and all play their best."""

    value: int
    """What the position is worth to that side, on the solver's own scale."""
    moves: tuple[MoveT, ...]
    """The moves that reach it."""


class Limits(NamedTuple):
    """How far a solver goes, as the native solvers take it."""

    max_nodes: int
    all_moves: bool
    threads: int


def read_limits(max_nodes: object, all_moves: object, threads: object) -> Limits:
    """Checks the keywords that every exact solver takes."""
    most_nodes = _NO_LIMIT if max_nodes is None else whole(max_nodes, "max_nodes", 0, None)
    return Limits(
        max_nodes=min(most_nodes, _NO_LIMIT),
        all_moves=flag(all_moves, "all_moves"),
        threads=whole(threads, "threads", 1, MOST_THREADS),
    )


def round_to_solve(game: object, wanted: type[_RoundT], name: str) -> _RoundT:
    """The round in play, if `game` is a match of `name` that has two sides and is not over."""
    round = round_of(game) if isinstance(game, Game) else None
    if not isinstance(round, wanted):
        given = getattr(game, "name", type(game).__name__)
        raise TypeError(f"solve takes a game of {name}, not {given}")
    if round.sides(round.rules) != 2:
        raise ValueError("solve needs two sides: 2 or 4 players")
    if round.to_move is None:
        raise ValueError("the match is over")
    return round
