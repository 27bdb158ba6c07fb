"""`Episodes`: what a game offers to the batch environment and to `encode`."""

from collections.abc import Callable, Mapping
from typing import Concatenate, Generic, NamedTuple

from ..._basics.learning import Encoded, Features, Setting
from ..._native import Batch, Card
from .layout import Pile
from .view import ViewT


class Episodes(NamedTuple, Generic[ViewT]):
    """A game's part of the batch environment. It needs a native `Batch`."""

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
    most_moves: Callable[[Mapping[str, object]], int]
    """For a caller's options, how long a list of moves can be."""
    cards_in_play: Callable[[ViewT], Pile]
    """What a picture of the view shows above the hand."""
    plain_loss: Callable[[ViewT, str], int] = lambda view, reward: 1
    """What losing costs the view's seat, under the reward "score" or "margin"."""
    left_out: tuple[str, ...] = ()
    """The kinds of move that a batch never offers."""
