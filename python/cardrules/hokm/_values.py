"""Hokm's options, moves, events, result and view."""

from dataclasses import KW_ONLY, replace
from typing import Self

from .._basics.arguments import flag
from .._basics.enums import Suit
from .._game import values
from .._game.events import Event, spaced
from .._game.values import between, option, value
from .._native import Card

Trick = tuple[tuple[int, Card], ...]
TRUMPS = (*Suit, "saras", "naras", "taknaras")


@value
class TableRules(values.TableRules):
    players: int = option(4, between(2, 4))
    target: int = option(7, between(1))
    no_trump: bool = option(False, flag)


@value
class Move(values.Move):
    """`kind` is "trump", "discard", "keep", "skip" or "play"."""

    _: KW_ONLY
    cards: tuple[Card, ...] = ()
    """The card played, or the cards discarded; another seat's discards are not shown."""
    trump: Suit | str | None = None

    def __str__(self) -> str:
        if self.kind == "play":
            return spaced(self.cards)
        return spaced([self.kind, *([self.trump] if self.trump else self.cards)])


@value
class CardOffered(Event):
    """With two players: a seat sees the top of the stock, and must keep or skip it."""

    type = "card_offered"
    seat: int
    card: Card | None

    def _seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)

    def __str__(self) -> str:
        return f"Seat {self.seat} turned up {self.card or 'a card'}."


@value
class StockDrawn(Event):
    """With two players: a seat took one card from the stock and discarded another."""

    type = "stock_drawn"
    seat: int
    taken: Card | None
    discarded: Card | None

    def _seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, taken=None, discarded=None)

    def __str__(self) -> str:
        cards = f"{self.taken} and discarded {self.discarded}" if self.taken else "a card"
        return f"Seat {self.seat} took {cards}."


@value
class TrickWon(Event):
    type = "trick_won"
    seat: int
    trick: Trick

    def __str__(self) -> str:
        return f"Seat {self.seat} won the trick."


@value
class RoundResult(values.RoundResult):
    hakem: int
    trump: Suit | str
    tricks: tuple[int, ...]
    """Taken by each seat itself."""
    kot: bool
    """One side took the first seven tricks."""

    def __str__(self) -> str:
        tricks = "-".join(map(str, by_side(self.tricks)))
        side = "for" if self.points[self.hakem] else "against"
        return f"Tricks {tricks}: {'a kot' if self.kot else 'a win'} {side} the Hakem."


def by_side(tricks: tuple[int, ...] | list[int]) -> list[int]:
    return [tricks[0] + tricks[2], tricks[1] + tricks[3]] if len(tricks) == 4 else list(tricks)


@value
class View(values.View[TableRules, Move]):
    hakem: int
    trump: Suit | str | None
    trick: Trick
    last_trick: Trick
    tricks: tuple[int, ...]
    """Taken by each seat itself."""
    stock_size: int
    offered: Card | None
    """The top of the stock, for the seat that must keep or skip it."""
    discards: tuple[Card, ...]
    """This seat's own."""

    def _table(self) -> list[str]:
        trump = self.trump.name.lower() if isinstance(self.trump, Suit) else self.trump
        sides = "-".join(map(str, by_side(self.tricks)))
        teams = " (seats 0 and 2 first)" * (self.rules.players == 4)
        lines = [f"Hakem: Seat {self.hakem}. Trump: {trump or 'not named'}. Tricks {sides}{teams}."]
        if self.offered:
            lines.append(f"Top of the stock: {self.offered} ({self.stock_size} cards)")
        if self.trick:
            lines.append(
                "Trick: " + ", ".join(f"{card} (Seat {seat})" for seat, card in self.trick)
            )
        return lines
