"""What the text of a play may say about its reading."""

from collections.abc import Container
from typing import NamedTuple

from ..doudizhu import Kind


class Declared(NamedTuple):
    """Which readings of some cards are meant."""

    kind: Kind
    weights: Container[int] | None = None
    """`None` allows any."""

    def allows(self, kind: Kind, weight: int) -> bool:
        return kind is self.kind and (self.weights is None or weight in self.weights)
