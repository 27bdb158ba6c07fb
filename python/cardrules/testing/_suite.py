"""`check_game`, which runs each family of checks in turn."""

from importlib.util import find_spec

from .._basics.types import Seed
from ._kept_cards import check_kept_cards
from ._matches import check_matches_end, check_players, check_replays
from ._secrecy import check_secrecy
from ._secret_outcomes import check_secret_chance, check_secret_moves
from ._trial import Table
from ._views import check_views_are_sealed


def check_game(name: str, /, *, seed: Seed = 0, **options: object) -> None:
    """Plays a registered game under these options, and holds it to the engine's promises.

    It raises `AssertionError` with the promise that broke and how to repeat it. Another `seed`
    plays other matches. It needs the `testing` extra, and docs/engine.md lists the promises.
    """
    if find_spec("hypothesis") is None:
        raise ImportError(
            "check_game needs the testing extra: install cardrules with [testing],"
            " or run pip install hypothesis"
        )
    from ._calls import check_calls

    for option in "deal", "shuffler":
        if option in options:
            raise ValueError(f"check_game deals the cards itself, so it takes no {option}")
    table = Table(name, options, seed)
    # A wrong name or option is the caller's mistake, and is raised as `new_game` raises it.
    table.new_game(0)

    # Later checks replay matches, so a game that cannot be replayed is told that first.
    check_players(table)
    check_replays(table)
    check_calls(table)
    check_matches_end(table)
    check_views_are_sealed(table)
    check_secrecy(table)
    check_kept_cards(table)
    check_secret_moves(table)
    check_secret_chance(table)
