"""The bot that looks ahead."""

from collections.abc import Callable, Sequence
from numbers import Real
from operator import itemgetter
from typing import Any

from .._basics.arguments import MOST_THREADS, flag, whole
from .._basics.effort import Effort
from .._basics.seeding import OwnsChance, SeedSource
from .._basics.types import Seed
from .._native import seed_key
from ..engine import View
from ..engine._contract.moves import MoveT
from ..engine._contract.view import AnyView
from ..engine._registry import spec_of
from ..engine.checks import UNFIT
from ._simple import RuleBot, moves_of

_DEFAULT_THINK_MS = 50
_MOST_THINK_MS = 86_400_000
# Kept back for the work around the search, and the last sample's overrun.
_RESERVE_MS = 0.6


class SearchBot(OwnsChance):
    """Samples hidden cards that fit all its seat has seen, and plays each move out in them.

    It thinks for `think_ms` (50 by default), or for about `playouts`. With `playouts` and a `seed`,
    its choices are the same on every run and for any number of `threads`.
    """

    def __init__(
        self,
        seed: Seed = None,
        *,
        think_ms: float | None = None,
        playouts: int | None = None,
        threads: int = 1,
    ) -> None:
        if think_ms is not None and playouts is not None:
            raise ValueError("give think_ms or playouts, not both")
        think_ms = _DEFAULT_THINK_MS if think_ms is None else think_ms
        if isinstance(think_ms, bool) or not isinstance(think_ms, int | float | Real):
            raise TypeError(f"think_ms must be a number, not {type(think_ms).__name__}")
        if not 0 < think_ms <= _MOST_THINK_MS:
            raise ValueError(f"think_ms must be over 0 and at most {_MOST_THINK_MS:,}")
        think_ms = float(think_ms)
        self._seconds = max(think_ms - _RESERVE_MS, think_ms / 2) / 1000
        self._playouts = None if playouts is None else whole(playouts, "playouts", 1)
        self._threads = whole(threads, "threads", 1, MOST_THREADS)
        self._chance = SeedSource(seed)
        self._fallback = RuleBot(None if seed is None else self._chance.key)

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        """The best legal move. It answers early if that is plain."""
        moves = moves_of(view)
        _search_for(view.game)
        if len(moves) == 1:
            return moves[0]
        if self._is_steered():
            best, _ = self.evaluate(view)[0]
        else:
            best, _ = self._ranked(view, in_points=False, only_best=True)[0]
        return best

    def _is_steered(self) -> bool:
        """Whether a subclass steers the choice by values of its own."""
        return type(self).evaluate is not SearchBot.evaluate

    def evaluate(
        self, view: View[Any, MoveT], *, points: bool = False
    ) -> list[tuple[MoveT, float]]:
        """Every legal move with its estimated value, best first.

        With `points` the values are the game's points. Otherwise DouDizhu's card play is valued
        from -1 for a sure loss to 1 for a sure win.
        """
        return self._ranked(view, in_points=flag(points, "points"), only_best=False)

    def _ranked(
        self,
        view: View[Any, MoveT],
        *,
        in_points: bool,
        only_best: bool,
        focus: tuple[int, ...] = (),
    ) -> list[tuple[MoveT, float]]:
        moves, search = moves_of(view), _search_for(view.game)
        key = seed_key(b"%b%d %d" % (self._chance.key, view.round, len(view.history)))
        effort = Effort(
            key=key,
            seconds=self._seconds,
            playouts=self._playouts,
            threads=self._threads,
            in_points=in_points,
            only_best=only_best,
            focus=focus,
        )
        try:
            values = search(view, effort)
        except (LookupError, OverflowError) as error:
            raise ValueError(UNFIT) from error
        if values is None:
            suggested = self._fallback.choose(view)
            return [(move, 0.0) for move in sorted(moves, key=lambda move: move != suggested)]
        return sorted(zip(moves, values, strict=True), key=itemgetter(1), reverse=True)


def _search_for(game: str) -> Callable[[AnyView, Effort], Sequence[float] | None]:
    search = spec_of(game).search
    if search is None:
        raise ValueError(f"SearchBot does not know {game}: its spec has no search")
    return search
