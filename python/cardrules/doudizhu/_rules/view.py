"""What a seat knows of DouDizhu."""

from dataclasses import KW_ONLY, dataclass

from ... import engine
from ..._basics.enums import Rank
from ..._native import Card, DoudizhuChoice, Play
from ...engine import Picked, Pile, Sentence
from .factors import NO_FACTORS, Factors
from .moves import PASS, Move
from .options import TableRules
from .order import sort_key
from .result import RoundResult


@dataclass(frozen=True)
class View(engine.View[TableRules, Move]):
    """What one seat may know of a match of DouDizhu."""

    SUITS_MATTER = False

    last_round: RoundResult | None
    """How the last finished round was scored."""
    landlord: int | None
    """`None` during the bidding."""
    bidder: int | None
    """The seat that bid, called or robbed last."""
    stake: int
    """The bid so far, times `base` and every factor but the seats' own doubles. It has no cap."""
    bombs: int
    """How many bombs and rockets have been played."""
    kitty: tuple[Card, ...]
    """Empty until the landlord has taken it."""
    to_beat: Play | None
    """The play on the table. `None` on a lead."""
    table: tuple[Card, ...]
    """The very cards of `to_beat`."""
    played_by: int | None
    """The seat that played `to_beat`."""
    played: tuple[tuple[Card, ...], ...]
    """Every card that each seat has played."""
    _: KW_ONLY
    wild: tuple[Rank, ...] = ()
    """The wild ranks that have been shown, in that order."""
    shown: tuple[tuple[Card, ...], ...] = ()
    """By seat: the cards that it holds if its hand is open, and else none."""
    spared: int = 0
    """With two players, the peasant wins on holding this many cards or fewer."""
    doubling: tuple[str | None, ...] = ()
    """By seat: "double", "super", "redouble", "pass", "hidden", or `None` if it has not spoken."""
    stakes: tuple[int, ...] = ()
    """What each seat stands to win or pay, with doubles, cap and purses. 0 with no landlord."""
    factors: Factors = NO_FACTORS
    """Every factor of the stake so far."""

    def cards_out_of_play(self) -> tuple[Card, ...]:
        return sum(self.played, ())

    def answer_picking(self, chosen: Pile, others: Pile) -> Picked[Move]:
        if self.phase != "play" or self.seat != self.to_move:
            return super().answer_picking(chosen, others)
        choice = DoudizhuChoice(self.hand, self.to_beat, self.rules.rules, self.wild)
        if chosen:
            moves = [Move("play", cards=chosen, play=play) for play in choice.plays_of(chosen)]
        else:
            moves = [] if self.to_beat is None else [PASS]
        return Picked(tuple(moves), choice.addable(chosen, others))

    def wording_occasion(self) -> str:
        """The phase, or "rob" once someone has called. A pass has another word in each."""
        is_robbing = self.phase == "bid" and any(move.kind == "call" for _, move in self.history)
        return "" if self.to_move is None else "rob" if is_robbing else self.phase

    def turn_line(self) -> Sentence:
        line = super().turn_line()
        if line.details["phase"] == "bid" and self.rules.bidding == "rob":
            return Sentence(line.key, {**line.details, "phase": "call"})
        if self.phase not in ("show", "double"):
            return line
        key = "view.your_choice" if self.to_move == self.seat else "view.choice"
        return Sentence(key, {"seat": self.to_move, "phase": self.phase})

    def table_lines(self) -> list[Sentence]:
        ended_before_a_bid = self.to_move is None and self.landlord is None and self.bidder is None
        lines = [] if ended_before_a_bid else [self._roles()]
        if self.landlord is not None and any(
            stake != self.stake for seat, stake in enumerate(self.stakes) if seat != self.landlord
        ):
            stakes = [
                Sentence("doudizhu.table.seat_stake", {"seat": seat, "stake": stake})
                for seat, stake in enumerate(self.stakes)
            ]
            lines.append(Sentence("doudizhu.table.stakes", {"stakes": stakes}))
        if self.wild:
            lines.append(Sentence("doudizhu.table.wild", {"ranks": self.wild}))
        if self.spared:
            lines.append(Sentence("doudizhu.table.spared", {"count": self.spared}))
        for seat, cards in enumerate(self.shown):
            if cards and seat != self.seat:
                lines.append(Sentence("doudizhu.table.shown", {"seat": seat, "cards": cards}))
        if self.landlord is not None and self.phase == "play":
            lines += self._trick()
        return lines

    def _roles(self) -> Sentence:
        if self.landlord is not None:
            key = "doudizhu.table.landlord" if self.kitty else "doudizhu.table.landlord.no_kitty"
            return Sentence(key, {"seat": self.landlord, "stake": self.stake, "kitty": self.kitty})
        if self.bidder is not None:
            key = "doudizhu.table.called" if self.rules.bidding == "rob" else "doudizhu.table.bid"
            return Sentence(key, {"stake": self.stake, "seat": self.bidder})
        key = "doudizhu.table.not_dealt" if self.phase == "show" else "doudizhu.table.no_bid"
        return Sentence(key, {})

    def _trick(self) -> list[Sentence]:
        play = self.to_beat
        if play is None:
            return [Sentence("doudizhu.table.lead", {})]
        # The sorts of bomb differ only where some cards are wild.
        kind = Sentence(f"bomb.{play.bomb}", {}) if play.bomb and self.wild else play.pattern.kind
        details = {"seat": self.played_by, "cards": self.table, "kind": kind}
        lines = [Sentence("doudizhu.table.to_beat", details)]
        if play.stands_for != play.ranks:
            meant = sorted(play.stands_for, key=sort_key)
            lines.append(Sentence("doudizhu.table.stands_for", {"meant": meant}))
        return lines
