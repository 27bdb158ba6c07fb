"""Pasur (پاسور): its rule checks, matches and solver."""

from .._basics.lazy import lazy_names
from .._native import capture_options, check_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._game import Game
    from ._keywords import Options
    from ._rules.events import Claimed, Event, JackSurMade, LeftoversTaken, SurMade, TableDealt
    from ._rules.moves import Move
    from ._rules.options import TableRules
    from ._rules.order import sort_key
    from ._rules.view import RoundResult, Tally, View
    from ._solve import solve
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._rules.events": [
                "Claimed",
                "Event",
                "JackSurMade",
                "LeftoversTaken",
                "SurMade",
                "TableDealt",
            ],
            "._game": ["Game"],
            "._rules.moves": ["Move"],
            "._keywords": ["Options"],
            "._rules.options": ["TableRules"],
            "._rules.order": ["sort_key"],
            "._rules.view": ["RoundResult", "Tally", "View"],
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
