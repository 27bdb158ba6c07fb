from .._basics.ordering import by_suit
from .._native import Card

_PLACES = by_suit("23456789TJQKA", "cdhs")
ORDER = _PLACES.for_faces()


def sort_key(card: Card | str) -> int:
    """Orders cards by suit, then from the 2 up to the ace."""
    return _PLACES[card]
