"""Shelem (شلم): its matches."""

from ._game import Game
from ._keywords import Options
from ._rules.events import Event, HakemChosen, TrickWon, TrumpNamed, WidowTaken
from ._rules.moves import Move
from ._rules.options import TableRules
from ._rules.order import sort_key
from ._rules.view import RoundResult, View

__all__ = [
    "Event",
    "Game",
    "HakemChosen",
    "Move",
    "Options",
    "RoundResult",
    "TableRules",
    "TrickWon",
    "TrumpNamed",
    "View",
    "WidowTaken",
    "sort_key",
]
