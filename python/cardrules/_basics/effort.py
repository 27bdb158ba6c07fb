"""How hard a search may try."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Effort:
    """The budget of one search, and the key that its chance comes from."""

    key: bytes
    """The bytes that the search's chance comes from."""
    seconds: float
    """How long it may think."""
    playouts: int | None
    """Spent in place of the seconds, if given."""
    threads: int
    """How many threads it may use."""
    in_points: bool = False
    """Whether the values must be the game's points."""
    only_best: bool = False
    """Whether it is enough that the best move gets the highest value."""
    focus: tuple[int, ...] = ()
    """If it has any: the places, in order, of the only legal moves whose values matter."""
