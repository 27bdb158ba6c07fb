"""Importing this registers `envs.gymnasium_env` with Gymnasium, under an id for each game."""

import gymnasium

__all__: list[str] = []

for _name in "DouDizhu", "Hokm", "Pasur":
    gymnasium.register(
        f"cardrules/{_name}-v0", "cardrules.envs:gymnasium_env", kwargs={"game": _name.lower()}
    )
