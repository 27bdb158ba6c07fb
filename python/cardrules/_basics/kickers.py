"""DouDizhu's kicker rules as a dict, which the checks and a game's options read alike."""

from collections.abc import Mapping
from typing import TypeAlias

from .._native import Rules
from .arguments import choice, flag

KickerRules: TypeAlias = str | Rules | Mapping[str, bool | int]

# What the native `Rules` takes, for the schema to tell.
PRESETS = "open", "classic", "douzero", "rlcard", "openspiel", "pagat"
MOST_REPEATS = 4


def rules_from_fields(given: object) -> Rules:
    """The open rules, but for the fields that `given` sets."""
    if not isinstance(given, Mapping):
        wanted = "a preset's name, a Rules or a dict of its fields"
        raise TypeError(f"rules must be {wanted}, not {type(given).__name__}")
    fields = Rules().to_dict()
    for key in given:
        choice(key, "field of rules", fields)
        fields[key] = given[key] if key == "max_repeat" else flag(given[key], key)
    return Rules(**fields)
