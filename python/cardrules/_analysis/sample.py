"""Playable games whose hidden cards fit what one seat has seen."""

from random import Random

from .._basics.arguments import whole
from .._basics.types import Seed
from .._native import seed_key
from ..engine._contract.view import AnyView
from ..engine._game import AnyGame
from ..engine._sampling import sampled_games
from .aids import require_view

# A game takes several kilobytes.
_MOST_GAMES = 1_000_000


def sample_games(view: AnyView, n: int, *, seed: Seed = None) -> list[AnyGame]:
    """`n` games at the view's position. Every deal that fits the view is equally likely in them.

    Each starts at this deal, with the view's scores, and shows the view's seat that same view.
    It needs an `observer` in the game's spec, which Joker lacks.

    >>> view = new_game("pasur", seed=1).view(0)
    >>> one, other = sample_games(view, 2, seed=1)
    >>> one.view(0) == view, one.view(1).hand == other.view(1).hand
    (True, False)
    """
    require_view(view)
    n, random = whole(n, "n", 0, _MOST_GAMES), Random(seed_key(seed))
    return list(sampled_games(view, n, random))
