"""What happened at a table, as one seat may see it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar, Self

from .._native import Card
from .values import Move, RoundResult, Value, as_dict, value


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


@value
class Event(Value):
    """Something that happened. `str(event)` is a sentence, whose wording may change."""

    type: ClassVar[str]
    _retells_move: ClassVar[bool] = False
    """Its sentence can stand in for that of the `Moved` before it."""
    version: int
    """The game's version after the move that caused it."""

    def to_dict(self) -> dict[str, Any]:
        """`type` and the fields, ready for JSON."""
        return {"type": self.type, **as_dict(self)}

    def _seen_by(self, seat: int | None) -> Self:
        """An event with a secret gives the other seats a copy without it."""
        return self


@value
class RoundStarted(Event):
    """A deal begins. After a redeal it comes again with the same `round`."""

    type = "round_started"
    round: int
    first: int

    def __str__(self) -> str:
        return f"Round {self.round}, dealt from seat {self.first}."


@value
class CardsDealt(Event):
    type = "cards_dealt"
    seat: int
    count: int
    cards: tuple[Card, ...]
    """Empty for all but that seat."""

    def _seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())

    def __str__(self) -> str:
        return f"Seat {self.seat} got {spaced(self.cards) or f'{self.count} cards'}."


@value
class Moved(Event):
    type = "moved"
    seat: int
    move: Move

    def __str__(self) -> str:
        return f"Seat {self.seat}: {self.move}"


@value
class RoundEnded(Event):
    type = "round_ended"
    result: RoundResult
    scores: tuple[int, ...]

    def __str__(self) -> str:
        totals = zip(self.result.points, self.scores, strict=True)
        lines = [f"  Seat {at}: {won:+}, total {score}" for at, (won, score) in enumerate(totals)]
        return "\n".join([f"The round is over. {self.result}", *lines])


@value
class MatchEnded(Event):
    type = "match_ended"
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    def __str__(self) -> str:
        winners = " and ".join(f"Seat {seat}" for seat in self.winners)
        return f"The match is over. {winners or 'Nobody'} won."
