"""Pasur's own events."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from ... import engine
from ..._native import Card
from ...engine import CommonEvent, value
from .moves import Move
from .view import RoundResult


@value
class TableDealt(engine.Event):
    """The round's first four cards are turned up."""

    type: ClassVar[Literal["table_dealt"]] = "table_dealt"
    cards: tuple[Card, ...]
    """The cards on the table."""


@value
class SurMade(engine.Event):
    """A capture cleared the table."""

    type: ClassVar[Literal["sur_made"]] = "sur_made"
    seat: int
    """The seat that made it."""
    cancels: bool
    """Whether it removed one of the other side's surs instead of counting."""

    def sentence_key(self) -> str:
        return "event.sur_made.cancels" if self.cancels else "event.sur_made"


@value
class JackSurMade(engine.Event):
    """With `jack_sur`: a jack took a jack that was the table's only card."""

    type: ClassVar[Literal["jack_sur_made"]] = "jack_sur_made"
    seat: int
    """The seat that made it."""
    points: int
    """What it is worth."""


@value
class Claimed(engine.Event):
    """With `claims`: a seat ended the match in mid-round, and its side won."""

    type: ClassVar[Literal["claimed"]] = "claimed"
    seat: int
    """The seat that claimed."""
    total: int
    """Its side's score with the points so far this round."""


@value
class LeftoversTaken(engine.Event):
    """The round is over, and what is left on the table goes to the seat that captured last."""

    type: ClassVar[Literal["leftovers_taken"]] = "leftovers_taken"
    seat: int
    """The seat that captured last."""
    cards: tuple[Card, ...]
    """The cards that were left."""


Event: TypeAlias = Annotated[
    CommonEvent[Move, RoundResult] | TableDealt | SurMade | JackSurMade | Claimed | LeftoversTaken,
    engine.Value,
]
"""Any event of Pasur. A type checker narrows it on `event.type`."""
