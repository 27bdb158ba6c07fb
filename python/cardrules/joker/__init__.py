"""Joker (Old Maid)."""

from .._basics.lazy import lazy_names
from .._native import NoOpeningPairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._game import Game
    from ._order import sort_key
    from ._values import (
        CardDrawn,
        Draw,
        Move,
        PairDiscarded,
        RoundResult,
        TableRules,
        View,
        WentOut,
    )
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._game": ["Game"],
            "._order": ["sort_key"],
            "._values": [
                "CardDrawn",
                "Draw",
                "Move",
                "PairDiscarded",
                "RoundResult",
                "TableRules",
                "View",
                "WentOut",
            ],
        },
    )

__all__ = [
    "CardDrawn",
    "Draw",
    "Game",
    "Move",
    "NoOpeningPairs",
    "PairDiscarded",
    "RoundResult",
    "TableRules",
    "View",
    "WentOut",
    "sort_key",
]
