"""What a seat knows of Guandan."""

from dataclasses import dataclass

from ... import engine
from ..._basics.enums import Rank
from ..._native import Card, guandan_pick
from ...engine import Picked, Pile, Sentence
from .moves import PASS, Move
from .options import TableRules
from .play import Play
from .result import RoundResult
from .tribute import Gift


@dataclass(frozen=True)
class View(engine.View[TableRules, Move]):
    """What one seat may know of a match of Guandan."""

    last_round: RoundResult | None
    """How the last finished round was scored."""
    level: Rank
    """The level of this round. Its hearts are wild."""
    levels: tuple[Rank, ...]
    """By seat: the level that its side has reached."""
    to_beat: Play | None
    """The play on the table. `None` on a lead."""
    played_by: int | None
    """The seat that played `to_beat`."""
    played: tuple[tuple[Card, ...], ...]
    """Every card that each seat has played."""
    out: tuple[int, ...]
    """The seats that are out, in order."""
    givers: tuple[int, ...]
    """The seats that owed tribute in this round."""
    resisted: bool
    """Whether they held both big jokers, and so gave nothing."""
    gifts: tuple[Gift, ...]
    """The cards that have changed hands: the tribute, and then those given back."""
    ace_failures: tuple[int, ...]
    """By seat: how often its side had failed at its own ace before this round."""

    def cards_out_of_play(self) -> Pile:
        return sum(self.played, ())

    def answer_picking(self, chosen: Pile, others: Pile) -> Picked[Move]:
        if self.phase != "play" or self.seat != self.to_move:
            return super().answer_picking(chosen, others)
        plays, addable = guandan_pick(self.hand, chosen, self.to_beat, level=self.level)
        moves = [Move("play", cards=chosen, play=play) for play in plays]
        if self.to_beat and not chosen:
            moves = [PASS]
        return Picked(tuple(moves), tuple(card for card in others if card in addable))

    def wording_occasion(self) -> str:
        return "" if self.to_move is None else self.phase

    def table_lines(self) -> list[Sentence]:
        levels = {
            "level": self.level,
            "side": (0, 2),
            "own": self.levels[0],
            "other": self.levels[1],
        }
        lines = [Sentence("guandan.table.level", levels)]
        if self.out:
            lines.append(Sentence("guandan.table.out", {"seats": self.out}))
        if play := self.to_beat:
            details = {
                "seat": self.played_by,
                "play": play.to_sentence(),
                "kind": play.pattern.kind,
            }
            key = "guandan.table.to_beat.said" if play.reading else "guandan.table.to_beat"
            lines.append(Sentence(key, details))
        elif self.phase == "play":
            lines.append(Sentence("doudizhu.table.lead", {}))
        return lines
