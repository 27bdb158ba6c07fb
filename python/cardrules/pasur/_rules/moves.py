"""Pasur's moves."""

from dataclasses import KW_ONLY

from ... import engine
from ..._native import Card
from ..._text import spaced
from ...engine import Pile, Sentence, value


@value
class Move(engine.Move):
    """`kind` is "capture", "lay" for a card that stays on the table, or "claim"."""

    KINDS = "capture", "lay", "claim"
    PHASES = ("play",)

    _: KW_ONLY
    cards: tuple[Card, ...] = ()
    """The one card played. A claim has none."""
    captured: tuple[Card, ...] = ()
    """The cards that it takes, in the table's order."""

    def __str__(self) -> str:
        if self.kind == "claim":
            return self.kind
        return spaced([*self.cards, "x", *self.captured] if self.captured else self.cards)

    def cards_to_pick(self) -> Pile:
        return self.cards + self.captured

    def to_sentence(self, occasion: str = "") -> Sentence:
        if self.kind == "lay":
            return Sentence("cards", {"cards": self.cards})
        return Sentence(f"move.{self.kind}", {"card": self.cards, "cards": self.captured})


CLAIM = Move("claim")


def capture(card: Card, captured: Pile) -> Move:
    return Move("capture", cards=(card,), captured=captured)
