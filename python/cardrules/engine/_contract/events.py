"""What happened at a table, as one seat may see it: the events that every game has."""

from dataclasses import field, replace
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, Self, TypeAlias

from ..._basics.plain import plain_fields
from ..._native import Card
from ..._text import Sentence
from .moves import Move
from .values import FIELD_NAMES, JsonObject, Value, value
from .view import RoundResult

if TYPE_CHECKING:
    # The defaults let a program write plain `Moved`. Python itself has them only from 3.13.
    from typing_extensions import TypeVar

    Move_co = TypeVar("Move_co", bound=Move, default=Move, covariant=True)
    Result_co = TypeVar("Result_co", bound=RoundResult, default=RoundResult, covariant=True)
else:
    from typing import TypeVar

    Move_co = TypeVar("Move_co", bound=Move)
    Result_co = TypeVar("Result_co", bound=RoundResult)


@value
class Event(Value):
    """Something that happened. `str(event)` is a sentence, whose wording may change."""

    type: ClassVar[str]
    """The event's name in JSON. A type checker narrows on it."""
    retells_move: ClassVar[bool] = False
    """Its sentence can stand in for that of the `Moved` before it."""

    version: int
    """The game's version after the move that caused it."""

    def to_dict(self) -> JsonObject:
        """`type` and the fields, ready for JSON."""
        return plain_fields(self, FIELD_NAMES[self.__class__], {"type": self.type})

    def seen_by(self, seat: int | None) -> Self:
        """The event as `seat` may see it. One with a secret gives the others a copy without it."""
        return self

    def to_sentence(self) -> Sentence:
        """What `str` and `describe` say for it: by default `sentence_key`, with its fields."""
        details = {name: getattr(self, name) for name in FIELD_NAMES[self.__class__]}
        return Sentence(self.sentence_key(), details)

    def sentence_key(self) -> str:
        """Its key in the catalogues. By default it is "event." and its `type`."""
        return f"event.{self.type}"

    def __str__(self) -> str:
        return str(self.to_sentence())


@value
class RoundStarted(Event):
    """A deal begins. After a redeal it comes again with the same `round`."""

    type: ClassVar[Literal["round_started"]] = "round_started"
    round: int
    """The round's number, from 1."""
    first: int
    """The seat that the deal starts from."""


@value
class CardsDealt(Event):
    """A seat was given cards."""

    type: ClassVar[Literal["cards_dealt"]] = "cards_dealt"
    seat: int
    """The seat that got them."""
    count: int
    """How many it got."""
    cards: tuple[Card, ...]
    """Empty for all but that seat."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())

    def sentence_key(self) -> str:
        return "event.cards_dealt" if self.cards else "event.cards_dealt.hidden"


@value
class Moved(Event, Generic[Move_co]):
    """A seat made a move."""

    type: ClassVar[Literal["moved"]] = "moved"
    seat: int
    """The seat that moved."""
    move: Move_co
    """The move, less any part that the viewer may not see."""
    phase: str = field(default="", kw_only=True)
    """The phase that the move was made in, which tells one sort of pass from another."""
    declined: str = field(default="", kw_only=True)
    """What a pass turned down, where the phase does not tell: "rob" in DouDizhu. Else empty."""
    auto: bool = field(default=False, kw_only=True)
    """Whether the move was made for an absent player."""

    def sentence_key(self) -> str:
        return "event.moved.auto" if self.auto else "event.moved"


@value
class RoundEnded(Event, Generic[Result_co]):
    """A round was scored."""

    type: ClassVar[Literal["round_ended"]] = "round_ended"
    result: Result_co
    """The round's points, and the game's own breakdown of them."""
    scores: tuple[int, ...]
    """Each seat's score with those points."""

    def to_sentence(self) -> Sentence:
        totals = [
            Sentence("result.total", {"seat": seat, "points": points, "score": self.scores[seat]})
            for seat, points in enumerate(self.result.points)
        ]
        return Sentence("event.round_ended", {"result": self.result, "totals": totals})


@value
class Resigned(Event):
    """A seat gave the match up. `MatchEnded` follows, after a `RoundEnded` if it had to pay."""

    type: ClassVar[Literal["resigned"]] = "resigned"
    seat: int
    """The seat that resigned."""


@value
class Abandoned(Event):
    """The match was called off. `MatchEnded` follows, with no winners."""

    type: ClassVar[Literal["abandoned"]] = "abandoned"


@value
class MatchEnded(Event):
    """The match is over."""

    type: ClassVar[Literal["match_ended"]] = "match_ended"
    winners: tuple[int, ...]
    """The winning seats, if any."""
    scores: tuple[int, ...]
    """The final scores."""
    rounds: int = field(default=0, kw_only=True, compare=False)
    """How many rounds the match had, counting one that was cut short."""

    def to_sentence(self) -> Sentence:
        key, details = Event.to_sentence(self)
        over = Sentence("match_over.one_round" if self.rounds == 1 else "match_over", {})
        return Sentence(key, {**details, "over": over})

    def sentence_key(self) -> str:
        return "event.match_ended" if self.winners else "event.match_ended.nobody"


CommonEvent: TypeAlias = (
    RoundStarted
    | CardsDealt
    | Moved[Move_co]
    | RoundEnded[Result_co]
    | Resigned
    | Abandoned
    | MatchEnded
)
"""The events that every game has, as `CommonEvent[Move, RoundResult]` for a game's own types."""
