"""Turns a `deal` option into the cards that one table of a batch is dealt."""

from collections.abc import Mapping

from .._basics.learning import SavedTable, Setting
from ._setting import first_table, native_batch


def cards_of(
    deal: object, table: int, game: str, options: dict[str, object], setting: Setting, key: bytes
) -> bytes:
    """As `SavedTable` takes them. Wild ranks that the deal leaves open are drawn from `key`."""
    try:
        if not isinstance(deal, Mapping):
            raise TypeError(
                f'a deal is a dict such as {{"hands": [...]}}, not {type(deal).__name__}'
            )
        start, options = first_table(game, {**options, "deal": deal})
    except (TypeError, ValueError) as error:
        error.args = (f"deals[{table}]: {error}",)
        raise
    batch = native_batch(start, options, setting._replace(opponents=(), threads=1))
    batch.resume([SavedTable(key=key, episodes_before=table, given_deal=b"", choices=[])])
    return batch.deal_at(0)
