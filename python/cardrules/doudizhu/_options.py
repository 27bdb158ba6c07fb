"""DouDizhu's options."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from .. import engine
from .._basics.arguments import choice, flag
from .._native import Rules
from ..engine import between, one_of, option, or_none, value
from ..engine._options import CommonOptions

KickerRules: TypeAlias = str | Rules | Mapping[str, bool | int]
Bidding: TypeAlias = Literal["points", "rob"]

OPEN_RULES = Rules()


class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    rules: KickerRules
    """Which kickers are allowed, as a preset's name, a `Rules` or a dict of its fields."""
    bidding: Bidding
    """How the landlord is found: by "points" from 1 to 3, or by call and "rob"."""
    landlord: int | None
    """A seat that is landlord of every round, with no bidding."""
    spring: int
    """What a spring or an anti-spring multiplies the stake by."""


def _kicker_rules(given: object, name: str) -> Rules:
    if isinstance(given, (str, Rules)):
        return Rules.preset(given)
    if not isinstance(given, Mapping):
        raise TypeError(f"{name} must be a preset's name or a Rules, not {type(given).__name__}")
    fields = OPEN_RULES.to_dict()
    for key in given:
        choice(key, "field of rules", fields)
        fields[key] = given[key] if key == "max_repeat" else flag(given[key], key)
    return Rules(**fields)


@value
class TableRules(engine.TableRules):
    """The options that a match of DouDizhu is played under."""

    players: int = option(3, between(3, 3))
    """How many seats the table has."""
    max_rounds: int = option(1, between(1))
    """How many rounds the match has."""
    rules: Rules = option(OPEN_RULES, _kicker_rules)
    """Which kickers are allowed."""
    bidding: str = option("points", one_of("points", "rob"))
    """How the landlord is found: by "points" from 1 to 3, or by call and "rob"."""
    landlord: int | None = option(None, or_none(between(0, 2)))
    """A seat that is landlord of every round, with no bidding."""
    spring: int = option(2, between(1, 1000))
    """What a spring or an anti-spring multiplies the stake by."""
