"""`Episodes`: what a game offers to the batch environment and to `encode`."""

from collections.abc import Callable, Mapping
from typing import Concatenate, Generic, NamedTuple

from .._basics.learning import Encoded, Features, Setting
from .._native import Batch, Card
from ._layout import Pile
from ._view import ViewT


class Episodes(NamedTuple, Generic[ViewT]):
    """An episode is one round's card play, with Hokm's trump call."""

    options: Callable[[dict[str, object]], dict[str, object]]
    """Turns a caller's options into those of a game that starts where an episode does."""
    batch: Callable[Concatenate[Setting, ViewT, list[Card] | None, ...], Batch]
    """After the setting, it takes what a `simulator` does."""
    deal: Callable[[ViewT, list[Pile]], Mapping[str, object]]
    """The `deal` option, for a view of the table and the piles that a batch traces."""
    covers: Callable[[ViewT], bool]
    """Whether a view is at a choice that an episode has."""
    encode: Callable[[ViewT, Features], Encoded]
    """For a view that is covered."""
