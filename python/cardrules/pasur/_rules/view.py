"""What a seat knows of Pasur, and how a round of it was scored."""

from dataclasses import KW_ONLY, dataclass

from ... import engine
from ..._basics.enums import Suit
from ..._native import Card
from ...engine import Sentence, Value, value
from .moves import Move
from .options import TableRules

_SOURCES_OF_POINTS = (
    "most_clubs",
    "ten_of_diamonds",
    "two_of_clubs",
    "aces",
    "jacks",
    "sur_points",
    "jack_sur_points",
)


@value
class Tally(Value):
    """One side's round: how many clubs it took, then its points from each source."""

    clubs: int
    """How many clubs it took."""
    most_clubs: int
    """Its points for taking the most."""
    ten_of_diamonds: int
    """Its points for that card."""
    two_of_clubs: int
    """Its points for that card."""
    aces: int
    """Its points for aces."""
    jacks: int
    """Its points for jacks."""
    sur_points: int
    """Its points for the surs that it holds."""
    _: KW_ONLY
    jack_sur_points: int = 0
    """Its points for jack surs."""

    @property
    def points(self) -> int:
        """The points from all the sources."""
        return sum(getattr(self, source) for source in _SOURCES_OF_POINTS)

    def to_sentence(self) -> Sentence:
        """What `str` and `describe` say for it."""
        parts = [
            Sentence(f"pasur.tally.{source}", {"points": points, "clubs": self.clubs})
            for source in _SOURCES_OF_POINTS
            if (points := getattr(self, source))
        ]
        return Sentence("pasur.tally" if parts else "pasur.tally.nothing", {"parts": parts})

    def __str__(self) -> str:
        return str(self.to_sentence())


@value
class RoundResult(engine.RoundResult):
    """How a round of Pasur was scored."""

    tallies: tuple[Tally, ...]
    """One for each seat. Partners share theirs."""
    _: KW_ONLY
    claimed_by: int | None = None
    """The seat whose claim ended the round and the match, if one did."""

    def to_sentence(self) -> Sentence:
        has_teams = len(self.tallies) == 4
        key = "pasur.result.team" if has_teams else "pasur.result.seat"
        sides = [
            Sentence(key, {"seat": seat, "tally": tally.to_sentence()})
            for seat, tally in enumerate(self.tallies[:2] if has_teams else self.tallies)
        ]
        return Sentence("pasur.result", {"sides": sides})


@dataclass(frozen=True)
class View(engine.View[TableRules, Move]):
    """What one seat may know of a match of Pasur."""

    last_round: RoundResult | None
    """How the last finished round was scored."""
    table: tuple[Card, ...]
    """The cards that lie face up."""
    captured: tuple[tuple[Card, ...], ...]
    """The cards that each seat itself has taken."""
    surs: tuple[int, ...]
    """Held by each seat's side."""
    last_capture: int | None
    """The seat that captured last."""
    stock_size: int
    """How many cards are still to be dealt."""
    _: KW_ONLY
    jack_surs: tuple[int, ...] = ()
    """Made by each seat's side."""

    def cards_out_of_play(self) -> tuple[Card, ...]:
        return sum(self.captured, self.table)

    def cards_to_pick(self) -> tuple[Card, ...]:
        return self.hand + self.table

    def table_lines(self) -> list[Sentence]:
        clubs = [sum(card.suit is Suit.CLUBS for card in pile) for pile in self.captured]
        standing = {"count": self.stock_size, "clubs": clubs, "surs": self.surs}
        lines = [
            Sentence("pasur.table.stock" if self.stock_size else "pasur.table.last_deal", standing),
            Sentence(
                "pasur.table.cards" if self.table else "pasur.table.empty", {"cards": self.table}
            ),
        ]
        if any(self.jack_surs):
            lines.insert(1, Sentence("pasur.table.jack_surs", {"surs": self.jack_surs}))
        return lines
