"""What one side scores for a round."""

from collections.abc import Sequence
from typing import NamedTuple

from .moves import NIL

_POINTS_FOR_A_TRICK_BID = 10
_POINTS_FOR_NIL = 100
BAGS_IN_A_PENALTY = 10
_BAG_PENALTY = 100


class SideScore(NamedTuple):
    points: int
    bags: int
    """Carried into the next round."""


def score_side(bids: Sequence[int], tricks: Sequence[int], old_bags: int) -> SideScore:
    """`bids` and `tricks` are those of the two partners."""
    points = new_bags = toward_contract = 0
    for bid, taken in zip(bids, tricks, strict=True):
        if bid == NIL:
            points += -_POINTS_FOR_NIL if taken else _POINTS_FOR_NIL
            new_bags += taken
        else:
            toward_contract += taken

    contract = sum(bids)
    if toward_contract >= contract:
        points += contract * _POINTS_FOR_A_TRICK_BID
        new_bags += toward_contract - contract
    else:
        points -= contract * _POINTS_FOR_A_TRICK_BID

    penalties, bags = divmod(old_bags + new_bags, BAGS_IN_A_PENALTY)
    return SideScore(points + new_bags - penalties * _BAG_PENALTY, bags)
