"""Shelem's own events."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from ... import engine
from ..._basics.enums import Suit
from ...engine import CommonEvent, value
from ...engine.tricks import Trick
from .moves import Move
from .view import RoundResult


@value
class HakemChosen(engine.Event):
    """The bidding is over. A `CardsDealt` follows, with the widow."""

    type: ClassVar[Literal["hakem_chosen"]] = "hakem_chosen"
    seat: int
    """The Hakem."""
    bid: int
    """Its bid. A call of shelem counts as twice the total."""


@value
class TrumpNamed(engine.Event):
    """The Hakem led the first card, whose suit is trump."""

    type: ClassVar[Literal["trump_named"]] = "trump_named"
    trump: Suit
    """That suit."""


@value
class TrickWon(engine.Event):
    """Every seat has played to a trick."""

    type: ClassVar[Literal["trick_won"]] = "trick_won"
    seat: int
    """The seat that took it."""
    trick: Trick
    """`(seat, card)` pairs, lead first."""
    points: int
    """What the trick and its cards are worth."""


Event: TypeAlias = Annotated[
    CommonEvent[Move, RoundResult] | HakemChosen | TrumpNamed | TrickWon, engine.Value
]
"""Any event of Shelem. A type checker narrows it on `event.type`."""
