"""Four levels of play for any game, from a beginner's to the strongest."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .._basics.arguments import choice
from .._basics.types import Seed
from ..engine import View
from ..engine._contract.moves import MoveT
from ..engine._registry import spec_of
from ._search import SearchBot
from ._simple import Bot, Policy, RuleBot, moves_of

# `SearchBot` keeps part of this back, so that a move takes about a millisecond in all.
_HARD_THINK_MS = 1.5


def _no_preference(view: object) -> None:
    return None


class _Medium(RuleBot):
    """`RuleBot`, which here picks at random in a game that has not taught it."""

    def _policy_for(self, game: str) -> Policy:
        return spec_of(game).rule_bot or _no_preference


class _Easy(_Medium):
    """The game's beginner, if it has one."""

    def _policy_for(self, game: str) -> Policy:
        return spec_of(game).beginner or super()._policy_for(game)


class _Searching(SearchBot):
    """`SearchBot`, which here plays as "medium" does in a game that has no search."""

    def __init__(self, seed: Seed, think_ms: float | None = None) -> None:
        super().__init__(seed, think_ms=think_ms)
        self._medium = _Medium(seed)

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        moves_of(view)
        if spec_of(view.game).search is None:
            return self._medium.choose(view)
        return super().choose(view)


LEVELS: dict[str, Callable[[Seed], Bot]] = {
    "easy": _Easy,
    "medium": _Medium,
    "hard": partial(_Searching, think_ms=_HARD_THINK_MS),
    "expert": _Searching,
}


def for_level(level: str, seed: Seed = None) -> Bot:
    """A bot for any game that plays at "easy", "medium", "hard" or "expert".

    "easy" makes a beginner's mistakes, and "medium" is `RuleBot`. "hard" answers in about a
    millisecond, and "expert" is `SearchBot`. A game that lacks what a level needs gets the nearest
    that it has, or else random moves.

    >>> view = new_game("pasur").view(0)
    >>> bots.for_level("easy").choose(view) in view.legal_moves
    True
    """
    return LEVELS[choice(level, "level", LEVELS)](seed)
