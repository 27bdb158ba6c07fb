"""DouDizhu's options."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Literal, Self, TypeAlias, cast

from .. import engine
from .._basics.arguments import flag, whole
from .._basics.kickers import KickerRules as KickerRules
from .._basics.kickers import rules_from_fields
from .._native import Rules
from ..engine import between, one_of, option, or_none
from ..engine._options import CommonOptions, checked_rules, keywords_of
from ._bomb_factors import PLAIN_FACTORS, WILD_FACTORS, BombFactors, read_bomb_factors

Bidding: TypeAlias = Literal["points", "once", "rob"]
AllPass: TypeAlias = Literal["redeal", "opener"]
Doubling: TypeAlias = Literal["app", "contest"]


class _Unchosen(str):
    """A default, which can be told from the same word as a caller gives it."""


OPEN_RULES = Rules()
DEFAULT_BIDDING = cast(Bidding, _Unchosen("points"))
"""Two players rob if they leave `bidding` out, and are refused if they ask for points."""


@keywords_of("doudizhu")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    rules: KickerRules
    """Which kickers are allowed, as a preset's name, a `Rules` or a dict of its fields."""
    bidding: Bidding
    """How the landlord is found: by "points", by points said "once", or by call and "rob"."""
    landlord: int | None
    """A seat that is landlord of every round, with no bidding."""
    spring: int
    """What a spring or an anti-spring multiplies the stake by."""
    all_pass: AllPass
    """When all pass, "redeal", or make the "opener" landlord at stake 1."""
    must_bid: bool
    """Whether the rocket or four 2s may not pass while nobody has bid."""
    doubling: Doubling | None
    """Doubles said openly by all, as in an "app", or first in secret, as in a "contest"."""
    open_hands: bool
    """Whether a seat may show its hand for a higher stake."""
    kitty_bonus: bool
    """Whether a rare kitty multiplies the stake."""
    max_stake: int | None
    """The most that one peasant wins or pays in a round."""
    wild_ranks: int
    """How many ranks are drawn to be wild: 0, 1 or 2."""
    bomb_factors: Mapping[str, int] | None
    """The factors of a "soft", "hard", "wild" or "long" bomb, and of the "rocket"."""
    clumped: bool
    """Whether to deal by `ClumpedShuffle`, which gives many bombs."""


def read_kicker_rules(given: object, name: str) -> Rules:
    return Rules.preset(given) if isinstance(given, str | Rules) else rules_from_fields(given)


@dataclass(frozen=True)
class TableRules(engine.TableRules):
    """The options that a match of DouDizhu is played under."""

    players: int = option(3, between(2, 3))
    """How many seats the table has."""
    max_rounds: int = option(1, between(1))
    """How many rounds the match has."""
    rules: Rules = option(OPEN_RULES, read_kicker_rules)
    """Which kickers are allowed."""
    bidding: str = option("points", one_of("points", "rob", "once"))
    """How the landlord is found: by "points", by points said "once", or by call and "rob"."""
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
    bomb_factors: Mapping[str, int] = option(None, read_bomb_factors)
    """The factors of a "soft", "hard", "wild" or "long" bomb, and of the "rocket"."""
    clumped: bool = option(False, flag)
    """Whether to deal by `ClumpedShuffle`, which gives many bombs."""

    @classmethod
    def _from_keywords(cls, options: dict[str, object]) -> Self:
        if options.get("bidding", DEFAULT_BIDDING) is DEFAULT_BIDDING:
            players = whole(options.get("players", 3), "players", 2, 3)
            options["bidding"] = "rob" if players == 2 else "points"
        # There are many options, and most tables leave nearly all of them alone.
        return checked_rules(cls, options)

    def check_together(self) -> None:
        self._complete_bomb_factors()
        if self.players == 2 and self.bidding != "rob":
            raise ValueError(f'players=2 goes with bidding="rob", not bidding="{self.bidding}"')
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
