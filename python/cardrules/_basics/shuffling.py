"""The shuffler contract, and the guard that holds a caller's shuffler to it."""

from collections.abc import Iterable, MutableSequence
from typing import Protocol, TypeVar, runtime_checkable

from .._native import Card, FisherYates

T = TypeVar("T")


@runtime_checkable
class Shuffler(Protocol):
    """Anything that reorders a sequence in place. `random.Random` fits."""

    def shuffle(self, items: MutableSequence[T], /) -> None:
        """Reorders `items` in place."""


def require_shuffler(shuffler: object) -> None:
    if isinstance(shuffler, type):
        raise TypeError(f"a shuffler is an instance: write {shuffler.__name__}(), not the class")
    if not callable(getattr(shuffler, "shuffle", None)):
        raise TypeError(f"a shuffler needs a shuffle method; {type(shuffler).__name__} has none")


def shuffled(cards: Iterable[Card], shuffler: Shuffler) -> list[Card]:
    """`cards` in the shuffler's order, which must hold the very same cards."""
    require_shuffler(shuffler)
    given = list(cards)
    if type(shuffler) is FisherYates:
        shuffler.shuffle(given)
        return given
    lent = given.copy()
    returned: object = shuffler.shuffle(lent)  # type: ignore[func-returns-value]
    if returned is not None and returned is not lent and lent == given:
        raise TypeError("a shuffler must reorder the list in place, not return a new one")
    # A copy again, since the shuffler may have kept the list.
    order = lent.copy()
    if len(order) != len(given) or set(map(id, order)) != set(map(id, given)):
        raise ValueError("the shuffler lost, added or replaced a card")
    return order
