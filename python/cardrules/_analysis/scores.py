"""A simulation's scores: a two-dimensional `memoryview` that also has rows."""

from collections.abc import Iterator
from typing import Self, SupportsIndex, cast

from .._native import Lender


class Scores(Lender):
    """Does all that its `memoryview` does. Python lets no class inherit from that one."""

    __slots__ = ("__weakref__",)

    @property  # type: ignore[misc]
    def __class__(self) -> type[memoryview]:  # type: ignore[override]
        """Makes `isinstance(scores, memoryview)` true."""
        return memoryview

    def __getattr__(self, name: str) -> object:
        return getattr(self._view, name)

    def __getitem__(self, key: SupportsIndex | slice | tuple[SupportsIndex, ...]) -> object:
        if isinstance(key, slice):
            return Scores(self._view[key])
        if not isinstance(key, SupportsIndex):
            return self._view[key]
        try:
            round = range(len(self))[key]
        except IndexError:
            raise IndexError(f"there are scores for only {len(self):,} rounds") from None
        _, seats = cast("tuple[int, int]", self._view.shape)
        return tuple(self._view[round, seat] for seat in range(seats))

    def __setitem__(self, key: SupportsIndex | tuple[SupportsIndex, ...], score: int) -> None:
        self._view[key] = score

    def __iter__(self) -> Iterator[object]:
        return (self[round] for round in range(len(self)))

    def __len__(self) -> int:
        return len(self._view)

    def __eq__(self, other: object) -> bool:
        return self._view.__eq__(other)

    def __hash__(self) -> int:
        return hash(self._view)

    def __enter__(self) -> Self:
        self._view.__enter__()
        return self

    def __exit__(self, *raised: object) -> None:
        self._view.release()

    def __repr__(self) -> str:
        return repr(self._view)
