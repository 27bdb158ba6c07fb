"""What one seat may know, and how a round was scored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Generic, NotRequired, TypeAlias, TypedDict, TypeVar

from ..._basics.plain import plain_fields
from ..._native import Card
from ..._text import Sentence
from .moves import MoveT, Turn
from .options import RulesT
from .values import FIELD_NAMES, JsonObject, Value, value


@value
class RoundResult(Value):
    """How a round was scored. `str(result)` breaks it down."""

    points: tuple[int, ...]
    """What each seat's score gained."""
    hands: tuple[tuple[Card, ...], ...] = field(default=(), kw_only=True)
    """With the option `reveal_hands`, the cards that each seat still held. Else empty."""

    def to_sentence(self) -> Sentence:
        """What `str` and `describe` say for it."""
        return Sentence("result.points", {"points": self.points})

    def __str__(self) -> str:
        return str(self.to_sentence())


ResultT = TypeVar("ResultT", bound=RoundResult)


class WithoutHistory(dict[str, Any]):
    """What `to_dict(history=False)` gives. Pydantic can tell it from a dict that a client sent."""

    __slots__ = ()


@dataclass(frozen=True)
class View(Value, Generic[RulesT, MoveT]):
    """What one seat may know, at one version. It is a snapshot, with no link to the game."""

    GROWING_FIELDS: ClassVar[tuple[str, ...]] = ("history",)
    """The fields that `to_dict(history=False)` leaves out."""

    game: str
    """The game's name."""
    seat: int | None
    """Whose view this is. `None` is a spectator."""
    phase: str
    """One of the game's phases, or "over"."""
    version: int
    """The game's version when the view was taken."""
    to_move: int | None
    """The seat to move, or `None` when the match is over."""
    hand: tuple[Card, ...]
    """This seat's cards."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    legal_moves: tuple[MoveT, ...]
    """Empty unless this seat is to move."""
    scores: tuple[int, ...]
    """One for each seat. Partners share theirs."""
    winners: tuple[int, ...]
    """The winning seats. Empty until the match is over."""
    round: int
    """The round's number, from 1."""
    first: int
    """The seat that this deal started from."""
    last_round: RoundResult | None
    """How the last finished round was scored."""
    rules: RulesT
    """The options that the match is played under."""
    history: tuple[Turn[MoveT], ...]
    """This deal's moves, as this seat saw them."""
    resigned: int | None = field(default=None, kw_only=True)
    """The seat that ended the match by resigning."""

    def to_dict(self, *, history: bool = True) -> JsonObject:
        """The fields, ready for JSON. `history=False` leaves out what grows with the round."""
        view_type: type = self.__class__
        if history:
            return plain_fields(self, FIELD_NAMES[view_type], {})
        return plain_fields(self, _steady_fields(view_type), WithoutHistory())

    def cards_out_of_play(self) -> tuple[Card, ...]:
        """The cards that this seat knows to be out of every hand and the stock."""
        return tuple(card for turn in self.history for card in turn.move.cards)

    def table_lines(self) -> Sequence[object]:
        """The game's own public facts for a person to read. `str` of each item is one line."""
        return ()

    def wording_occasion(self) -> str:
        """What `Move.to_sentence` is told for the moves of the seat to move."""
        return ""

    def turn_line(self) -> Sentence:
        """What `describe` says of who is to move, and to do what."""
        key = "view.your_turn" if self.to_move == self.seat else "view.turn"
        return Sentence(key, {"seat": self.to_move, "phase": self.wording_occasion() or self.phase})


@cache
def _steady_fields(view_type: type[View[Any, Any]]) -> tuple[str, ...]:
    return tuple(name for name in FIELD_NAMES[view_type] if name not in view_type.GROWING_FIELDS)


AnyView: TypeAlias = View[Any, Any]
ViewT = TypeVar("ViewT", bound=AnyView)


class CommonFields(TypedDict, Generic[RulesT, MoveT, ResultT]):
    """The fields that the engine fills in for every view: `View(**common, trump=...)`."""

    game: str
    """The game's name."""
    seat: int | None
    """Whose view this is. `None` is a spectator."""
    phase: str
    """One of the game's phases, or "over"."""
    version: int
    """The game's version when the view was taken."""
    to_move: int | None
    """The seat to move, or `None` when the match is over."""
    hand: tuple[Card, ...]
    """This seat's cards."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    legal_moves: tuple[MoveT, ...]
    """Empty unless this seat is to move."""
    scores: tuple[int, ...]
    """One for each seat. Partners share theirs."""
    winners: tuple[int, ...]
    """The winning seats. Empty until the match is over."""
    round: int
    """The round's number, from 1."""
    first: int
    """The seat that this deal started from."""
    last_round: ResultT | None
    """How the last finished round was scored."""
    rules: RulesT
    """The options that the match is played under."""
    history: tuple[Turn[MoveT], ...]
    """This deal's moves, as this seat saw them."""
    resigned: NotRequired[int | None]
    """The seat that ended the match by resigning."""
