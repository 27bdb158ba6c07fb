"""The moves, and their text."""

import re
from dataclasses import KW_ONLY

from cardrules import Card, Reason, engine
from cardrules.engine import Refusal, read_cards, value

NIL = 0
TRICKS = 13

_BID = re.compile(r"bid *(-?[0-9]{1,9})")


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


BIDS = tuple(Move("bid", bid=tricks) for tricks in range(TRICKS + 1))


def read_move(text: str) -> Move:
    """The move that some text names, legal or not."""
    words = text.lower()
    if words in ("nil", "bid nil"):
        return BIDS[NIL]
    if bid := _BID.fullmatch(words):
        return Move("bid", bid=int(bid[1]))
    if words.startswith("bid"):
        raise Refusal(Reason.UNREADABLE_MOVE, "Write a bid as in bid 3, or nil.")
    return Move("play", cards=read_cards(text))
