"""The options of some tables that people often play at."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import cast

from ._options import Options

_APP: Options = {"bidding": "rob", "doubling": "app", "open_hands": True, "rules": "classic"}
_TABLES: dict[str, Options] = {
    "app": _APP,
    "wild": {**_APP, "wild_ranks": 1},
    "double_wild": {**_APP, "wild_ranks": 2},
    "no_shuffle": {**_APP, "clumped": True},
    "contest": {"bidding": "once", "doubling": "contest", "rules": "rlcard"},
    "two_player": {"players": 2, "bidding": "rob", "rules": "classic"},
}

# A type checker follows `**` only into a typed dict, and there is no read-only kind of those.
TABLES: Mapping[str, Options] = MappingProxyType(
    {name: cast(Options, MappingProxyType(options)) for name, options in _TABLES.items()}
)
"""Read-only options by a table's name, as in `new_game("doudizhu", **TABLES["app"])`."""
