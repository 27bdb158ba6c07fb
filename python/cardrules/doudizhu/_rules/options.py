"""DouDizhu's options."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass

from ... import engine
from ..._basics.arguments import LARGEST, flag, whole
from ..._basics.kickers import MOST_REPEATS, PRESETS, KickerRules, rules_from_fields
from ..._native import Rules
from ...engine import between, one_of, option, or_none
from .bomb_factors import (
    LARGEST_FACTOR,
    PLAIN_FACTORS,
    WILD_FACTORS,
    BombFactors,
    read_bomb_factors,
)


def _up_to(most: int) -> dict[str, object]:
    return {"type": "integer", "minimum": 1, "maximum": most}


def _only(properties: Mapping[str, object]) -> dict[str, object]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


_KICKERS = {name: {"type": "boolean"} for name in Rules().to_dict()}
_PRESET = {"type": "string", "enum": list(PRESETS)}
_GIVEN_RULES = {"anyOf": [_PRESET, _only({**_KICKERS, "max_repeat": _up_to(MOST_REPEATS)})]}
_FACTORS = _only(dict.fromkeys(PLAIN_FACTORS, _up_to(LARGEST_FACTOR)))
_GIVEN_FACTORS = {"anyOf": [_FACTORS, {"type": "null"}]}
_PURSES = {"type": "array", "items": _up_to(LARGEST), "minItems": 2, "maxItems": 3}
_GIVEN_PURSES = {"anyOf": [_PURSES, {"type": "null"}]}


def read_kicker_rules(given: KickerRules, name: str) -> Rules:
    return Rules.preset(given) if isinstance(given, str | Rules) else rules_from_fields(given)


def read_purses(given: tuple[int, ...] | list[int], name: str) -> tuple[int, ...]:
    if not isinstance(given, tuple | list):
        raise TypeError(
            f"{name} must be a list such as [100, 100, 100], not {type(given).__name__}"
        )
    return tuple(whole(purse, "a purse", 1) for purse in given)


@dataclass(frozen=True)
class TableRules(engine.TableRules):
    """The options that a match of DouDizhu is played under."""

    players: int = option(3, between(2, 3))
    """How many seats the table has."""
    max_rounds: int = option(1, between(1))
    """How many rounds the match has."""
    rules: Rules = option(Rules(), read_kicker_rules, schema=_GIVEN_RULES)
    """The kickers and wild plays allowed: a preset's name, a `Rules` or a dict of its fields."""
    bidding: str = option(None, one_of("points", "rob", "once"))
    """By "points" (the default for three), points said "once", or call and "rob" (for two)."""
    landlord: int | None = option(None, or_none(between(0, 2)))
    """A seat that is landlord of every round, with no bidding."""
    spring: int = option(2, between(1, 1000))
    """What a spring or an anti-spring multiplies the stake by."""
    _: KW_ONLY
    all_pass: str = option("redeal", one_of("redeal", "opener"))
    """When all pass, "redeal", or make the "opener" landlord at stake 1."""
    must_bid: bool = option(False, flag)
    """Whether the rocket or four 2s may not pass while nobody has bid."""
    doubling: str | None = option(None, or_none(one_of("app", "contest")))
    """Doubles said openly by all, as in an "app", or first in secret, as in a "contest"."""
    open_hands: bool = option(False, flag)
    """Whether a seat may show its hand for a higher stake."""
    kitty_bonus: bool = option(False, flag)
    """Whether a rare kitty multiplies the stake."""
    max_stake: int | None = option(None, or_none(between(1)))
    """The most that one peasant wins or pays in a round."""
    wild_ranks: int = option(0, between(0, 2))
    """How many ranks are drawn to be wild: 0, 1 or 2."""
    bomb_factors: Mapping[str, int] = option(None, read_bomb_factors, schema=_GIVEN_FACTORS)
    """The factors of a "soft", "hard", "wild" or "long" bomb, and of the "rocket"."""
    clumped: bool = option(False, flag)
    """Whether to deal by `ClumpedShuffle`, which gives many bombs."""
    base: int = option(1, between(1))
    """The room's unit (底分). It multiplies every amount, before `max_stake`."""
    purses: tuple[int, ...] | None = option(None, or_none(read_purses), schema=_GIVEN_PURSES)
    """What each seat holds at the start. None pays or wins more than that plus its score."""
    resign_pays: bool = option(True, flag)
    """Whether resigning settles the deal at the present stakes, once there is a landlord."""

    def check_together(self) -> None:
        self._complete_bomb_factors()
        object.__setattr__(
            self, "bidding", self.bidding or ("rob" if self.players == 2 else "points")
        )
        if self.players == 2 and self.bidding != "rob":
            raise ValueError(f'players=2 goes with bidding="rob", not bidding="{self.bidding}"')
        if self.purses is not None and len(self.purses) != self.players:
            raise ValueError(f"purses must have one number for each of the {self.players} seats")
        if self.landlord is None:
            return
        if self.landlord >= self.players:
            raise ValueError(f"landlord must be 0 or 1 with players=2, not {self.landlord}")
        if self.must_bid:
            raise ValueError("must_bid does not go with landlord, which leaves no bidding")
        if self.all_pass != "redeal":
            raise ValueError("all_pass does not go with landlord, which leaves no bidding")

    def _complete_bomb_factors(self) -> None:
        factors = WILD_FACTORS if self.wild_ranks else PLAIN_FACTORS
        if self.bomb_factors:
            factors = BombFactors({**factors, **self.bomb_factors})
        object.__setattr__(self, "bomb_factors", factors)
