"""Exact, fast rules for DouDizhu, Guandan, Hokm, Shelem, Pasur and Joker."""

from ._basics.enums import Rank, Reason, Suit
from ._basics.errors import (
    CardRulesError,
    DeckExhausted,
    IllegalMove,
    InvalidCards,
    InvalidRecord,
    SearchLimit,
)
from ._basics.lazy import GAMES, PROVIDED, lazy_names
from ._native import Card, FisherYates, InsertionShuffle, Position, Verdict, parse_cards
from ._native import __version__ as __version__

GAMES.update(
    doudizhu="cardrules.doudizhu:Game",
    hokm="cardrules.hokm:Game",
    pasur="cardrules.pasur:Game",
    joker="cardrules.joker:Game",
    shelem="cardrules.shelem:Game",
    guandan="cardrules.guandan:Game",
)
PROVIDED.update(
    core_schema="cardrules._json._pydantic:core_schema",
    plain="cardrules._basics.plain:plain",
    rules_from_fields="cardrules._basics.kickers:rules_from_fields",
    Sentence="cardrules._text:Sentence",
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import (
        bots,
        doudizhu,
        engine,
        envs,
        events,
        guandan,
        hokm,
        joker,
        pasur,
        reference,
        shelem,
        testing,
    )
    from ._analysis.aids import hints, select, unseen
    from ._analysis.compare import Comparison, compare
    from ._analysis.observe import observe
    from ._analysis.review import Review, ReviewedMove, review
    from ._analysis.sample import sample_games
    from ._analysis.simulate import Simulation, simulate
    from ._analysis.tournament import Pairing, Standing, Tournament, tournament
    from ._basics.deck import Deck, DeckDefinition
    from ._basics.shuffling import Shuffler
    from ._describe.describe import describe
    from ._json._loading import load_view
    from ._json._schema import json_schema
    from ._new_game import new_game
    from ._records.loading import load_game
    from ._records.verify import Verified, verify
    from .engine import Event, Game, Move, Picked, RoundResult, TableRules, Turn, View
    from .engine._contract.writing import to_json
    from .engine._registry import list_games
    from .engine._solution import Solution
    from .engine._storing.pledge import Pledge
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "": [*GAMES, "bots", "engine", "envs", "events", "reference", "testing"],
            "._analysis.aids": ["hints", "select", "unseen"],
            "._analysis.compare": ["Comparison", "compare"],
            "._analysis.observe": ["observe"],
            "._analysis.review": ["Review", "ReviewedMove", "review"],
            "._analysis.sample": ["sample_games"],
            "._analysis.simulate": ["Simulation", "simulate"],
            "._analysis.tournament": ["Pairing", "Standing", "Tournament", "tournament"],
            "._basics.deck": ["Deck", "DeckDefinition"],
            "._basics.shuffling": ["Shuffler"],
            "._describe.describe": ["describe"],
            "._json._loading": ["load_view"],
            "._json._schema": ["json_schema"],
            ".engine._contract.writing": ["to_json"],
            "._new_game": ["new_game"],
            ".engine": [
                "Event",
                "Game",
                "Move",
                "Picked",
                "RoundResult",
                "TableRules",
                "Turn",
                "View",
            ],
            "._records.loading": ["load_game"],
            ".engine._storing.pledge": ["Pledge"],
            "._records.verify": ["Verified", "verify"],
            ".engine._registry": ["list_games"],
            ".engine._solution": ["Solution"],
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
    "Pairing",
    "Picked",
    "Pledge",
    "Position",
    "Rank",
    "Reason",
    "Review",
    "ReviewedMove",
    "RoundResult",
    "SearchLimit",
    "Shuffler",
    "Simulation",
    "Solution",
    "Standing",
    "Suit",
    "TableRules",
    "Tournament",
    "Turn",
    "Verdict",
    "Verified",
    "View",
    "bots",
    "compare",
    "describe",
    "doudizhu",
    "engine",
    "envs",
    "events",
    "guandan",
    "hints",
    "hokm",
    "joker",
    "json_schema",
    "list_games",
    "load_game",
    "load_view",
    "new_game",
    "observe",
    "parse_cards",
    "pasur",
    "reference",
    "review",
    "sample_games",
    "select",
    "shelem",
    "simulate",
    "testing",
    "to_json",
    "tournament",
    "unseen",
    "verify",
]
