"""What the text of a play may say about its reading."""

from typing import NamedTuple

from ..doudizhu import Kind


class Declared(NamedTuple):
    """Which readings of some cards are meant."""

    kind: Kind
    weight: int | None = None

    def allows(self, kind: Kind, weight: int) -> bool:
        return kind is self.kind and self.weight in (None, weight)
