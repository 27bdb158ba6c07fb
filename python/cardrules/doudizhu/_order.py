from .._enums import Rank
from .._native import Card
from .._ordering import by_rank

PLACES = by_rank("3456789TJQKA2")


def sort_key(card: Card | Rank | str) -> int:
    """Orders cards or ranks from the 3 up to the big joker."""
    return PLACES[card]
