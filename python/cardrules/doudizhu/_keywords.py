"""scripts/write_keywords.py writes this file from `TableRules`."""

from collections.abc import Mapping
from typing import Literal

from .._basics.kickers import KickerRules
from ..engine import CommonOptions, keywords_of


@keywords_of("doudizhu")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    rules: KickerRules
    """The kickers and wild plays allowed: a preset's name, a `Rules` or a dict of its fields."""
    bidding: Literal["points", "rob", "once"] | None
    """By "points" (the default for three), points said "once", or call and "rob" (for two)."""
    landlord: int | None
    """A seat that is landlord of every round, with no bidding."""
    spring: int
    """What a spring or an anti-spring multiplies the stake by."""
    all_pass: Literal["redeal", "opener"]
    """When all pass, "redeal", or make the "opener" landlord at stake 1."""
    must_bid: bool
    """Whether the rocket or four 2s may not pass while nobody has bid."""
    doubling: Literal["app", "contest"] | None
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
    base: int
    """The room's unit (底分). It multiplies every amount, before `max_stake`."""
    purses: tuple[int, ...] | list[int] | None
    """What each seat holds at the start. None pays or wins more than that plus its score."""
    resign_pays: bool
    """Whether resigning settles the deal at the present stakes, once there is a landlord."""
