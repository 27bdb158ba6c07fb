"""DouDizhu (斗地主): its rule checks, matches and solver."""

from .._basics.lazy import lazy_names
from .._native import (
    ClumpedShuffle,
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
    from ._events import (
        CardsPlayed,
        DoublesShown,
        Event,
        HandShown,
        KittyShown,
        LandlordChosen,
        WildShown,
    )
    from ._factors import Factors
    from ._game import Game
    from ._moves import Move
    from ._options import Options, TableRules
    from ._order import sort_key
    from ._result import RoundResult
    from ._solve import solve
    from ._tables import TABLES
    from ._view import View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            ".._basics.kinds": ["Kind"],
            "._deal": ["deal"],
            "._events": [
                "CardsPlayed",
                "DoublesShown",
                "Event",
                "HandShown",
                "KittyShown",
                "LandlordChosen",
                "WildShown",
            ],
            "._factors": ["Factors"],
            "._game": ["Game"],
            "._moves": ["Move"],
            "._options": ["Options", "TableRules"],
            "._order": ["sort_key"],
            "._result": ["RoundResult"],
            "._tables": ["TABLES"],
            "._view": ["View"],
            "._solve": ["solve"],
        },
    )

__all__ = [
    "TABLES",
    "CardsPlayed",
    "ClumpedShuffle",
    "DoublesShown",
    "Event",
    "Factors",
    "Game",
    "HandShown",
    "Kind",
    "KittyShown",
    "LandlordChosen",
    "Move",
    "Options",
    "Pattern",
    "Play",
    "RoundResult",
    "Rules",
    "TableRules",
    "View",
    "WildShown",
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
