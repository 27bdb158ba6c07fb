"""Pasur (پاسور)."""

from .._basics.lazy import lazy_names
from .._native import capture_options, check_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._game import Game
    from ._order import sort_key
    from ._solve import solve
    from ._values import (
        LeftoversTaken,
        Move,
        RoundResult,
        SurMade,
        TableDealt,
        TableRules,
        Tally,
        View,
    )
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._game": ["Game"],
            "._order": ["sort_key"],
            "._values": [
                "LeftoversTaken",
                "Move",
                "RoundResult",
                "SurMade",
                "TableDealt",
                "TableRules",
                "Tally",
                "View",
            ],
            "._solve": ["solve"],
        },
    )

__all__ = [
    "Game",
    "LeftoversTaken",
    "Move",
    "RoundResult",
    "SurMade",
    "TableDealt",
    "TableRules",
    "Tally",
    "View",
    "capture_options",
    "check_capture",
    "solve",
    "sort_key",
]
