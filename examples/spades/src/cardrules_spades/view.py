"""What a seat knows, and how a round was scored."""

from cardrules import engine
from cardrules.engine import Sentence, value
from cardrules.engine.tricks import Trick

from .moves import Move
from .options import TableRules


def _standings(tricks: tuple[int, ...], bids: tuple[int | None, ...]) -> list[Sentence]:
    return [
        Sentence(
            "spades.standing.no_bid" if bid is None else "spades.standing",
            {"seat": seat, "tricks": tricks[seat], "bid": bid},
        )
        for seat, bid in enumerate(bids)
    ]


@value
class RoundResult(engine.RoundResult):
    """How a round of Spades was scored."""

    bids: tuple[int, ...]
    """By seat."""
    tricks: tuple[int, ...]
    """By seat."""
    bags: tuple[int, ...]
    """By side: the bags carried into the next round."""

    def to_sentence(self) -> Sentence:
        return Sentence("spades.result", {"standings": _standings(self.tricks, self.bids)})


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

    def table_lines(self) -> list[Sentence]:
        lines = [
            Sentence("spades.table.tricks", {"standings": _standings(self.tricks, self.bids)}),
            Sentence("spades.table.bags", {"even": self.bags[0], "odd": self.bags[1]}),
        ]
        if self.trick:
            cards = [
                Sentence("spades.played", {"seat": seat, "card": card}) for seat, card in self.trick
            ]
            lines.append(Sentence("spades.table.trick", {"cards": cards}))
        return lines
