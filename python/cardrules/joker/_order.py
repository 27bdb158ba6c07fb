from .._basics.ordering import by_rank
from .._native import Card

_PLACES = by_rank("A23456789TJQK")
ORDER = _PLACES.for_faces()


def sort_key(card: Card | str) -> int:
    """Orders cards from the ace up to the king, with the joker last."""
    return _PLACES[card]
