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
    from ._game import Game
    from ._keywords import Options
    from ._rules.deal import deal
    from ._rules.events import (
        CardsPlayed,
        DoublesShown,
        Event,
        HandShown,
        KittyShown,
        LandlordChosen,
        WildShown,
    )
    from ._rules.factors import Factors
    from ._rules.moves import Move
    from ._rules.options import TableRules
    from ._rules.order import sort_key
    from ._rules.result import RoundResult
    from ._rules.tables import TABLES
    from ._rules.view import View
    from ._solve import solve
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            ".._basics.kinds": ["Kind"],
            "._rules.deal": ["deal"],
            "._rules.events": [
                "CardsPlayed",
                "DoublesShown",
                "Event",
                "HandShown",
                "KittyShown",
                "LandlordChosen",
                "WildShown",
            ],
            "._rules.factors": ["Factors"],
            "._game": ["Game"],
            "._rules.moves": ["Move"],
            "._keywords": ["Options"],
            "._rules.options": ["TableRules"],
            "._rules.order": ["sort_key"],
            "._rules.result": ["RoundResult"],
            "._rules.tables": ["TABLES"],
            "._rules.view": ["View"],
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
