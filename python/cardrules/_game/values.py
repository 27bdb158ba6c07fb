"""The immutable values that leave a game: moves, results, table rules and views."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cache
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast, dataclass_transform

from .._basics.arguments import choice, quote, whole
from .._native import Card, plain

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """An immutable dataclass with no `__dict__`."""
    return dataclass(frozen=True, slots=True)(cls)


@cache
def builder(cls: Any) -> Callable[..., Any]:
    """A constructor for a `value` class, from all its fields in order, that checks nothing.

    It fills a twin that is not frozen, which is several times faster than a frozen `__init__`.
    """
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope = {"new": object.__new__, "Twin": type(cls.__name__, (cls,), thawed), "cls": cls}
    names = [it.name for it in fields(cls)]
    stores = "; ".join(f"_it.{name} = {name}" for name in names)
    source = (
        f"def build({', '.join(names)}): _it = new(Twin); {stores}; _it.__class__ = cls; return _it"
    )
    exec(source, scope)
    return cast(Callable[..., Any], scope["build"])


def as_dict(instance: Any) -> dict[str, Any]:
    return {it.name: plain(getattr(instance, it.name)) for it in fields(instance)}


@value
class Value:
    def to_dict(self) -> dict[str, Any]:
        """The fields under their own names, ready for JSON, with cards as text."""
        return as_dict(self)


@value
class Move(Value):
    """One move. `str(move)` is its text, which `Game.play` reads back."""

    kind: str
    _: KW_ONLY
    cards: tuple[Any, ...] = ()
    """The cards that leave the hand."""

    def to_dict(self) -> dict[str, Any]:
        """`text` and the fields, ready for JSON."""
        return {"text": str(self), **as_dict(self)}

    def __str__(self) -> str:
        return self.kind


MoveT = TypeVar("MoveT", bound=Move)


class Turn(NamedTuple, Generic[MoveT]):
    """A seat and the move it made."""

    seat: int
    move: MoveT

    def to_dict(self) -> dict[str, Any]:
        return {"seat": self.seat, "move": self.move.to_dict()}


@value
class RoundResult(Value):
    """How a round was scored. `str(result)` breaks it down."""

    points: tuple[int, ...]
    """What each seat's score gained."""


def option(default: Any, check: Callable[[Any, str], T]) -> T:
    """A field of `TableRules`. `check` takes what the caller gave, and the option's name."""
    return cast(T, field(default=default, metadata={"check": check}))


def between(least: int, most: int = 10**9) -> Callable[[Any, str], int]:
    return lambda given, name: whole(given, name, least, most)


def one_of(*good: str) -> Callable[[Any, str], str]:
    return lambda given, name: choice(given, name, good)


def or_none(check: Callable[[Any, str], T]) -> Callable[[Any, str], T | None]:
    return lambda given, name: None if given is None else check(given, name)


@value
class TableRules(Value):
    """The options that a match is played under. All of them are public."""

    players: int
    max_rounds: int | None = option(None, or_none(between(1)))

    @classmethod
    def _read(cls, options: Mapping[str, Any]) -> Self:
        checks, read = _checks(cast(Any, cls)), {}
        for name, given in options.items():
            if name not in checks:
                good = ", ".join([*checks, "seed", "shuffler", "first", "scores", "deal"])
                raise ValueError(f"unknown option {quote(name)}: choose from {good}")
            read[name] = checks[name](given, name)
        return cls(**read)


@cache
def _checks(rules: Any) -> dict[str, Callable[[Any, str], Any]]:
    return {it.name: it.metadata["check"] for it in fields(rules)}


RulesT = TypeVar("RulesT", bound=TableRules)


@value
class View(Value, Generic[RulesT, MoveT]):
    """What one seat may know, at one version. `seat` is `None` for a spectator."""

    game: str
    seat: int | None
    phase: str
    version: int
    to_move: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    legal_moves: tuple[MoveT, ...]
    """Empty unless this seat is to move."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    round: int
    """From 1."""
    first: int
    """The seat that this deal started from."""
    last_round: RoundResult | None
    rules: RulesT
    history: tuple[Turn[MoveT], ...]
    """This deal's moves, as this seat saw them."""

    def _table(self) -> list[str]:
        """The game's own public facts, as lines for a person to read."""
        return []
