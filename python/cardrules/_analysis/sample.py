"""Playable games whose hidden cards fit what one seat has seen."""

from random import Random
from typing import Any

from .._basics.arguments import whole
from .._basics.types import Seed
from .._native import seed_key
from ..engine import Game, Refusal
from ..engine._extras import extras_of
from ..engine._registry import spec_of
from ..engine._sampler import Sampler
from ..engine._view import AnyView
from ..engine._view_checks import UNFIT
from .aids import require_view

# A game takes several kilobytes.
_MOST_GAMES = 1_000_000


def sample_games(view: AnyView, n: int, *, seed: Seed = None) -> list[Game[Any, Any]]:
    """`n` games at the view's position. Every deal that fits the view is equally likely in them.

    Each starts at this deal, with the view's scores, and shows the view's seat that same view.
    It is not for Joker.

    >>> view = new_game("pasur", seed=1).view(0)
    >>> one, other = sample_games(view, 2, seed=1)
    >>> one.view(0) == view, one.view(1).hand == other.view(1).hand
    (True, False)
    """
    require_view(view)
    n, random = whole(n, "n", 0, _MOST_GAMES), Random(seed_key(seed))
    witness_type = extras_of(spec_of(view.game)).witness
    if witness_type is None:
        raise ValueError(f"sample_games is for doudizhu, hokm and pasur, not {view.game}")
    try:
        witness = witness_type.of(view)
        sampler = Sampler(witness, random)
        return [sampler.game() for _ in range(n)]
    except (LookupError, ArithmeticError, StopIteration, Refusal) as error:
        raise ValueError(UNFIT) from error
