"""Joker's one kind of move."""

from dataclasses import KW_ONLY

from ... import engine
from ...engine import Sentence, value


@value
class Move(engine.Move):
    """`kind` is "draw"."""

    KINDS = PHASES = ("draw",)

    _: KW_ONLY
    position: int = 0
    """Which card of the hand drawn from, counted from 0."""

    def __str__(self) -> str:
        return f"draw {self.position}"

    def to_sentence(self, occasion: str = "") -> Sentence:
        return Sentence("move.draw", {"position": self.position})
