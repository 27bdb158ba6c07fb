"""What the exact solvers give."""

from typing import Generic

from .._basics.arguments import whole
from ._moves import MoveT
from ._values import Value, value

_NO_LIMIT = 2**63


@value
class Solution(Value, Generic[MoveT]):
    """The outcome for the side to move when every card is open and all play their best."""

    value: int
    """What the position is worth to that side, on the solver's own scale."""
    moves: tuple[MoveT, ...]
    """The moves that reach it."""


def node_limit(max_nodes: object) -> int:
    """A solver's `max_nodes` argument, as the native solvers take it."""
    if max_nodes is None:
        return _NO_LIMIT
    return min(_NO_LIMIT, whole(max_nodes, "max_nodes", 0, None))
