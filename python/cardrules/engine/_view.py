"""What one seat may know, and how a round was scored."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypedDict, TypeVar

from .._native import Card, plain_fields
from .._text import Sentence
from ._moves import MoveT, Turn
from ._options import RulesT
from ._values import JsonObject, Value, field_names, value


@value
class RoundResult(Value):
    """How a round was scored. `str(result)` breaks it down."""

    points: tuple[int, ...]
    """What each seat's score gained."""

    def _sentence(self) -> Sentence:
        return Sentence("result.points", {"points": self.points})

    def __str__(self) -> str:
        return str(self._sentence())


ResultT = TypeVar("ResultT", bound=RoundResult)


@value
class View(Value, Generic[RulesT, MoveT]):
    """What one seat may know, at one version. It is a snapshot, with no link to the game."""

    _GROWING_FIELDS: ClassVar[tuple[str, ...]] = ("history",)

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

    def to_dict(self, *, history: bool = True) -> JsonObject:
        """The fields, ready for JSON. `history=False` leaves out what grows with the round."""
        names = field_names(self.__class__)
        if not history:
            names = tuple([name for name in names if name not in self._GROWING_FIELDS])
        return plain_fields(self, names, {})

    def table_lines(self) -> Sequence[object]:
        """The game's own public facts for a person to read. `str` of each item is one line."""
        return ()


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
