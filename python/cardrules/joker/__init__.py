"""Joker (Old Maid): its matches, and a shuffler that deals no pairs."""

from .._basics.lazy import lazy_names
from .._native import NoOpeningPairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._events import CardDrawn, Event, PairDiscarded, WentOut
    from ._game import Game
    from ._moves import Move
    from ._options import Options, TableRules
    from ._order import sort_key
    from ._view import Draw, RoundResult, View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._events": ["CardDrawn", "Event", "PairDiscarded", "WentOut"],
            "._game": ["Game"],
            "._moves": ["Move"],
            "._options": ["Options", "TableRules"],
            "._order": ["sort_key"],
            "._view": ["Draw", "RoundResult", "View"],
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
