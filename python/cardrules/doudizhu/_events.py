"""DouDizhu's own events."""

from typing import ClassVar, Literal, TypeAlias

from .. import engine
from .._native import Card
from ..engine import value
from ..engine._events import CommonEvent
from ._moves import Move
from ._view import RoundResult


@value
class CardsPlayed(engine.Event):
    """The very cards of the play before it, with their suits."""

    type: ClassVar[Literal["cards_played"]] = "cards_played"
    _retells_move = True
    seat: int
    """The seat that played."""
    cards: tuple[Card, ...]
    """The cards that left its hand."""


@value
class LandlordChosen(engine.Event):
    """The bidding is over, and the landlord has taken the kitty."""

    type: ClassVar[Literal["landlord_chosen"]] = "landlord_chosen"
    seat: int
    """The landlord."""
    stake: int
    """The stake that the bidding reached."""
    kitty: tuple[Card, ...]
    """The three cards that the landlord took."""


Event: TypeAlias = CommonEvent[Move, RoundResult] | CardsPlayed | LandlordChosen
"""Any event of DouDizhu. A type checker narrows it on `event.type`."""
