"""Bots that do not search."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, cast

from .._basics.seeding import OwnsChance, SeedSource
from .._basics.types import Seed
from ..engine import Move, View
from ..engine._contract.moves import MoveT
from ..engine._contract.view import AnyView
from ..engine._registry import game_type

Policy: TypeAlias = Callable[[AnyView], Move | None]
"""Picks a legal move, or gives `None` if any will do."""


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View[Any, MoveT], /) -> MoveT:
        """One of `view.legal_moves`."""
        ...


def moves_of(view: View[Any, MoveT]) -> tuple[MoveT, ...]:
    """The moves that a bot is to choose among, or an error that says why there are none."""
    if not isinstance(view, View):
        raise TypeError(f"a bot takes a view, such as game.view(seat), not {type(view).__name__}")
    if not view.legal_moves:
        raise ValueError("this view's seat is not to move")
    return view.legal_moves


class RandomBot(OwnsChance):
    """Picks uniformly among the legal moves."""

    def __init__(self, seed: Seed = None) -> None:
        self._chance = SeedSource(seed)

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        """One of the view's legal moves, by chance."""
        return self._chance.rng.choice(moves_of(view))


class RuleBot(OwnsChance):
    """Plays as a sensible club player would. In a game with no skill, it picks at random."""

    def __init__(self, seed: Seed = None) -> None:
        self._chance = SeedSource(seed)

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        """The move that the game's rules of thumb suggest."""
        moves, policy = moves_of(view), self._policy_for(view.game)
        chosen = moves[0] if len(moves) == 1 else policy(view)
        return self._chance.rng.choice(moves) if chosen is None else cast(MoveT, chosen)

    def _policy_for(self, game: str) -> Policy:
        policy = game_type(game).spec.rule_bot
        if policy is None:
            raise ValueError(f"RuleBot does not know {game}: its spec has no rule_bot")
        return policy
