"""Joker (Old Maid): its matches, and a shuffler that deals no pairs."""

from .._basics.lazy import lazy_names
from .._native import NoOpeningPairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._game import Game
    from ._keywords import Options
    from ._rules.events import CardDrawn, Event, PairDiscarded, WentOut
    from ._rules.moves import Move
    from ._rules.options import TableRules
    from ._rules.order import sort_key
    from ._rules.view import Draw, RoundResult, View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._rules.events": ["CardDrawn", "Event", "PairDiscarded", "WentOut"],
            "._game": ["Game"],
            "._rules.moves": ["Move"],
            "._keywords": ["Options"],
            "._rules.options": ["TableRules"],
            "._rules.order": ["sort_key"],
            "._rules.view": ["Draw", "RoundResult", "View"],
        },
    )

__all__ = [
    "CardDrawn",
    "Draw",
    "Event",
    "Game",
    "Move",
    "NoOpeningPairs",
    "Options",
    "PairDiscarded",
    "RoundResult",
    "TableRules",
    "View",
    "WentOut",
    "sort_key",
]
