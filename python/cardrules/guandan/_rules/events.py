"""Guandan's own events."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from ... import engine
from ..._basics.enums import Rank
from ..._native import Card
from ...engine import CommonEvent, value
from .moves import Move
from .result import RoundResult


@value
class LevelSet(engine.Event):
    """A round begins at this level."""

    type: ClassVar[Literal["level_set"]] = "level_set"
    level: Rank
    """The rank that comes above the ace, and whose hearts are wild."""


@value
class TributeResisted(engine.Event):
    """Those who owe tribute hold both big jokers, so nothing is given."""

    type: ClassVar[Literal["tribute_resisted"]] = "tribute_resisted"
    seats: tuple[int, ...]
    """Those seats."""


@value
class CardGiven(engine.Event):
    """A card of the tribute, or one that was given back, came into a hand."""

    type: ClassVar[Literal["card_given"]] = "card_given"
    seat: int
    """The seat that gave it."""
    to: int
    """The seat that got it."""
    card: Card
    """The card."""


@value
class SeatOut(engine.Event):
    """A seat played its last card."""

    type: ClassVar[Literal["seat_out"]] = "seat_out"
    seat: int
    """That seat."""
    place: int
    """1 for the first seat out, 2 or 3."""

    def sentence_key(self) -> str:
        return f"event.seat_out.{('first', 'second', 'third')[self.place - 1]}"


@value
class PartnerLeads(engine.Event):
    """Nobody beat the last play of a seat that is out, so its partner leads (接风)."""

    type: ClassVar[Literal["partner_leads"]] = "partner_leads"
    seat: int
    """The seat that leads."""


Event: TypeAlias = Annotated[
    CommonEvent[Move, RoundResult]
    | LevelSet
    | TributeResisted
    | CardGiven
    | SeatOut
    | PartnerLeads,
    engine.Value,
]
"""Any event of Guandan. A type checker narrows it on `event.type`."""
