"""The games as PettingZoo environments. They need the `pettingzoo` extra."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..doudizhu._actions import from_rlcard_action, to_rlcard_action

if TYPE_CHECKING:
    from ._aec import CardEnv

__all__ = ["from_rlcard_action", "pettingzoo_env", "to_rlcard_action"]


def pettingzoo_env(
    game: str, *, render_mode: str | None = None, version: int | None = None, **options: Any
) -> CardEnv:
    """An AEC environment with an action mask. An episode is one match with these options.

    `version` is that of the layout. If it is left out, it is 1 where that can show the table,
    and else 2.
    """
    try:
        from ._aec import CardEnv
    except ModuleNotFoundError as error:
        advice = 'install the extra from a clone, with pip install ".[pettingzoo]"'
        raise ModuleNotFoundError(f"{error}: {advice}", name=error.name) from None
    return CardEnv(game, render_mode, version, options)
