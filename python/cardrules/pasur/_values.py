"""Pasur's options, moves, events, result and view."""

from dataclasses import KW_ONLY

from .._basics.arguments import flag
from .._game import values
from .._game.events import Event, spaced
from .._game.values import Value, between, option, or_none, value
from .._native import Card


@value
class TableRules(values.TableRules):
    players: int = option(2, between(2, 4))
    target: int = option(62, between(1))
    sur_points: int = option(5, between(0, 100))
    sur_limit: int | None = option(50, or_none(between(0)))
    cancel_surs: bool = option(True, flag)


@value
class Move(values.Move):
    """`kind` is "capture", or "lay" for a card that stays on the table."""

    _: KW_ONLY
    cards: tuple[Card, ...] = ()
    """The one card played."""
    captured: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return spaced([*self.cards, "x", *self.captured] if self.captured else self.cards)


@value
class TableDealt(Event):
    type = "table_dealt"
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"The table: {spaced(self.cards)}."


@value
class SurMade(Event):
    type = "sur_made"
    seat: int
    cancels: bool
    """It removed one of the other side's surs instead of counting."""

    def __str__(self) -> str:
        return f"Seat {self.seat} made a sur{', which cancels one' * self.cancels}!"


@value
class LeftoversTaken(Event):
    type = "leftovers_taken"
    seat: int
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"Seat {self.seat} captured last, and took {spaced(self.cards)}."


@value
class Tally(Value):
    """One side's round: how many clubs it took, then its points from each source."""

    clubs: int
    most_clubs: int
    ten_of_diamonds: int
    two_of_clubs: int
    aces: int
    jacks: int
    sur_points: int

    @property
    def points(self) -> int:
        cards = self.ten_of_diamonds + self.two_of_clubs + self.aces + self.jacks
        return self.most_clubs + cards + self.sur_points

    def __str__(self) -> str:
        parts = {f"{self.clubs} clubs": self.most_clubs, "Td": self.ten_of_diamonds}
        parts |= {
            "2c": self.two_of_clubs,
            "aces": self.aces,
            "jacks": self.jacks,
            "surs": self.sur_points,
        }
        return (
            ", ".join(f"{name} +{points}" for name, points in parts.items() if points) or "nothing"
        )


@value
class RoundResult(values.RoundResult):
    tallies: tuple[Tally, ...]
    """One for each seat. Partners share theirs."""

    def __str__(self) -> str:
        sides, who = (2, " and partner") if len(self.tallies) == 4 else (3, "")
        lines = [f"  Seat {seat}{who}: {it}" for seat, it in enumerate(self.tallies[:sides])]
        return "\n".join(["Points:", *lines, "Scores:"])


@value
class View(values.View[TableRules, Move]):
    table: tuple[Card, ...]
    captured: tuple[tuple[Card, ...], ...]
    """The cards that each seat itself has taken."""
    surs: tuple[int, ...]
    """Held by each seat's side."""
    last_capture: int | None
    """The seat that captured last."""
    stock_size: int

    def _table(self) -> list[str]:
        clubs = "-".join(str(sum(card.suit == "c" for card in pile)) for pile in self.captured)
        stock = f"{self.stock_size} cards to deal" if self.stock_size else "The last deal"
        surs = "-".join(map(str, self.surs))
        return [f"{stock}. Clubs {clubs}. Surs {surs}.", f"Table: {spaced(self.table) or 'empty'}"]
