"""Chance apart from the deal itself. Each outcome is kept, so that a record needs no seed."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import TypeVar

from .._native import FisherYates

T = TypeVar("T")

_MOST_ITEMS = 256


class Outcomes:
    """The orders that some shuffles gave, one after another, with a byte for each item."""

    __slots__ = ("drawn", "script")

    def __init__(self, script: bytes = b"") -> None:
        self.script = script
        """What the first shuffles must give, when they are being replayed or were fixed."""
        self.drawn = bytearray()

    def copy(self) -> "Outcomes":
        twin = Outcomes(self.script)
        twin.drawn += self.drawn
        return twin


def script_of(orders: Iterable[Sequence[int]]) -> bytes:
    return b"".join(map(bytes, orders))


class Chance:
    """A shuffler that follows the script for as long as it lasts, and else its seed."""

    __slots__ = ("_outcomes", "_seed", "_seeded")

    def __init__(self, outcomes: Outcomes, seed: bytes) -> None:
        self._outcomes = outcomes
        self._seed = seed
        self._seeded: FisherYates | None = None

    def shuffle(self, items: MutableSequence[T], /) -> None:
        if len(items) > _MOST_ITEMS:
            raise ValueError(f"chance shuffles at most {_MOST_ITEMS} items")
        order = list(range(len(items)))
        script, drawn = self._outcomes.script, self._outcomes.drawn
        if len(drawn) < len(script):
            scripted = list(script[len(drawn) : len(drawn) + len(order)])
            if sorted(scripted) != order:
                raise ValueError(f"an outcome of chance is no order of {len(order)} items")
            order = scripted
        else:
            if self._seeded is None:
                self._seeded = FisherYates(self._seed)
            self._seeded.shuffle(order)
        drawn.extend(order)
        items[:] = [items[place] for place in order]
