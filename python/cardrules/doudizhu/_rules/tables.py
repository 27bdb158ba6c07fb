"""The options of some tables that people often play at."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, cast

if TYPE_CHECKING:
    from typing_extensions import TypedDict

    # Unless it is closed, a checker supposes that it may have more keys, which `Game` would refuse.
    class TableOptions(TypedDict, total=False, closed=True):
        """The options that a table may set. A type checker lets a caller add any other."""

        players: int
        rules: str
        bidding: Literal["points", "once", "rob"]
        doubling: Literal["app", "contest"]
        open_hands: bool
        wild_ranks: int
        clumped: bool

else:
    TableOptions = dict


_APP: TableOptions = {"bidding": "rob", "doubling": "app", "open_hands": True, "rules": "classic"}
_TABLES: dict[str, TableOptions] = {
    "app": _APP,
    "wild": {**_APP, "wild_ranks": 1},
    "double_wild": {**_APP, "wild_ranks": 2},
    "no_shuffle": {**_APP, "clumped": True},
    "contest": {"bidding": "once", "doubling": "contest", "rules": "rlcard"},
    "two_player": {"players": 2, "bidding": "rob", "rules": "classic"},
}

# A type checker follows `**` only into a typed dict, and there is no read-only kind of those.
TABLES: Mapping[str, TableOptions] = MappingProxyType(
    {name: cast(TableOptions, MappingProxyType(options)) for name, options in _TABLES.items()}
)
"""Read-only options by a table's name, as in `new_game("doudizhu", **TABLES["app"])`."""
