"""How hard a search may try."""

from typing import NamedTuple


class Effort(NamedTuple):
    """The budget of one search, and the key that its chance comes from."""

    key: bytes
    seconds: float
    playouts: int | None
    """Spent in place of the seconds, if given."""
    threads: int
