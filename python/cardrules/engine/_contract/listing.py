"""Legal moves that are listed only when someone asks for them."""

from collections.abc import Callable
from typing import Generic, TypeAlias, cast

from .moves import MoveT

MAX_MOVES = 1000
"""By default, the longest list of moves that JSON has."""

MoveLister: TypeAlias = Callable[[int | None], tuple[MoveT, ...] | None]
"""Gives a seat's legal moves, or `None` if they are more than its argument."""


class LaterMoves(Generic[MoveT]):
    """One turn's moves, which its game, views and verdicts share, so that they are listed once."""

    __slots__ = "_lister", "listed"

    def __init__(self, lister: MoveLister[MoveT]) -> None:
        self._lister = lister
        self.listed: tuple[MoveT, ...] = ()
        """Empty until they have been asked for."""

    def all(self) -> tuple[MoveT, ...]:
        return cast("tuple[MoveT, ...]", self.up_to(None))

    def up_to(self, most: int | None) -> tuple[MoveT, ...] | None:
        if not self.listed:
            self.listed = self._lister(most) or ()
        return unless_too_many(self.listed, most) or None


Offered: TypeAlias = tuple[MoveT, ...] | LaterMoves[MoveT]


def unless_too_many(moves: tuple[MoveT, ...], most: int | None) -> tuple[MoveT, ...] | None:
    return moves if most is None or len(moves) <= most else None
