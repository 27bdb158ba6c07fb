"""Hokm (حکم): its rule checks and matches."""

from .._basics.lazy import lazy_names
from .._native import hokm_check_play as check_play
from .._native import legal_cards, trick_winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._game import Game
    from ._keywords import Options
    from ._rules.events import CardOffered, Event, HakemDrawn, RedealCalled, StockDrawn, TrickWon
    from ._rules.moves import Move
    from ._rules.options import TableRules
    from ._rules.order import sort_key
    from ._rules.view import RoundResult, View
    from ._solve import solve
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._rules.events": [
                "CardOffered",
                "Event",
                "HakemDrawn",
                "RedealCalled",
                "StockDrawn",
                "TrickWon",
            ],
            "._game": ["Game"],
            "._rules.moves": ["Move"],
            "._keywords": ["Options"],
            "._rules.options": ["TableRules"],
            "._rules.order": ["sort_key"],
            "._solve": ["solve"],
            "._rules.view": ["RoundResult", "View"],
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
