"""`GameSpec`: what a game offers to the rest of the package."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Concatenate, Generic, TypeAlias

from .._basics.effort import Effort
from .._native import Card, Playouts
from ._contract.episodes import Episodes
from ._contract.moves import Move
from ._contract.options import TableRules, read_rules
from ._contract.round import AnyRound, Round
from ._contract.view import ViewT
from ._hidden.observer import Observer
from .encoding import Encoder

_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_FUNCTIONS = (
    "rule_bot beginner search hint_order encoder observer view_check moves_of_view simulator"
).split()


@dataclass(frozen=True, kw_only=True)
class GameSpec(Generic[ViewT]):
    """A game's name, round and options, and whichever of the optional parts it has."""

    name: str
    """What `new_game`, records and commands call it: lower-case letters, digits and underscores."""
    players: tuple[int, ...]
    """The numbers of players that it takes."""
    round: type[AnyRound]
    """Its subclass of `Round`."""
    options: type[TableRules]
    """Its subclass of `TableRules`, with a default for every field."""
    rule_bot: Callable[[ViewT], Move | None] | None = None
    """Teaches `RuleBot`. It gives one of the view's legal moves, or `None` if any will do."""
    beginner: Callable[[ViewT], Move | None] | None = None
    """Teaches the level `easy`. It is like `rule_bot`, but makes a beginner's mistakes."""
    search: Callable[[ViewT, Effort], Sequence[float] | None] | None = None
    """Teaches `SearchBot`. It values each legal move, or gives `None` to leave it to `RuleBot`."""
    hint_order: Callable[[ViewT], Sequence[Move]] | None = None
    """Orders all of a view's legal moves for `hints`, which then puts `RuleBot`'s first."""
    encoder: Callable[[Any], Encoder[ViewT]] | None = None
    """Builds, from the table's rules, what `pettingzoo_env` shows its agents."""
    observer: type[Observer[Any]] | None = None
    """Rebuilds a deal from what one seat saw, for `observe` and `sample_games`."""
    view_check: Callable[[ViewT], None] | None = None
    """Raises `ValueError` for a view that no deal leads to. `load_view` calls it last."""
    moves_of_view: Callable[[ViewT], tuple[Move, ...]] | None = None
    """In a game with no observer: gives `load_view` the legal moves that JSON left out."""
    tables: Mapping[str, Mapping[str, object]] = field(default_factory=dict, hash=False)
    """Options by a table's name, for the commands' `--table`."""
    roles: tuple[str, str] = ("first", "later")
    """What a tournament calls the side that has the `leading_seat`, and the rest."""
    leading_seat: Callable[[ViewT], int | None] = attrgetter("first")
    """The seat that a round's first role goes to, once there is one."""
    at_stake: Callable[[ViewT], int] = lambda view: 1
    """The points that a view's seat stands to win or lose in the round. `review` grades by them."""
    simulator: Callable[Concatenate[ViewT, list[Card] | None, ...], Playouts] | None = None
    """Rust's rounds for `simulate`, from a view, a fixed deal's cards and its other keys."""
    episodes: Episodes[ViewT] | None = None
    """Rust's rounds for `vector_env`."""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not _NAME.fullmatch(self.name):
            raise ValueError("a game's name must be lower-case letters, digits and underscores")
        if not (isinstance(self.round, type) and issubclass(self.round, Round)):
            raise TypeError("a spec's round must be a subclass of Round")
        if not (isinstance(self.options, type) and issubclass(self.options, TableRules)):
            raise TypeError("a spec's options must be a subclass of TableRules")
        if inspect.isabstract(self.round):
            lacking = ", ".join(sorted(self.round.__abstractmethods__))
            raise TypeError(f"a spec's round must define {lacking}")
        if not hasattr(self.round, "move_type"):
            raise TypeError("a spec's round must set move_type")
        counts = self.players if isinstance(self.players, tuple) else ()
        if not counts or any(type(count) is not int for count in counts):
            raise TypeError("a spec's players must be a tuple of counts, such as (4,)")
        for name in _FUNCTIONS:
            part = getattr(self, name)
            if part is not None and not callable(part):
                raise TypeError(f"a spec's {name} must be callable, not {type(part).__name__}")


AnySpec: TypeAlias = GameSpec[Any]


def rules_for(spec: AnySpec, options: dict[str, object]) -> TableRules:
    """The game's rules for a caller's keywords."""
    rules = read_rules(spec.options, options)
    if rules.players not in spec.players:
        counts = " or ".join(map(str, spec.players))
        raise ValueError(f"{spec.name} takes {counts} players, not {rules.players}")
    return rules
