"""The moves, and their text."""

import re
from dataclasses import KW_ONLY

from cardrules import Card, Reason, engine
from cardrules.engine import Refusal, Sentence, read_cards, value

NIL = 0
TRICKS = 13

_NIL_WORDS = "nil", "bid nil", "零墩", "نیل"
# The engine has turned the Persian word for a bid into "bid" already.
_BID = re.compile(r"(?:bid|叫) *(-?[0-9]{1,9}) *墩?")


@value
class Move(engine.Move):
    """`kind` is "bid" or "play"."""

    _: KW_ONLY
    cards: tuple[Card, ...] = ()
    """The card played."""
    bid: int | None = None
    """The tricks bid. 0 is nil."""

    def __str__(self) -> str:
        return f"bid {self.bid}" if self.kind == "bid" else " ".join(map(str, self.cards))

    def to_sentence(self, occasion: str = "") -> Sentence:
        if self.kind != "bid":
            return Sentence("cards", {"cards": self.cards})
        return Sentence("spades.nil" if self.bid == NIL else "spades.bid", {"bid": self.bid})


BIDS = tuple(Move("bid", bid=tricks) for tricks in range(TRICKS + 1))


def read_move(text: str) -> Move:
    """The move that some text names, legal or not."""
    words = text.lower()
    if words in _NIL_WORDS:
        return BIDS[NIL]
    if bid := _BID.fullmatch(words):
        return Move("bid", bid=int(bid[1]))
    if words.startswith("bid"):
        raise Refusal(Reason.UNREADABLE_MOVE, "spades.unreadable_bid")
    return Move("play", cards=read_cards(text))
