"""Chance apart from the deal itself. Each outcome is kept, so that a record needs no seed."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import TypeVar

from .._native import FisherYates, seeded_order

T = TypeVar("T")

KEY_BYTES = 32
UNUSED_KEY = bytes(KEY_BYTES)
"""For a round that stands in for a real one, where nothing that is looked at comes from chance."""
_MOST_ITEMS = 256
_IN_ORDER = bytes(range(_MOST_ITEMS))


class Outcomes:
    """The orders that some shuffles gave, one after another, with a byte for each item."""

    __slots__ = ("drawn", "script")

    def __init__(self, script: bytes = b"") -> None:
        self.script = script
        """What the shuffles give for as long as it fits them: they are replayed, or were fixed."""
        self.drawn = bytearray()

    def next_order(self, count: int, seeded: FisherYates) -> bytes:
        """An order of `count` items: the script's if it has one here, and else `seeded`'s."""
        order = self._scripted(count)
        if order is None:
            places = list(range(count))
            seeded.shuffle(places)
            order = bytes(places)
        self.drawn += order
        return order

    def only_order(self, count: int, seed: bytes) -> bytes:
        """`next_order(count, FisherYates(seed))`, in less time."""
        order = self._scripted(count) or seeded_order(seed, count)
        self.drawn += order
        return order

    def _scripted(self, count: int) -> bytes | None:
        start = len(self.drawn)
        order = self.script[start : start + count]
        return order if order and bytes(sorted(order)) == _IN_ORDER[:count] else None

    def copy(self) -> "Outcomes":
        twin = Outcomes(self.script)
        twin.drawn += self.drawn
        return twin


def script_of(orders: Iterable[Sequence[int]]) -> bytes:
    return b"".join(map(bytes, orders))


class Chance:
    """A seeded shuffler whose outcomes are kept."""

    __slots__ = ("_outcomes", "_seed", "_seeded")

    def __init__(self, outcomes: Outcomes, seed: bytes) -> None:
        self._outcomes = outcomes
        self._seed = seed
        self._seeded: FisherYates | None = None

    def shuffle(self, items: MutableSequence[T], /) -> None:
        if len(items) > _MOST_ITEMS:
            raise ValueError(f"chance shuffles at most {_MOST_ITEMS} items")
        if self._seeded is None:
            self._seeded = FisherYates(self._seed)
        items[:] = [items[place] for place in self._outcomes.next_order(len(items), self._seeded)]
