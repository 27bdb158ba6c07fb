"""The keys and scripts that a round's `Chance` is given."""

from collections.abc import Iterable, Sequence

KEY_BYTES = 32


def script_of(orders: Iterable[Sequence[int]]) -> bytes:
    """What makes a round's shuffles give these orders, one after another."""
    return b"".join(map(bytes, orders))
