"""The bot that plays by a network of the caller's."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .._basics.seeding import OwnsChance
from ..engine import View
from ..engine._contract.moves import MoveT
from ._simple import RuleBot, moves_of

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from .._arrays import Observations


class PolicyBot(OwnsChance):
    """Plays the move that `score` values most, and leaves bidding to `RuleBot`. It needs NumPy.

    `score(obs)` gets what `envs.encode` makes of one view under these options, and gives one number
    for each row of `obs["moves"]`.
    """

    def __init__(
        self,
        score: Callable[[Observations], ArrayLike],
        *,
        features: str = "standard",
        history: int = 0,
        pad: int | None = None,
    ) -> None:
        from .._arrays import read_features

        if not callable(score):
            raise TypeError(f"score must be a function, not {type(score).__name__}")
        self._score = score
        self._features = read_features(features, history, pad)
        self._fallback = RuleBot()

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        """The first of the legal moves with the highest score."""
        from .._arrays import best_row, encode_alone, episodes_of

        moves, episodes = moves_of(view), episodes_of(view.game)
        if not episodes.covers(view) or len(moves) == 1:
            return self._fallback.choose(view)
        if moves[-1].kind in episodes.left_out and self._fallback.choose(view) == moves[-1]:
            return moves[-1]
        obs, shown = encode_alone(view, self._features)
        rows = self._features.pad or len(shown)
        return moves[shown[best_row(self._score(obs), rows=rows, shown=len(shown))]]
