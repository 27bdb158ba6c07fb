"""Guandan (掼蛋): its rule checks and matches."""

from .._basics.lazy import lazy_names
from .._native import GuandanPattern as Pattern
from .._native import guandan_beats as beats
from .._native import guandan_check_play as check_play
from .._native import guandan_legal_plays as legal_plays
from .._native import guandan_parse as parse
from .._native import guandan_patterns as patterns
from .._native import guandan_to_notation as to_notation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._game import Game
    from ._keywords import Options
    from ._rules.events import CardGiven, Event, LevelSet, PartnerLeads, SeatOut, TributeResisted
    from ._rules.moves import Move
    from ._rules.options import TableRules
    from ._rules.order import sort_key
    from ._rules.play import Play
    from ._rules.result import RoundResult
    from ._rules.tribute import Gift
    from ._rules.view import View
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._game": ["Game"],
            "._keywords": ["Options"],
            "._rules.events": [
                "CardGiven",
                "Event",
                "LevelSet",
                "PartnerLeads",
                "SeatOut",
                "TributeResisted",
            ],
            "._rules.moves": ["Move"],
            "._rules.options": ["TableRules"],
            "._rules.order": ["sort_key"],
            "._rules.play": ["Play"],
            "._rules.result": ["RoundResult"],
            "._rules.tribute": ["Gift"],
            "._rules.view": ["View"],
        },
    )

__all__ = [
    "CardGiven",
    "Event",
    "Game",
    "Gift",
    "LevelSet",
    "Move",
    "Options",
    "PartnerLeads",
    "Pattern",
    "Play",
    "RoundResult",
    "SeatOut",
    "TableRules",
    "TributeResisted",
    "View",
    "beats",
    "check_play",
    "legal_plays",
    "parse",
    "patterns",
    "sort_key",
    "to_notation",
]
