"""What one seat may know, and how a round was scored."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, ClassVar, Generic, NotRequired, SupportsIndex, TypeAlias, TypedDict, TypeVar

from ..._basics.plain import plain, plain_fields
from ..._native import Card, read_max_moves
from ..._text import Sentence
from .listing import MAX_MOVES, LaterMoves, unless_too_many
from .moves import MoveT, Turn
from .options import RulesT
from .picking import Picked, pick_among
from .values import FIELD_NAMES, JsonObject, Value, value


@value
class RoundResult(Value):
    """How a round was scored. `str(result)` breaks it down."""

    SUITS_MATTER: ClassVar[bool] = True
    """If not, `describe` gives the cards that were left by their ranks."""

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
    SUITS_MATTER: ClassVar[bool] = True
    """If not, `describe` gives a hand by its ranks."""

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

    def to_dict(self, *, history: bool = True, max_moves: int | None = MAX_MOVES) -> JsonObject:
        """The fields, ready for JSON. `history=False` leaves out what grows with the round.

        More legal moves than `max_moves` are written as `None`. With `None` they are always listed.
        """
        view_type: type = self.__class__
        before, after = _fields_around_moves(view_type, bool(history))
        written = plain_fields(self, before, {} if history else WithoutHistory())
        written["legal_moves"] = plain(self._moves_up_to(read_max_moves(max_moves)))
        return plain_fields(self, after, written)

    def _moves_up_to(self, most: int | None) -> tuple[MoveT, ...] | None:
        later = later_moves_of(self)
        return later.up_to(most) if later else unless_too_many(self.legal_moves, most)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[object, ...]:
        """A pickle or a copy has the moves listed."""
        whole = replace(self) if later_moves_of(self) else self
        return object.__reduce_ex__(whole, protocol)

    def cards_to_pick(self) -> tuple[Card, ...]:
        """The cards that this seat may choose among in `select`."""
        return self.hand

    def answer_picking(self, chosen: tuple[Card, ...], others: tuple[Card, ...]) -> Picked[MoveT]:
        """What `select` answers for some of those and the rest. By default it tries every move."""
        return pick_among(self.legal_moves, chosen, others)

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
        phase, is_mine = self.wording_occasion() or self.phase, self.to_move == self.seat
        if phase == "play":
            key = "view.your_turn.play" if is_mine else "view.turn.play"
        else:
            key = "view.your_turn" if is_mine else "view.turn"
        return Sentence(key, {"seat": self.to_move, "phase": phase})


@cache
def _fields_around_moves(
    view_type: type[View[Any, Any]], history: bool
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    left_out = () if history else view_type.GROWING_FIELDS
    names = tuple(name for name in FIELD_NAMES[view_type] if name not in left_out)
    place = names.index("legal_moves")
    return names[:place], names[place + 1 :]


_LATER = "_later_moves"


class _ListedOnDemand:
    """Answers for the field `legal_moves` of a view that `put_off_moves` has taken it from."""

    def __get__(self, view: View[Any, MoveT] | None, owner: type) -> tuple[MoveT, ...]:
        later = None if view is None else later_moves_of(view)
        if later is None:
            # To `dataclass`, this says that the field has no default.
            raise AttributeError("legal_moves")
        moves = vars(view)["legal_moves"] = later.all()
        return moves


setattr(View, "legal_moves", _ListedOnDemand())  # noqa: B010 (type checkers are to see the field)


def put_off_moves(view: View[Any, MoveT], later: LaterMoves[MoveT]) -> None:
    """For a view that is still being made."""
    if vars(view).pop("legal_moves", None) is None:
        # Its class keeps that field in a slot, which cannot wait.
        object.__setattr__(view, "legal_moves", later.all())
    else:
        vars(view)[_LATER] = later


def later_moves_of(view: View[Any, MoveT]) -> LaterMoves[MoveT] | None:
    return getattr(view, _LATER, None)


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
