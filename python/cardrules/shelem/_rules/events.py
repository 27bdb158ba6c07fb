"""Shelem's own events."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from ... import engine
from ..._basics.enums import Suit
from ..._native import Card
from ...engine import CommonEvent, Sentence, value
from ...engine.tricks import Trick
from .moves import Move, bid_sentence
from .view import RoundResult


@value
class HakemChosen(engine.Event):
    """The bidding is over."""

    type: ClassVar[Literal["hakem_chosen"]] = "hakem_chosen"
    seat: int
    """The Hakem."""
    bid: int
    """Its bid. A call of shelem counts as twice the total."""

    def to_sentence(self) -> Sentence:
        return Sentence("event.hakem_chosen", {"seat": self.seat, "bid": bid_sentence(self.bid)})


@value
class WidowTaken(engine.Event):
    """The Hakem took the widow into its hand."""

    type: ClassVar[Literal["widow_taken"]] = "widow_taken"
    seat: int
    """The Hakem."""
    cards: tuple[Card, ...]
    """Empty for all but the Hakem."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())

    def sentence_key(self) -> str:
        return "event.widow_taken" if self.cards else "event.widow_taken.hidden"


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
    CommonEvent[Move, RoundResult] | HakemChosen | WidowTaken | TrumpNamed | TrickWon, engine.Value
]
"""Any event of Shelem. A type checker narrows it on `event.type`."""
