"""The options that a match is played under, and the checks on them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, field, fields
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeAlias, TypedDict, TypeVar, cast

from .._basics.arguments import LARGEST, choice, flag, quote, whole
from .._basics.shuffling import Shuffler
from .._basics.types import Seed
from ._values import FIELD_NAMES, Value, value

T = TypeVar("T")

Check: TypeAlias = Callable[[object, str], T]
"""Takes what the caller gave and the option's name. Gives the value to keep, or raises."""

FixedDeal: TypeAlias = Mapping[str, object]
"""The `deal` option: "hands", and each of the game's piles."""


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


def option(default: object, check: Check[T]) -> T:
    """A field of `TableRules`. `check(given, name)` gives the value to keep, or raises."""
    return cast(T, field(default=default, metadata={"check": check}))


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
    name: str
    default: object
    check: Check[object]


@cache
def _checked_fields(rules: type) -> tuple[_CheckedField, ...]:
    return tuple(
        _CheckedField(each.name, each.default, each.metadata["check"])
        for each in fields(rules)
        if "check" in each.metadata
    )


@value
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
        for name, default, check in _checked_fields(rules_type):
            given = getattr(self, name)
            if given is not default:
                object.__setattr__(self, name, check(given, name))
        self.check_together()

    @classmethod
    def _add_defaults(cls, options: dict[str, object]) -> None:
        """Adds to a caller's keywords any default that depends on the others."""

    def check_together(self) -> None:
        """Raises `ValueError` if options that are each good do not go together."""


RulesT = TypeVar("RulesT", bound=TableRules)

_SCALARS = frozenset([bool, int, str, type(None)])


def read_rules(rules_type: type[RulesT], options: dict[str, object]) -> RulesT:
    """The rules for a caller's keywords, in which `None` leaves a common option at its default."""
    if _SCALARS.issuperset(map(type, options.values())):
        return cast(RulesT, _remembered_rules(cast(type, rules_type), **options))
    return _new_rules(rules_type, options)


# Matches mostly start with the same few options, and checking each is a fifth of starting one.
@lru_cache(maxsize=256, typed=True)
def _remembered_rules(rules_type: type[TableRules], /, **options: object) -> TableRules:
    return _new_rules(rules_type, options)


def _new_rules(rules_type: type[RulesT], options: dict[str, object]) -> RulesT:
    for name in "players", "max_rounds":
        if options.get(name) is None:
            options.pop(name, None)
    rules_type._add_defaults(options)
    known = FIELD_NAMES[rules_type]
    for name in options:
        if name not in known:
            good = ", ".join(dict.fromkeys([*known, *CommonOptions.__annotations__]))
            raise ValueError(f"unknown option {quote(name)}: choose from {good}")
    return cast("Callable[..., RulesT]", rules_type)(**options)
