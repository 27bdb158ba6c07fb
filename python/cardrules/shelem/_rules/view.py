"""What a seat knows of Shelem, and how a round of it was scored."""

from dataclasses import dataclass

from ... import engine
from ..._basics.enums import Suit
from ..._native import Card
from ...engine import Picked, Sentence, value
from ...engine.tricks import Trick, trick_line
from .moves import Move, bid_sentence
from .options import SEATS, TableRules

WIDOW_SIZE = 4
NOTHING_YET = (0,) * SEATS


@value
class RoundResult(engine.RoundResult):
    """How a round of Shelem was scored."""

    hakem: int | None = None
    """`None` if ten deals in a row were passed out."""
    bid: int | None = None
    """The Hakem's. A call of shelem counts as twice the total."""
    trump: Suit | None = None
    """The suit of the Hakem's first card."""
    taken: tuple[int, ...] = NOTHING_YET
    """By seat: the points that its side took, with the discards."""
    tricks: tuple[int, ...] = NOTHING_YET
    """Taken by each seat itself, of the twelve that were played."""
    discards: tuple[Card, ...] = ()
    """The Hakem's."""
    made: bool = False
    """Whether the Hakem's side made its bid."""
    shelem: bool = False
    """Whether it took every trick."""
    doubled: bool = False
    """Whether its loss was doubled."""

    def to_sentence(self) -> Sentence:
        if self.hakem is None:
            return Sentence("shelem.result.nobody_bid", {})
        if self.made:
            key = "shelem.result.shelem" if self.shelem else "shelem.result.made"
        else:
            key = "shelem.result.doubled" if self.doubled else "shelem.result.lost"
        taken, conceded = self.taken[self.hakem], self.taken[self.hakem - 1]
        return Sentence(key, {"bid": bid_sentence(self.bid), "taken": taken, "conceded": conceded})


@dataclass(frozen=True)
class View(engine.View[TableRules, Move]):
    """What one seat may know of a match of Shelem."""

    last_round: RoundResult | None
    """How the last finished round was scored."""
    hakem: int | None
    """The seat that won the bidding. `None` until it is over."""
    bid: int | None
    """The highest so far. A call of shelem counts as twice the total."""
    bids: tuple[int, ...]
    """Each seat's highest bid, or 0."""
    passed: tuple[int, ...]
    """The seats that are out of the bidding, in order."""
    trump: Suit | None
    """`None` until the Hakem has led."""
    trick: Trick
    """The trick in play, as `(seat, card)` pairs, lead first."""
    last_trick: Trick
    """The trick before it."""
    tricks: tuple[int, ...]
    """Taken by each seat itself."""
    taken: tuple[int, ...]
    """By seat: the points of its side's tricks. The discards count only in the result."""
    widow: tuple[Card, ...]
    """For the Hakem: the four cards that it took up."""
    discards: tuple[Card, ...]
    """For the Hakem: the four that it laid down."""

    def cards_out_of_play(self) -> tuple[Card, ...]:
        shown = self.last_round if not any(self.hand_sizes) else None
        return (*(shown or self).discards, *(card for _, card in plays_in(self)))

    def answer_picking(self, chosen: tuple[Card, ...], others: tuple[Card, ...]) -> Picked[Move]:
        if self.phase != "discard" or self.seat != self.to_move:
            return super().answer_picking(chosen, others)
        moves = (Move("discard", cards=chosen),) if len(chosen) == WIDOW_SIZE else ()
        return Picked(moves, others if len(chosen) < WIDOW_SIZE else ())

    def wording_occasion(self) -> str:
        return f"shelem.{self.phase}" if self.phase in ("bid", "discard") else ""

    def table_lines(self) -> list[Sentence]:
        if self.bid is None:
            return [Sentence("shelem.table.no_bid", {})]
        bid = {"seat": self.bids.index(self.bid), "bid": bid_sentence(self.bid)}
        if self.hakem is None:
            return [Sentence("shelem.table.bid", bid)]
        trump = self.trump or Sentence("hokm.table.no_trump_yet", {})
        taken = {"taken": self.taken[self.hakem], "conceded": self.taken[self.hakem - 1]}
        lines = [Sentence("shelem.table.hakem", {**bid, **taken, "trump": trump})]
        return [*lines, trick_line(self.trick)] if self.trick else lines


def plays_in(view: View) -> list[tuple[int, Card]]:
    """Each card of the deal's tricks, with its seat."""
    plays = [turn for turn in view.history if turn.move.kind == "play"]
    return [(seat, card) for seat, move in plays for card in move.cards]
