"""Hokm (حکم)."""

from .._basics.lazy import lazy_names
from .._native import hokm_check_play as check_play
from .._native import legal_cards, trick_winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._game import Game
    from ._order import sort_key
    from ._values import CardOffered, Move, RoundResult, StockDrawn, TableRules, TrickWon, View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._game": ["Game"],
            "._order": ["sort_key"],
            "._values": [
                "CardOffered",
                "Move",
                "RoundResult",
                "StockDrawn",
                "TableRules",
                "TrickWon",
                "View",
            ],
        },
    )

__all__ = [
    "CardOffered",
    "Game",
    "Move",
    "RoundResult",
    "StockDrawn",
    "TableRules",
    "TrickWon",
    "View",
    "check_play",
    "legal_cards",
    "sort_key",
    "trick_winner",
]
