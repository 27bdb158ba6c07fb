from .._basics.enums import Rank
from .._basics.ordering import by_rank
from .._native import Card

_PLACES = by_rank("3456789TJQKA2")
ORDER = _PLACES.for_faces()


def sort_key(card: Card | Rank | str) -> int:
    """Orders cards or ranks from the 3 up to the big joker."""
    return _PLACES[card]
