"""The order of Guandan's cards."""

from ..._basics.enums import Rank, Suit
from ..._basics.ordering import CardOrder
from ..._native import Card, guandan_patterns

_RANKS = "23456789TJQKA"
ORDER = CardOrder.by_rank(_RANKS)
LEVELS = tuple(map(Rank, _RANKS))
"""By a side's score."""


def sort_key(card: Card | Rank | str) -> int:
    """Orders cards from the 2 up to the ace and the jokers, and then by suit, at any level."""
    return ORDER.key(card)


def level_at(score: int) -> Rank:
    return LEVELS[min(score, len(LEVELS) - 1)]


def wild_card(level: Rank) -> Card:
    return Card(level, Suit.HEARTS)


def strength(card: Card, level: Rank) -> int:
    """Its weight as a single card."""
    return guandan_patterns(card, level=level)[0].weight
