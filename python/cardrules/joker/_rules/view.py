"""What a seat knows of Joker, and how a round of it ended."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ... import engine
from ..._basics.lazy import provided
from ..._basics.plain import JsonObject, plain_fields
from ..._native import Card
from ...engine import Sentence, value
from .moves import Move
from .options import TableRules


class Draw(NamedTuple):
    """One draw, as a seat saw it."""

    seat: int
    """The seat that drew."""
    source: int
    """The seat that it drew from."""
    card: Card | None
    """`None` unless it paired or the viewer took part."""
    paired: bool
    """Whether it made a pair."""

    def to_dict(self) -> JsonObject:
        """The fields, ready for JSON."""
        return plain_fields(self, self._fields, {})

    @classmethod
    def __get_pydantic_core_schema__(cls, hint: object, handler: object, /) -> object:
        return provided("core_schema")(hint, handler)


def shows_card(draw: Draw, viewer: int | None) -> bool:
    return draw.paired or viewer in (draw.seat, draw.source)


@value
class RoundResult(engine.RoundResult):
    """How a round of Joker ended."""

    loser: int
    """The seat that was left with a card."""
    odd: Card | None = field(default=None, kw_only=True)
    """The card that was left out of the deck. `None` in a game with a joker."""

    def to_sentence(self) -> Sentence:
        key = "joker.result" if self.odd is None else "joker.result.left_out"
        return Sentence(key, {"seat": self.loser, "odd": self.odd})


@dataclass(frozen=True)
class View(engine.View[TableRules, Move]):
    """What one seat may know of Joker. `hand` is in the order that the next draw refers to."""

    GROWING_FIELDS = ("history", "draws")

    last_round: RoundResult | None
    """How the last finished round ended."""
    source: int | None
    """The seat that the player to move draws from."""
    discarded: tuple[Card, ...]
    """The pairs that are gone."""
    draws: tuple[Draw, ...]
    """This round's draws."""

    def cards_out_of_play(self) -> tuple[Card, ...]:
        return self.discarded

    def table_lines(self) -> list[Sentence]:
        if self.source is None:
            return []
        gone = len(self.discarded) // 2
        pairs = {"gone": gone, "all": gone + sum(self.hand_sizes) // 2, "seat": self.source}
        return [Sentence(f"joker.table.by_{self.rules.pairs}", pairs)]
