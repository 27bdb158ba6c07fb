"""DouDizhu's options, moves, events, result and view."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, field
from typing import Any

from .._basics.arguments import choice, flag
from .._game import values
from .._game.events import Event, spaced
from .._game.values import between, one_of, option, or_none, value
from .._native import Card, Play, Rules, normalize, parse_cards


def _kicker_rules(given: Any, name: str) -> Rules:
    if not isinstance(given, Mapping):
        return Rules.preset(given)
    fields = Rules().to_dict()
    for key in given:
        choice(key, "field of rules", fields)
        fields[key] = given[key] if key == "max_repeat" else flag(given[key], key)
    return Rules(**fields)


@value
class TableRules(values.TableRules):
    players: int = option(3, between(3, 3))
    max_rounds: int = option(1, between(1))
    rules: Rules = option(Rules(), _kicker_rules)
    bidding: str = option("points", one_of("points", "rob"))
    landlord: int | None = option(None, or_none(between(0, 2)))
    spring: int = option(2, between(1, 1000))


@value
class Move(values.Move):
    """`kind` is "bid", "call", "rob", "pass" or "play". Suits do not count in equality."""

    _: KW_ONLY
    cards: tuple[Any, ...] = field(default=(), compare=False)
    """Ranks, or the very cards if the player named their suits."""
    play: Play | None = None
    bid: int | None = None

    def __post_init__(self) -> None:
        if self.kind != "play":
            return
        if type(self.play) is not Play:
            raise TypeError("a play's move needs play=, a Play; or give the game its text")
        cards = self.play.ranks
        if self.cards and self.cards != cards:
            cards = parse_cards(self.cards)  # type: ignore[assignment]
            if normalize(cards) != normalize(self.play):
                raise ValueError(f"those are not the cards of {self.play}")
        object.__setattr__(self, "cards", cards)

    def __str__(self) -> str:
        if self.play is None:
            return self.kind if self.bid is None else f"bid {self.bid}"
        if not self.cards or type(self.cards[0]) is not Card:
            return str(self.play)
        return spaced(self.cards) + "".join(str(self.play).partition(" as ")[1:])


@value
class CardsPlayed(Event):
    """The very cards of a play, with their suits."""

    type = "cards_played"
    _retells_move = True
    seat: int
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"Seat {self.seat} played {spaced(self.cards)}."


@value
class LandlordChosen(Event):
    type = "landlord_chosen"
    seat: int
    stake: int
    kitty: tuple[Card, ...]

    def __str__(self) -> str:
        return f"Seat {self.seat} became landlord at stake {self.stake} with {spaced(self.kitty)}."


@value
class RoundResult(values.RoundResult):
    """With no landlord, all passed ten deals in a row."""

    landlord: int | None = None
    landlord_won: bool = False
    bid: int = 0
    """The stake when the bidding ended."""
    bombs: int = 0
    spring: bool = False
    """A spring or an anti-spring."""
    stake: int = 0
    """What each peasant won or paid."""

    def __str__(self) -> str:
        if self.landlord is None:
            return "Nobody bid in ten deals."
        steps = [f"bid {self.bid}", *["x2 for a bomb"] * self.bombs]
        if self.spring:
            spring = "a spring" if self.landlord_won else "an anti-spring"
            steps.append(f"x{self.stake // self.bid >> self.bombs} for {spring}")
        winner = "landlord" if self.landlord_won else "peasants"
        return f"The {winner} won. Stake {self.stake}: {', '.join(steps)}."


@value
class View(values.View[TableRules, Move]):
    landlord: int | None
    """`None` during the bidding."""
    bidder: int | None
    """The seat that bid, called or robbed last."""
    stake: int
    """The bid so far, doubled by each rob and bomb."""
    bombs: int
    kitty: tuple[Card, ...]
    """Empty during the bidding."""
    to_beat: Play | None
    table: tuple[Card, ...]
    """The very cards of `to_beat`."""
    played_by: int | None
    played: tuple[tuple[Card, ...], ...]
    """Every card that each seat has played."""

    def _table(self) -> list[str]:
        if self.landlord is None:
            return [f"Stake {self.stake}, by Seat {self.bidder}." if self.stake else "No bid yet."]
        stakes = f"Landlord: Seat {self.landlord}. Stake {self.stake}. Kitty: {spaced(self.kitty)}"
        if self.to_beat is None:
            return [stakes, "A free lead."]
        kind = self.to_beat.pattern.kind
        return [stakes, f"To beat, from Seat {self.played_by}: {spaced(self.table)} ({kind})"]
