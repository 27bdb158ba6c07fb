"""Shelem's moves, and how they are read."""

import re
from dataclasses import KW_ONLY

from ... import engine
from ..._basics.enums import Reason
from ..._native import Card
from ..._text import spaced
from ...engine import Refusal, Sentence, read_cards, value

WORDS = {
    "bid": "می‌خوانم می‌خونم خواندن خواندم خوندم",
    "shelem": "شلم شلم‌می‌خوانم شلم‌می‌خونم شلم‌می‌کنم 满贯 叫满贯",
    "discard": "خواباندن خوابوندن می‌خوابانم می‌خوابونم خواباندم خوابوندم 扣牌 扣底",
}
# A bare number is a bid, unless it is short enough to be a card that lacks its suit.
_BID = re.compile(r"bid[ :]*([0-9]{1,9})|([0-9]{3,9}|[2-9][0-9]|1[1-9])")
_LARGEST_TOTAL = 185
_DISCARD = re.compile(r"discard:?(.*)", re.IGNORECASE)


@value
class Move(engine.Move):
    """`kind` is "bid", "shelem", "pass", "discard" or "play"."""

    KINDS = "bid", "shelem", "pass", "discard", "play"
    PHASES = "bid", "discard", "play"

    _: KW_ONLY
    cards: tuple[Card, ...] = ()
    """The card played, or the cards discarded, which only the Hakem is shown."""
    bid: int | None = None
    """The points that a move of the kind "bid" promises."""

    def __str__(self) -> str:
        if self.kind == "play":
            return spaced(self.cards)
        return f"bid {self.bid}" if self.kind == "bid" else spaced([self.kind, *self.cards])

    def to_sentence(self, occasion: str = "") -> Sentence:
        if self.kind == "play":
            return Sentence("cards", {"cards": self.cards})
        if self.kind == "pass":
            return Sentence("move.pass.bid", {})
        key = "shelem.move.hidden" if self == HIDDEN_DISCARD else f"shelem.move.{self.kind}"
        return Sentence(key, {"cards": self.cards, "bid": self.bid})


PASS = Move("pass")
SHELEM = Move("shelem")
HIDDEN_DISCARD = Move("discard")
_BY_WORD = {"pass": PASS, "shelem": SHELEM, "bid shelem": SHELEM}


def bid_sentence(bid: int | None) -> Sentence:
    """A bid in words. Nobody says the number that a call of shelem counts as."""
    is_a_call = bid is not None and bid > _LARGEST_TOTAL
    return SHELEM.to_sentence() if is_a_call else Sentence("shelem.points", {"bid": bid})


def read_move(text: str) -> Move:
    lowered = " ".join(text.lower().split())
    if word := _BY_WORD.get(lowered):
        return word
    if bid := _BID.fullmatch(lowered):
        return Move("bid", bid=int(bid[1] or bid[2]))
    if lowered.startswith("bid"):
        raise Refusal(Reason.UNREADABLE_MOVE, "shelem.unreadable_bid")
    if discard := _DISCARD.fullmatch(text):
        return Move("discard", cards=read_cards(discard[1]))
    return Move("play", cards=read_cards(text))
