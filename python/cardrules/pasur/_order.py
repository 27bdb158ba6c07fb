from .._native import Card
from .._ordering import by_rank

PLACES = by_rank("A23456789TJQK")


def sort_key(card: Card | str) -> int:
    """Orders cards from the ace up to the king, then by suit."""
    return PLACES[card]
