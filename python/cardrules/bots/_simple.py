"""Bots that do not search."""

from random import Random
from typing import Any, Protocol

from .._basics.types import Seed
from .._game.registry import game_part
from .._game.values import MoveT, View
from .._native import seed_key


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View[Any, MoveT], /) -> MoveT: ...


def moves_of(view: View[Any, MoveT]) -> tuple[MoveT, ...]:
    if not isinstance(view, View):
        raise TypeError(f"a bot takes a view, such as game.view(seat), not {type(view).__name__}")
    if not view.legal_moves:
        raise ValueError("this view's seat is not to move")
    return view.legal_moves


class RandomBot:
    """Picks uniformly among the legal moves."""

    def __init__(self, seed: Seed = None) -> None:
        self._rng = Random(seed_key(seed))

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        return self._rng.choice(moves_of(view))


class RuleBot:
    """Plays as a sensible club player would. In a game with no skill, it picks at random."""

    def __init__(self, seed: Seed = None) -> None:
        self._rng = Random(seed_key(seed))

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        moves = moves_of(view)
        if len(moves) == 1 or (rules := game_part(view.game, "_bot")) is None:
            return self._rng.choice(moves)
        chosen: MoveT = rules.choose(view, self._rng)
        return chosen
