"""Exact, fast rules for DouDizhu, Hokm, Pasur and Joker."""

from ._enums import Rank, Reason, Suit
from ._errors import (
    CardRulesError,
    DeckExhausted,
    IllegalMove,
    InvalidCards,
    InvalidRecord,
    SearchLimit,
)
from ._lazy import lazy_names
from ._native import Card, FisherYates, InsertionShuffle, Verdict, parse_cards
from ._native import __version__ as __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import doudizhu, hokm, pasur, reference
    from ._deck import Deck, DeckDefinition
    from ._shuffling import Shuffler
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "": ["doudizhu", "hokm", "pasur", "reference"],
            "._deck": ["Deck", "DeckDefinition"],
            "._shuffling": ["Shuffler"],
        },
    )

__all__ = [
    "Card",
    "CardRulesError",
    "Deck",
    "DeckDefinition",
    "DeckExhausted",
    "FisherYates",
    "IllegalMove",
    "InsertionShuffle",
    "InvalidCards",
    "InvalidRecord",
    "Rank",
    "Reason",
    "SearchLimit",
    "Shuffler",
    "Suit",
    "Verdict",
    "doudizhu",
    "hokm",
    "parse_cards",
    "pasur",
    "reference",
]
