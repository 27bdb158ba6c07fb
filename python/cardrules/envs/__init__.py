"""The games as environments to learn in. Each needs an extra, such as `numpy` or `pettingzoo`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Literal

from .._basics.arguments import whole
from .._basics.lazy import lazy_names
from ..engine._registry import game_type

if TYPE_CHECKING:
    from .._arrays import Observations
    from .._basics.types import Seed
    from ..bots import Bot
    from ..doudizhu._agents.actions import from_rlcard_action, to_rlcard_action
    from ..engine._contract.view import AnyView
    from ._aec import CardEnv
    from ._one_seat import OneSeatEnv
    from ._vector import VectorEnv
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "..doudizhu._agents.actions": ["from_rlcard_action", "to_rlcard_action"],
            "._aec": ["CardEnv"],
            "._one_seat": ["OneSeatEnv"],
            "._vector": ["VectorEnv"],
        },
    )

__all__ = [
    "encode",
    "from_rlcard_action",
    "gymnasium_env",
    "pettingzoo_env",
    "to_rlcard_action",
    "vector_env",
]
if TYPE_CHECKING:
    # These are for annotations. Each needs its extra, which `import *` must not ask for.
    __all__ += ["CardEnv", "OneSeatEnv", "VectorEnv"]


@contextmanager
def _needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'install the extra from a clone, with pip install ".[{extra}]"'
        raise ModuleNotFoundError(f"{error}: {advice}", name=error.name) from None


def vector_env(
    game: str,
    num_envs: int,
    *,
    seed: Seed = None,
    threads: int = 1,
    opponents: Mapping[int, str | Bot] | None = None,
    skip_forced: bool = False,
    reward: Literal["score", "margin", "win"] = "score",
    features: str = "standard",
    history: int = 0,
    pad: int | None = None,
    **options: Any,
) -> VectorEnv:
    """`num_envs` tables that step together in Rust. An episode is one round's card play.

    `opponents` gives seats to "rule", "random" or one of the four levels, and `skip_forced` makes
    a learner's forced moves after its first. `history` adds that many past moves, and `pad` gives
    every table that many rows of moves. The other options are the game's. A seed gives the same
    results on any number of `threads`.
    """
    with _needing("numpy"):
        from ._vector import VectorEnv
    return VectorEnv(
        game,
        num_envs,
        seed=seed,
        threads=threads,
        opponents=opponents,
        skip_forced=skip_forced,
        reward=reward,
        features=features,
        history=history,
        pad=pad,
        options=options,
    )


def encode(
    views: Iterable[AnyView],
    *,
    features: str = "standard",
    history: int = 0,
    pad: int | None = None,
) -> Observations:
    """The `obs` that `vector_env` would give for these views, whose seats are to move in card play.

    A claim or a redeal, which is the last of its view's legal moves, has no row.
    """
    with _needing("numpy"):
        from .. import _arrays
    return _arrays.encode(views, _arrays.read_features(features, history, pad))


def gymnasium_env(
    game: str,
    seat: int = 0,
    opponents: str | Bot | Mapping[int, str | Bot] = "rule",
    *,
    pad: int | None = None,
    render_mode: Literal["rgb_array"] | None = None,
    **options: Any,
) -> OneSeatEnv:
    """One seat as a Gymnasium environment, with `action_masks()`. An episode is one round.

    `opponents` is "rule", "random", a level or any bot object, or a dict with one of those for each
    other seat. An action is one of the `pad` rows of moves, which by default fit any list. The
    other options are those of `vector_env`.
    """
    with _needing("gymnasium"):
        from .._arrays import episodes_of
        from ._one_seat import OneSeatEnv, seated
    if options.get("features") == "douzero":
        raise ValueError("DouZero's features have no fixed shape, so they need vector_env")
    table = game_type(game)(seed=0, players=options.get("players"))
    bots = seated(seat, opponents, table.players)
    rows = episodes_of(game).most_moves(options) if pad is None else pad
    return OneSeatEnv(vector_env(game, 1, opponents=bots, pad=rows, **options), seat, render_mode)


def pettingzoo_env(
    game: str, *, render_mode: str | None = None, version: int | None = None, **options: Any
) -> CardEnv:
    """An AEC environment with an action mask. An episode is one match with these options.

    `version` is that of the layout. It is 2, and naming it guards a trained network.
    """
    if version is not None and whole(version, "version", None, None) != 2:
        raise ValueError("version must be 2: the changelog says how to move on from version 1")
    with _needing("pettingzoo"):
        from ._aec import CardEnv
    return CardEnv(game, render_mode, options)
