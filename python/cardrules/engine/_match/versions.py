"""Which version each move brought. Undone moves use versions up, so the two drift apart."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

_first_move = attrgetter("first_move")


class Skip(NamedTuple):
    """From the match's move number `first_move` on, a move's version is its number plus `extra`."""

    first_move: int
    extra: int


class Versions:
    """The numbering of one match."""

    def __init__(self, skips: Iterable[Skip] = ()) -> None:
        self.skips = list(skips)

    def of_move(self, number: int) -> int:
        """The version after the match's first `number` moves."""
        earlier = bisect_right(self.skips, number, key=_first_move)
        return number + self.skips[earlier - 1].extra if earlier else number

    def first_move_after(self, version: int, moves: int) -> int:
        """Of a match's `moves`, the number of the first to bring a later version. 0 is the deal."""
        if not self.skips:
            return max(0, version + 1)
        return bisect_right(range(moves + 1), version, key=self.of_move)

    def current(self, moves: int) -> int:
        """The game's version, when the match has had this many moves."""
        return moves + self._extra_so_far()

    def moves_at(self, version: int) -> int:
        """How many moves the match has had, when the game is at `version`."""
        return version - self._extra_so_far()

    def _extra_so_far(self) -> int:
        return self.skips[-1].extra if self.skips else 0

    def undo(self, undone: int, version: int) -> None:
        """Takes back move number `undone`, which leaves the game at `version`."""
        kept = bisect_left(self.skips, undone, key=_first_move)
        self.skips[kept:] = [Skip(first_move=undone, extra=version + 1 - undone)]
