"""A move, and the seat that made it."""

from dataclasses import KW_ONLY
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..._basics.plain import plain_fields
from ..._text import Sentence
from .values import FIELD_NAMES, JsonObject, Value, pydantic_schema, value, with_arguments


@value
class Move(Value):
    """One move. `str(move)` is its text, which `Game.play` reads back."""

    KINDS: ClassVar[tuple[str, ...]] = ()
    """Every `kind` that the game has, if its schema is to list them."""
    PHASES: ClassVar[tuple[str, ...]] = ()
    """The same for the phases that its moves are made in."""

    kind: str
    """What sort of move it is, such as "play" or "pass". Each game lists its own."""
    _: KW_ONLY
    # Each game narrows this, to cards or to ranks.
    cards: tuple[Any, ...] = ()
    """The cards that leave the hand."""

    def to_dict(self) -> JsonObject:
        """`text` and the fields, ready for JSON."""
        return plain_fields(self, FIELD_NAMES[self.__class__], {"text": str(self)})

    def __str__(self) -> str:
        return self.kind

    def to_sentence(self, occasion: str = "") -> Sentence:
        """What `describe` says for it. By default that is its text.

        `occasion` is for a move, such as a pass, that has another word in each situation.
        """
        return Sentence.verbatim(self)

    def cards_to_pick(self) -> tuple[object, ...]:
        """The cards that a player picks on the screen to make it, for `select`."""
        return self.cards

    def wording_occasion(self) -> str:
        """The occasion for the moves that are offered beside this one, if it tells that."""
        return ""


MoveT = TypeVar("MoveT", bound=Move)


class Turn(NamedTuple, Generic[MoveT]):
    """A seat and the move it made."""

    seat: int
    """The seat that moved."""
    move: MoveT
    """The move, as the viewer saw it."""

    def to_dict(self) -> JsonObject:
        """`seat` and `move`, ready for JSON."""
        return {"seat": self.seat, "move": self.move.to_dict()}

    @classmethod
    def __get_pydantic_core_schema__(cls, hint: object, handler: object, /) -> object:
        return pydantic_schema(hint, handler)

    @classmethod
    def __class_getitem__(cls, arguments: object, /) -> Any:
        return with_arguments(cls, arguments)
