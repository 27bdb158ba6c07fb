"""Hokm's moves."""

from dataclasses import KW_ONLY
from typing import Literal, TypeAlias, get_args

from ... import engine
from ..._basics.enums import Suit
from ..._native import Card
from ..._text import spaced
from ...engine import Sentence, value

NoTrump: TypeAlias = Literal["saras", "naras", "taknaras"]
Trump: TypeAlias = Suit | NoTrump


@value
class Move(engine.Move):
    """`kind` is "trump", "redeal", "discard", "keep", "skip" or "play"."""

    KINDS = "trump", "redeal", "discard", "keep", "skip", "play"
    PHASES = "trump", "discard", "draw", "play"

    _: KW_ONLY
    cards: tuple[Card, ...] = ()
    """The card played, or the cards discarded; another seat's discards are not shown."""
    trump: Trump | None = None
    """The suit or the call that a move of the kind "trump" names."""

    def __str__(self) -> str:
        if self.kind == "play":
            return str(self.cards[0]) if len(self.cards) == 1 else spaced(self.cards)
        if self.trump:
            return f"{self.kind} {self.trump}"
        return spaced([self.kind, *self.cards])

    def to_sentence(self, occasion: str = "") -> Sentence:
        if self.kind == "play":
            return Sentence("cards", {"cards": self.cards})
        key = "move.discard.hidden" if self == HIDDEN_DISCARD else f"move.{self.kind}"
        return Sentence(key, {"cards": self.cards, "trump": self.trump})


NO_TRUMPS: tuple[NoTrump, ...] = get_args(NoTrump)
SUIT_CALLS = tuple(Move("trump", trump=suit) for suit in Suit)
NO_TRUMP_CALLS = tuple(Move("trump", trump=call) for call in NO_TRUMPS)
REDEAL = Move("redeal")
KEEP = Move("keep")
SKIP = Move("skip")
DRAWS = KEEP, SKIP
HIDDEN_DISCARD = Move("discard")
