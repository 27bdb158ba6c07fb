"""What the exact solvers give."""

from typing import Any, Generic

from ._basics.arguments import whole
from ._game.values import MoveT, Value, value


@value
class Solution(Value, Generic[MoveT]):
    """The outcome for the side to move when every card is open and all play their best."""

    value: int
    moves: tuple[MoveT, ...]


def node_limit(max_nodes: Any) -> int:
    most = 2**63
    return most if max_nodes is None else min(most, whole(max_nodes, "max_nodes", 0, None))
