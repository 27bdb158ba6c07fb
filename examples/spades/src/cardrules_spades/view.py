"""What a seat knows, and how a round was scored."""

from cardrules import engine
from cardrules.engine import value

from .moves import Move
from .options import TableRules
from .tricks import Trick


def _tricks_of_bids(tricks: tuple[int, ...], bids: tuple[int | None, ...]) -> str:
    return "  ".join(
        f"Seat {seat}: {tricks[seat]}/{'-' if bid is None else bid}"
        for seat, bid in enumerate(bids)
    )


@value
class RoundResult(engine.RoundResult):
    """How a round of Spades was scored."""

    bids: tuple[int, ...]
    """By seat."""
    tricks: tuple[int, ...]
    """By seat."""
    bags: tuple[int, ...]
    """By side: the bags carried into the next round."""

    def __str__(self) -> str:
        return f"Tricks taken and bid: {_tricks_of_bids(self.tricks, self.bids)}."


@value
class View(engine.View[TableRules, Move]):
    """What one seat may know of a match of Spades."""

    last_round: RoundResult | None
    """How the last finished round was scored."""
    bids: tuple[int | None, ...]
    """By seat. `None` until that seat has bid."""
    tricks: tuple[int, ...]
    """Taken by each seat."""
    bags: tuple[int, ...]
    """By side, as of the last finished round."""
    trick: Trick
    """The trick in play, lead first."""
    spades_broken: bool
    """Whether a spade has been played."""

    def table_lines(self) -> list[str]:
        lines = [
            f"Tricks {_tricks_of_bids(self.tricks, self.bids)}",
            f"Bags   Seats 0 and 2: {self.bags[0]}  Seats 1 and 3: {self.bags[1]}",
        ]
        if self.trick:
            lines.append("Trick  " + "  ".join(f"Seat {seat}: {card}" for seat, card in self.trick))
        return lines
