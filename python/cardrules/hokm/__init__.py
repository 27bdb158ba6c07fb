"""Hokm (حکم): its rule checks and matches."""

from .._basics.lazy import lazy_names
from .._native import hokm_check_play as check_play
from .._native import legal_cards, trick_winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._events import CardOffered, Event, HakemDrawn, RedealCalled, StockDrawn, TrickWon
    from ._game import Game
    from ._moves import Move
    from ._options import Options, TableRules
    from ._order import sort_key
    from ._solve import solve
    from ._view import RoundResult, View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._events": [
                "CardOffered",
                "Event",
                "HakemDrawn",
                "RedealCalled",
                "StockDrawn",
                "TrickWon",
            ],
            "._game": ["Game"],
            "._moves": ["Move"],
            "._options": ["Options", "TableRules"],
            "._order": ["sort_key"],
            "._solve": ["solve"],
            "._view": ["RoundResult", "View"],
        },
    )

__all__ = [
    "CardOffered",
    "Event",
    "Game",
    "HakemDrawn",
    "Move",
    "Options",
    "RedealCalled",
    "RoundResult",
    "StockDrawn",
    "TableRules",
    "TrickWon",
    "View",
    "check_play",
    "legal_cards",
    "solve",
    "sort_key",
    "trick_winner",
]
