"""The options that a match is played under, and the checks on them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias, TypedDict, TypeVar, cast

from ..._basics.arguments import LARGEST, choice, flag, quote, whole
from ..._basics.shuffling import Shuffler
from ..._basics.types import Seed
from .values import FIELD_NAMES, JsonObject, Value, pydantic_schema

T = TypeVar("T")

Check: TypeAlias = Callable[[Any, str], T]
"""Takes what the caller gave and the option's name. Gives the value to keep, or raises."""

FixedDeal: TypeAlias = Mapping[str, object]
"""The `deal` option: "hands", and each of the game's piles."""

NONE_IS_DEFAULT = "players", "max_rounds"


class CommonOptions(TypedDict, total=False):
    """The keywords that every game takes."""

    players: int | None
    """How many seats there are."""
    max_rounds: int | None
    """Ends the match after this many rounds."""
    reveal_hands: bool
    """Whether a round's result shows the cards that each seat still held."""
    seed: Seed
    """An int, str or bytes that all chance comes from. Leave it out in production."""
    shuffler: Shuffler | None
    """Orders each deal in place of the seed."""
    first: int | None
    """The seat that the first round starts from."""
    scores: Iterable[int] | None
    """One for each seat, to start from."""
    deal: FixedDeal | None
    """Fixes the first deal, as `{"hands": [...]}` and the game's piles."""


def keywords_of(game: str) -> Callable[[type[T]], type[T]]:
    """Makes a game's typed dict a field type of Pydantic. Its body could hold no such method."""

    def mark(options: type[T]) -> type[T]:
        marked: Any = options
        marked._game_name = game
        marked.__get_pydantic_core_schema__ = pydantic_schema
        return options

    return mark


def option(default: object, check: Check[T], *, schema: JsonObject | None = None) -> T:
    """A field of `TableRules`. `check(given, name)` gives the value to keep, or raises.

    `schema` is the JSON Schema of what may be given, where the field's type does not say it.
    """
    return cast(T, field(default=default, metadata={"check": check, "schema": schema}))


# These checks are partial functions so that a JSON Schema can tell what they allow.


def between(least: int, most: int = LARGEST) -> Check[int]:
    """A check for an int from `least` to `most`."""
    return partial(whole, least=least, most=most)


def one_of(*good: str) -> Check[str]:
    """A check for one of these words."""
    return partial(choice, good=good)


def or_none(check: Check[T]) -> Check[T | None]:
    """A check that takes `None`, or what `check` takes."""
    return partial(none_or_checked, check=check)


def none_or_checked(given: object, name: str, check: Check[T]) -> T | None:
    return None if given is None else check(given, name)


class _CheckedField(NamedTuple):
    default: object
    check: Check[object]


@cache
def _checked_fields(rules: type) -> dict[str, _CheckedField]:
    return {
        each.name: _CheckedField(each.default, each.metadata["check"])
        for each in fields(rules)
        if "check" in each.metadata
    }


@dataclass(frozen=True)
class TableRules(Value):
    """The options that a match is played under. All of them are public."""

    players: int = field(metadata={"check": between(1)})
    """How many seats the table has."""
    max_rounds: int | None = option(None, or_none(between(1)))
    """The match ends after this many rounds. `None` is no limit."""
    _: KW_ONLY
    reveal_hands: bool = option(False, flag)
    """Whether a round's result shows the cards that each seat still held."""

    def __post_init__(self) -> None:
        rules_type: type = self.__class__
        for name, (default, check) in _checked_fields(rules_type).items():
            given = getattr(self, name)
            if given is not default:
                object.__setattr__(self, name, check(given, name))
        self.check_together()

    def check_together(self) -> None:
        """Raises `ValueError` if options that are each good do not go together."""


RulesT = TypeVar("RulesT", bound=TableRules)


def read_rules(rules_type: type[RulesT], options: dict[str, object]) -> RulesT:
    """The rules for a caller's keywords, in which `None` leaves a common option at its default."""
    for name in NONE_IS_DEFAULT:
        if options.get(name) is None:
            options.pop(name, None)
    known = FIELD_NAMES[rules_type]
    for name in options:
        if name not in known:
            raise _unknown_option(name, _all_keywords(rules_type))
    return cast("Callable[..., RulesT]", rules_type)(**options)


def require_known_options(
    rules_type: type[TableRules],
    options: Iterable[str],
    *,
    own: Iterable[str],
    refused: Collection[str],
) -> None:
    """For a function that takes its `own` keywords, and a game's but for the `refused`."""
    good = [name for name in (*own, *_all_keywords(rules_type)) if name not in refused]
    for name in options:
        if name not in good:
            raise _unknown_option(name, good)


def _all_keywords(rules_type: type[TableRules]) -> list[str]:
    return [*FIELD_NAMES[rules_type], *CommonOptions.__annotations__]


def _unknown_option(name: str, good: list[str]) -> ValueError:
    return ValueError(f"unknown option {quote(name)}: choose from {', '.join(dict.fromkeys(good))}")
