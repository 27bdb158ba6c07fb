"""Hokm's own events."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from ... import engine
from ..._native import Card
from ...engine import CommonEvent, value
from ...engine.tricks import Trick
from .moves import Move
from .view import RoundResult


@value
class HakemDrawn(engine.Event):
    """With `first_hakem="ace"`: cards were turned up, from seat 0 on, until an ace came."""

    type: ClassVar[Literal["hakem_drawn"]] = "hakem_drawn"
    seat: int
    """The seat that got the ace, and is the first Hakem."""
    cards: tuple[Card, ...]
    """The cards in the order turned up. They come from a shuffle of their own."""


@value
class RedealCalled(engine.Event):
    """With `redeal`: the Hakem showed five cards with no A, K, Q or J, and is dealt again."""

    type: ClassVar[Literal["redeal_called"]] = "redeal_called"
    seat: int
    """The Hakem."""
    cards: tuple[Card, ...]
    """The five cards."""


@value
class CardOffered(engine.Event):
    """With two players: a seat sees the top of the stock, and must keep or skip it."""

    type: ClassVar[Literal["card_offered"]] = "card_offered"
    seat: int
    """The seat that must choose."""
    card: Card | None
    """`None` for all but that seat."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)

    def sentence_key(self) -> str:
        return "event.card_offered" if self.card else "event.card_offered.hidden"


@value
class StockDrawn(engine.Event):
    """With two players: a seat took one card from the stock and discarded another."""

    type: ClassVar[Literal["stock_drawn"]] = "stock_drawn"
    seat: int
    """The seat that drew."""
    taken: Card | None
    """The card that went into its hand. `None` for the other seat."""
    discarded: Card | None
    """The card that it saw and put aside. `None` for the other seat."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, taken=None, discarded=None)

    def sentence_key(self) -> str:
        return "event.stock_drawn" if self.taken else "event.stock_drawn.hidden"


@value
class TrickWon(engine.Event):
    """Every seat has played to a trick."""

    type: ClassVar[Literal["trick_won"]] = "trick_won"
    seat: int
    """The seat that took it."""
    trick: Trick
    """`(seat, card)` pairs, lead first."""


Event: TypeAlias = Annotated[
    CommonEvent[Move, RoundResult]
    | HakemDrawn
    | RedealCalled
    | CardOffered
    | StockDrawn
    | TrickWon,
    engine.Value,
]
"""Any event of Hokm. A type checker narrows it on `event.type`."""
