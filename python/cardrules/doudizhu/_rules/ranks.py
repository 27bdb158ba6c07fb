"""Cards that a caller may give with their suits, or as bare ranks."""

from ..._basics.enums import Rank
from ..._basics.types import Ranks
from ..._native import Card, parse, to_notation


def cards_or_ranks(cards: Ranks) -> tuple[Card, ...] | tuple[Rank, ...]:
    """Reads cards in the order given. This notation keeps both their order and their suits."""
    return parse(to_notation(cards, "onestraw"), "onestraw")


def rank_of(card: Card | Rank) -> Rank:
    return card.rank if isinstance(card, Card) else card
