"""Joker's own events."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from ... import engine
from ..._native import Card
from ...engine import CommonEvent, value
from .moves import Move
from .view import Draw, RoundResult, shows_card


@value
class CardDrawn(engine.Event):
    """A card went from one hand to another."""

    type: ClassVar[Literal["card_drawn"]] = "card_drawn"
    retells_move = True
    seat: int
    """The seat that drew."""
    source: int
    """The seat that it drew from."""
    card: Card | None
    """`None` unless it paired or the viewer took part."""
    paired: bool
    """Whether it made a pair."""

    def seen_by(self, seat: int | None) -> Self:
        draw = Draw(self.seat, self.source, self.card, self.paired)
        return self if shows_card(draw, seat) else replace(self, card=None)

    def sentence_key(self) -> str:
        return "event.card_drawn" if self.card else "event.card_drawn.hidden"


@value
class PairDiscarded(engine.Event):
    """A seat put a pair down, face up."""

    type: ClassVar[Literal["pair_discarded"]] = "pair_discarded"
    seat: int
    """The seat that held it."""
    cards: tuple[Card, ...]
    """The two cards."""


@value
class WentOut(engine.Event):
    """A seat has no cards left, and is safe."""

    type: ClassVar[Literal["went_out"]] = "went_out"
    seat: int
    """The seat that is out."""


Event: TypeAlias = Annotated[
    CommonEvent[Move, RoundResult] | CardDrawn | PairDiscarded | WentOut, engine.Value
]
"""Any event of Joker. A type checker narrows it on `event.type`."""
