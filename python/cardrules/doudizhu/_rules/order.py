"""The order of DouDizhu's cards."""

from ..._basics.enums import Rank
from ..._basics.ordering import CardOrder
from ..._native import Card

ORDER = CardOrder.by_rank("3456789TJQKA2")


def sort_key(card: Card | Rank | str) -> int:
    """Orders cards or ranks from the 3 up to the big joker."""
    return ORDER.key(card)
