"""Joker's options, moves, events, result and view."""

from dataclasses import KW_ONLY, replace
from typing import Any, NamedTuple, Self

from .._game import values
from .._game.events import Event, spaced
from .._game.values import between, one_of, option, or_none, value
from .._native import Card, NoOpeningPairs, plain


@value
class TableRules(values.TableRules):
    players: int = option(4, between(2, 8))
    max_rounds: int = option(1, between(1))
    pairs: str = option("color", one_of("color", "rank"))
    opening: str | None = option(None, or_none(one_of("no_pairs", "discard")))

    def __post_init__(self) -> None:
        if self.opening is None:
            # With no hand to spare, a deal without pairs would show who holds the joker.
            roomy = self.players > (4 if self.pairs == "rank" else 2)
            object.__setattr__(self, "opening", "no_pairs" if roomy else "discard")
        elif self.opening == "no_pairs":
            NoOpeningPairs(self.players, pairs=self.pairs, seed=0)


@value
class Move(values.Move):
    """`kind` is "draw". `position` counts from 0 in the hand drawn from."""

    _: KW_ONLY
    position: int = 0

    def __str__(self) -> str:
        return f"draw {self.position}"


class Draw(NamedTuple):
    """One draw as a seat saw it: `card` is `None` unless it took part or the card paired."""

    seat: int
    source: int
    card: Card | None
    paired: bool

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(part) for name, part in self._asdict().items()}


def knows_card(seat: int | None, drawer: int, source: int, paired: bool) -> bool:
    return paired or seat in (drawer, source)


@value
class CardDrawn(Event):
    type = "card_drawn"
    _retells_move = True
    seat: int
    source: int
    card: Card | None
    paired: bool

    def _seen_by(self, seat: int | None) -> Self:
        known = knows_card(seat, self.seat, self.source, self.paired)
        return self if known else replace(self, card=None)

    def __str__(self) -> str:
        return f"Seat {self.seat} drew {self.card or 'a card'} from Seat {self.source}."


@value
class PairDiscarded(Event):
    type = "pair_discarded"
    seat: int
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"Seat {self.seat} discarded the pair {spaced(self.cards)}."


@value
class WentOut(Event):
    type = "went_out"
    seat: int

    def __str__(self) -> str:
        return f"Seat {self.seat} went out."


@value
class RoundResult(values.RoundResult):
    loser: int

    def __str__(self) -> str:
        return f"Seat {self.loser} ended with the joker."


@value
class View(values.View[TableRules, Move]):
    """`hand` is in the order that the next drawer's position refers to."""

    source: int | None
    """The seat that the player to move draws from."""
    discarded: tuple[Card, ...]
    draws: tuple[Draw, ...]

    def _table(self) -> list[str]:
        gone = f"{len(self.discarded) // 2} of 26 pairs by {self.rules.pairs} are gone"
        return [f"{gone}. The draw is from Seat {self.source}."]
