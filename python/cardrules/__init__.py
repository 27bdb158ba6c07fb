"""Exact, fast rules for DouDizhu, Hokm, Pasur and Joker."""

from ._basics.enums import Rank, Reason, Suit
from ._basics.errors import (
    CardRulesError,
    DeckExhausted,
    IllegalMove,
    InvalidCards,
    InvalidRecord,
    SearchLimit,
)
from ._basics.lazy import lazy_names
from ._native import Card, FisherYates, InsertionShuffle, Verdict, parse_cards
from ._native import __version__ as __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import bots, doudizhu, envs, events, hokm, joker, pasur, reference
    from ._basics.deck import Deck, DeckDefinition
    from ._basics.shuffling import Shuffler
    from ._compare import Comparison, compare
    from ._game.events import Event
    from ._game.match import Game
    from ._game.observe import observe
    from ._game.record import load_game
    from ._game.registry import list_games, new_game
    from ._game.values import Move, RoundResult, TableRules, Turn, View
    from ._simulate import Simulation, simulate
    from ._solution import Solution
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "": ["bots", "doudizhu", "envs", "events", "hokm", "joker", "pasur", "reference"],
            "._basics.deck": ["Deck", "DeckDefinition"],
            "._game.events": ["Event"],
            "._game.match": ["Game"],
            "._game.record": ["load_game"],
            "._game.registry": ["list_games", "new_game"],
            "._game.values": ["Move", "RoundResult", "TableRules", "Turn", "View"],
            "._basics.shuffling": ["Shuffler"],
            "._simulate": ["Simulation", "simulate"],
            "._compare": ["Comparison", "compare"],
            "._game.observe": ["observe"],
            "._solution": ["Solution"],
        },
    )

__all__ = [
    "Card",
    "CardRulesError",
    "Comparison",
    "Deck",
    "DeckDefinition",
    "DeckExhausted",
    "Event",
    "FisherYates",
    "Game",
    "IllegalMove",
    "InsertionShuffle",
    "InvalidCards",
    "InvalidRecord",
    "Move",
    "Rank",
    "Reason",
    "RoundResult",
    "SearchLimit",
    "Shuffler",
    "Simulation",
    "Solution",
    "Suit",
    "TableRules",
    "Turn",
    "Verdict",
    "View",
    "bots",
    "compare",
    "doudizhu",
    "envs",
    "events",
    "hokm",
    "joker",
    "list_games",
    "load_game",
    "new_game",
    "observe",
    "parse_cards",
    "pasur",
    "reference",
    "simulate",
]
