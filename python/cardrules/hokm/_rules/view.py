"""What a seat knows of Hokm, and how a round of it was scored."""

from dataclasses import KW_ONLY, dataclass

from ... import engine
from ..._native import Card
from ...engine import Sentence, value
from ...engine.tricks import Trick, trick_line
from .moves import Move, Trump
from .options import TableRules


def _by_side(tricks: tuple[int, ...]) -> tuple[int, ...]:
    """Partners' tricks added up, to be shown."""
    return (sum(tricks[0::2]), sum(tricks[1::2])) if len(tricks) == 4 else tricks


@value
class RoundResult(engine.RoundResult):
    """How a round of Hokm was scored."""

    hakem: int
    """The seat that named trump."""
    trump: Trump
    """A suit, or one of the calls with no trump."""
    tricks: tuple[int, ...]
    """Taken by each seat itself."""
    kot: bool
    """Whether one side took the first seven tricks."""
    _: KW_ONLY
    bam: bool = False
    """Whether that side played on and took every trick, which wins the match."""

    def to_sentence(self) -> Sentence:
        what = "bam" if self.bam else "kot" if self.kot else "win"
        side = "for" if self.points[self.hakem] else "against"
        tricks = list(_by_side(self.tricks))
        winner = self.points.index(max(self.points))
        tricks.insert(0, tricks.pop(winner))
        team = ".team" if len(self.tricks) == 4 else ""
        winners = Sentence(f"hokm.winners.{side}_hakem{team}", {})
        return Sentence(f"hokm.result.{what}_{side}_hakem", {"winners": winners, "tricks": tricks})


@dataclass(frozen=True)
class View(engine.View[TableRules, Move]):
    """What one seat may know of a match of Hokm."""

    last_round: RoundResult | None
    """How the last finished round was scored."""
    hakem: int
    """The seat that names trump and leads first."""
    trump: Trump | None
    """A suit, or one of the calls with no trump. `None` until it is named."""
    trick: Trick
    """The trick in play, as `(seat, card)` pairs, lead first."""
    last_trick: Trick
    """The trick before it."""
    tricks: tuple[int, ...]
    """Taken by each seat itself."""
    stock_size: int
    """With two players, how many cards are still to be drawn."""
    offered: Card | None
    """The top of the stock, for the seat that must keep or skip it."""
    discards: tuple[Card, ...]
    """This seat's own."""
    _: KW_ONLY
    redeals: int = 0
    """How many times this round has been dealt again."""

    def cards_out_of_play(self) -> tuple[Card, ...]:
        return (*self.discards, *(card for _, card in plays_in(self)))

    def table_lines(self) -> list[Sentence]:
        standing = {
            "seat": self.hakem,
            "trump": self.trump or Sentence("hokm.table.no_trump_yet", {}),
            "tricks": _by_side(self.tricks),
            "side": (0, 2),
        }
        key = "hokm.table.teams" if self.rules.players == 4 else "hokm.table.seats"
        lines = [Sentence(key, standing)]
        if self.offered:
            stock = {"card": self.offered, "count": self.stock_size}
            lines.append(Sentence("hokm.table.offered", stock))
        if self.trick:
            lines.append(trick_line(self.trick))
        return lines


def plays_in(view: View) -> list[tuple[int, Card]]:
    """Each card of the deal's tricks, with its seat."""
    plays = [turn for turn in view.history if turn.move.kind == "play"]
    return [(seat, card) for seat, move in plays for card in move.cards]
