"""Pasur (پاسور): its rule checks, matches and solver."""

from .._basics.lazy import lazy_names
from .._native import capture_options, check_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._events import Claimed, Event, JackSurMade, LeftoversTaken, SurMade, TableDealt
    from ._game import Game
    from ._moves import Move
    from ._options import Options, TableRules
    from ._order import sort_key
    from ._solve import solve
    from ._view import RoundResult, Tally, View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._events": [
                "Claimed",
                "Event",
                "JackSurMade",
                "LeftoversTaken",
                "SurMade",
                "TableDealt",
            ],
            "._game": ["Game"],
            "._moves": ["Move"],
            "._options": ["Options", "TableRules"],
            "._order": ["sort_key"],
            "._view": ["RoundResult", "Tally", "View"],
            "._solve": ["solve"],
        },
    )

__all__ = [
    "Claimed",
    "Event",
    "Game",
    "JackSurMade",
    "LeftoversTaken",
    "Move",
    "Options",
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
