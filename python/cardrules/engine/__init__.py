"""What a game is built from, in this package or outside it. docs/engine.md shows how."""

from .._basics.arguments import flag
from .._basics.effort import Effort
from .._basics.ordering import CardOrder
from .._basics.types import Seed
from .._native import without
from ._encoder import Encoder
from ._events import CommonEvent, Event
from ._game import Game, round_of
from ._layout import Deal, Layout, Pile, packets
from ._moves import Move, Turn
from ._observer import Observer
from ._options import CommonOptions, FixedDeal, TableRules, between, one_of, option, or_none
from ._refusal import Refusal, accepted, held_card, listed, read_cards
from ._registry import register_game
from ._round import Lot, Round, Start
from ._spec import GameSpec
from ._values import value
from ._view import CommonFields, RoundResult, View

__all__ = [
    "CardOrder",
    "CommonEvent",
    "CommonFields",
    "CommonOptions",
    "Deal",
    "Effort",
    "Encoder",
    "Event",
    "FixedDeal",
    "Game",
    "GameSpec",
    "Layout",
    "Lot",
    "Move",
    "Observer",
    "Pile",
    "Refusal",
    "Round",
    "RoundResult",
    "Seed",
    "Start",
    "TableRules",
    "Turn",
    "View",
    "accepted",
    "between",
    "flag",
    "held_card",
    "listed",
    "one_of",
    "option",
    "or_none",
    "packets",
    "read_cards",
    "register_game",
    "round_of",
    "value",
    "without",
]
