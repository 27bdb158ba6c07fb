"""Reads the `options` of an environment's `reset`."""

from collections.abc import Mapping, Sequence

from .._basics.arguments import quote


def read_options(options: object, *known: str) -> Mapping[str, object]:
    """An option that was ignored would leave its caller with other episodes than it asked for."""
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {type(options).__name__}")
    for name in options:
        if name not in known:
            takes = " and ".join(["a seed", *map(quote, known)])
            raise ValueError(f"reset has no option {quote(str(name))}: it takes only {takes}")
    return options


def deals_in(options: object, tables: int) -> Sequence[object] | None:
    """Each table's first deal, if they are given."""
    read = read_options(options, "deals")
    if "deals" not in read:
        return None
    deals = read["deals"]
    if not isinstance(deals, list | tuple):
        raise TypeError(
            f"deals must be a list with a deal for each table, not {type(deals).__name__}"
        )
    if len(deals) != tables:
        raise ValueError(f"deals must have one deal for each table: {tables:,}, not {len(deals):,}")
    return deals
