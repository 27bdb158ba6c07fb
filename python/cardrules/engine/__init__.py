"""What a game is built from, in this package or outside it. docs/engine.md shows how."""

from .._basics.arguments import flag
from .._basics.effort import Effort
from .._basics.ordering import CardOrder
from .._basics.types import Seed
from .._native import without
from .._text import Sentence
from .._text.languages import add_sentences
from . import checks, encoding, tricks
from ._contract.episodes import Episodes
from ._contract.events import CommonEvent, Event
from ._contract.layout import Deal, Layout, Pile, one_card_moves, packets
from ._contract.listing import MoveLister
from ._contract.moves import Move, Turn
from ._contract.options import (
    CommonOptions,
    FixedDeal,
    TableRules,
    between,
    keywords_of,
    one_of,
    option,
    or_none,
)
from ._contract.picking import Picked
from ._contract.refusal import (
    Refusal,
    accepted,
    held_card,
    held_cards,
    listed,
    read_cards,
    refusal_for,
)
from ._contract.round import Lot, Round, Start
from ._contract.values import Value, declare_fields, value
from ._contract.view import CommonFields, RoundResult, View
from ._game import Game, round_of
from ._hidden.observer import Observer
from ._registry import register_game
from ._sampling import check_by_replay, search_by_playouts
from ._solution import Solution, read_limits, round_to_solve
from ._spec import GameSpec
from .encoding import Encoder

__all__ = [
    "CardOrder",
    "CommonEvent",
    "CommonFields",
    "CommonOptions",
    "Deal",
    "Effort",
    "Encoder",
    "Episodes",
    "Event",
    "FixedDeal",
    "Game",
    "GameSpec",
    "Layout",
    "Lot",
    "Move",
    "MoveLister",
    "Observer",
    "Picked",
    "Pile",
    "Refusal",
    "Round",
    "RoundResult",
    "Seed",
    "Sentence",
    "Solution",
    "Start",
    "TableRules",
    "Turn",
    "Value",
    "View",
    "accepted",
    "add_sentences",
    "between",
    "check_by_replay",
    "checks",
    "declare_fields",
    "encoding",
    "flag",
    "held_card",
    "held_cards",
    "keywords_of",
    "listed",
    "one_card_moves",
    "one_of",
    "option",
    "or_none",
    "packets",
    "read_cards",
    "read_limits",
    "refusal_for",
    "register_game",
    "round_of",
    "round_to_solve",
    "search_by_playouts",
    "tricks",
    "value",
    "without",
]
