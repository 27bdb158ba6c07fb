"""The events of Spades."""

from typing import ClassVar, Literal, TypeAlias

from cardrules import engine
from cardrules.engine import value
from cardrules.engine.tricks import Trick

from .moves import Move
from .view import RoundResult


@value
class TrickTaken(engine.Event):
    """All four seats have played to a trick."""

    type: ClassVar[Literal["trick_taken"]] = "trick_taken"
    seat: int
    """The seat that took it."""
    trick: Trick
    """Its cards, lead first."""

    def sentence_key(self) -> str:
        return "spades.trick_taken"


Event: TypeAlias = engine.CommonEvent[Move, RoundResult] | TrickTaken
"""Any event of Spades. A type checker narrows it on `event.type`."""
