"""Importing this registers `envs.gymnasium_env` with Gymnasium, under an id for each game."""

import gymnasium

from ._basics.lazy import GAMES
from ._text import say
from .engine._registry import spec_of

__all__: list[str] = []

for _name in GAMES:
    if spec_of(_name).episodes:
        _title = say(f"cli.game.{_name}")
        gymnasium.register(
            f"cardrules/{_title}-v0", "cardrules.envs:gymnasium_env", kwargs={"game": _name}
        )
