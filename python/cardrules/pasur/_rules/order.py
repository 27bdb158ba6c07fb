"""The order of Pasur's cards."""

from ..._basics.ordering import CardOrder
from ..._native import Card

ORDER = CardOrder.by_rank("A23456789TJQK")


def sort_key(card: Card | str) -> int:
    """Orders cards from the ace up to the king, then by suit."""
    return ORDER.key(card)
