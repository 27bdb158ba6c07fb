"""DouDizhu (斗地主)."""

from .._basics.lazy import lazy_names
from .._native import (
    Pattern,
    Play,
    Rules,
    beats,
    legal_plays,
    normalize,
    parse,
    patterns,
    to_notation,
)
from .._native import doudizhu_check_play as check_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._basics.kinds import Kind
    from ._deal import deal
    from ._game import Game
    from ._order import sort_key
    from ._solve import solve
    from ._values import CardsPlayed, LandlordChosen, Move, RoundResult, TableRules, View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._deal": ["deal"],
            ".._basics.kinds": ["Kind"],
            "._game": ["Game"],
            "._order": ["sort_key"],
            "._values": [
                "CardsPlayed",
                "LandlordChosen",
                "Move",
                "RoundResult",
                "TableRules",
                "View",
            ],
            "._solve": ["solve"],
        },
    )

__all__ = [
    "CardsPlayed",
    "Game",
    "Kind",
    "LandlordChosen",
    "Move",
    "Pattern",
    "Play",
    "RoundResult",
    "Rules",
    "TableRules",
    "View",
    "beats",
    "check_play",
    "deal",
    "legal_plays",
    "normalize",
    "parse",
    "patterns",
    "solve",
    "sort_key",
    "to_notation",
]
