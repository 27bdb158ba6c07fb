"""What a seat knows of DouDizhu, and how a round of it was scored."""

from dataclasses import dataclass

from .. import engine
from .._native import Card, Play
from .._text import Sentence
from ..engine import value
from ._moves import Move
from ._options import TableRules


@value
class RoundResult(engine.RoundResult):
    """How a round of DouDizhu was scored."""

    landlord: int | None = None
    """`None` if all passed ten deals in a row."""
    landlord_won: bool = False
    """Whether the landlord went out first."""
    bid: int = 0
    """The stake when the bidding ended."""
    bombs: int = 0
    """How many bombs and rockets were played."""
    spring: bool = False
    """Whether it was a spring or an anti-spring."""
    stake: int = 0
    """What each peasant won or paid."""

    def _sentence(self) -> Sentence:
        if self.landlord is None:
            return Sentence("doudizhu.result.nobody_bid", {})
        steps = [Sentence("doudizhu.factor.bid", {"bid": self.bid})]
        steps += [Sentence("doudizhu.factor.bomb", {"factor": 2})] * self.bombs
        if self.spring:
            spring = "spring" if self.landlord_won else "anti_spring"
            factor = self.stake // (self.bid * 2**self.bombs)
            steps.append(Sentence(f"doudizhu.factor.{spring}", {"factor": factor}))
        winner = "landlord" if self.landlord_won else "peasants"
        return Sentence(f"doudizhu.result.{winner}", {"stake": self.stake, "steps": steps})


@dataclass(frozen=True)
class View(engine.View[TableRules, Move]):
    """What one seat may know of a match of DouDizhu."""

    last_round: RoundResult | None
    """How the last finished round was scored."""
    landlord: int | None
    """`None` during the bidding."""
    bidder: int | None
    """The seat that bid, called or robbed last."""
    stake: int
    """The bid so far, doubled by each rob and bomb."""
    bombs: int
    """How many bombs and rockets have been played."""
    kitty: tuple[Card, ...]
    """Empty during the bidding."""
    to_beat: Play | None
    """The play on the table. `None` on a lead."""
    table: tuple[Card, ...]
    """The very cards of `to_beat`."""
    played_by: int | None
    """The seat that played `to_beat`."""
    played: tuple[tuple[Card, ...], ...]
    """Every card that each seat has played."""

    def table_lines(self) -> list[Sentence]:
        if self.bidder is None:
            return [Sentence("doudizhu.table.no_bid", {})]
        if self.landlord is None:
            return [Sentence("doudizhu.table.bid", {"stake": self.stake, "seat": self.bidder})]
        roles = {"seat": self.landlord, "stake": self.stake, "kitty": self.kitty}
        if self.to_beat is None:
            trick = Sentence("doudizhu.table.lead", {})
        else:
            play = {"seat": self.played_by, "cards": self.table, "kind": self.to_beat.pattern.kind}
            trick = Sentence("doudizhu.table.to_beat", play)
        return [Sentence("doudizhu.table.landlord", roles), trick]
