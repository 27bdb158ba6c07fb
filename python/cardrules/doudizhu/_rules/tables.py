"""The options of some tables that people often play at."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from typing_extensions import TypedDict

    # Unless it is closed, a checker supposes that it may have more keys, which `Game` would refuse.
    class TableOptions(TypedDict, total=False, closed=True):
        """The options that a table may set. A type checker lets a caller add any other."""

        players: int
        rules: str | dict[str, bool]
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
    "double_wild": {**_APP, "wild_ranks": 2, "rules": {"own_rank": False, "mixed_wilds": True}},
    "no_shuffle": {**_APP, "clumped": True},
    "contest": {"bidding": "once", "doubling": "contest", "rules": "rlcard"},
    "two_player": {"players": 2, "bidding": "rob", "rules": "classic"},
}


class _Tables(Mapping[str, TableOptions]):
    def __getitem__(self, name: str) -> TableOptions:
        return deepcopy(_TABLES[name])

    def __iter__(self) -> Iterator[str]:
        return iter(_TABLES)

    def __len__(self) -> int:
        return len(_TABLES)

    def __repr__(self) -> str:
        return repr(_TABLES)


TABLES: Mapping[str, TableOptions] = _Tables()
"""Options by a table's name, as in `new_game("doudizhu", **TABLES["app"])`. Each is a new dict."""
