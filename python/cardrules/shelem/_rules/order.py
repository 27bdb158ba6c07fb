"""The order of Shelem's cards."""

from ..._basics.ordering import CardOrder
from ..._native import Card

ORDER = CardOrder.by_suit("23456789TJQKA")


def sort_key(card: Card | str) -> int:
    """Orders cards by suit, then from the 2 up to the ace."""
    return ORDER.key(card)
