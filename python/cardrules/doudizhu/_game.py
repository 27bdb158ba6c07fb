"""The class of a DouDizhu match, with its options as typed keywords."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Never

from .. import engine
from .._basics.shuffling import Shuffler
from .._basics.types import Seed
from ..engine._options import FixedDeal
from ._events import Event
from ._moves import Move
from ._options import DEFAULT_BIDDING, OPEN_RULES, AllPass, Bidding, Doubling, KickerRules
from ._spec import SPEC
from ._view import View


class Game(engine.Game[Move, View]):
    """A match of DouDizhu.

    - `players`: 3, or 2.
    - `max_rounds`: how many rounds the match has.
    - `rules`: which kickers are allowed, as a preset's name, a `Rules` or a dict of its fields.
    - `bidding`: "points" to bid 1 to 3, "once" to bid so but speak only once, or "rob" to call
      and rob. Two players always call and rob.
    - `landlord`: a seat that is landlord of every round, at stake 1, with no bidding.
    - `spring`: what a spring or an anti-spring multiplies the stake by.
    - `all_pass`: when all pass, "redeal", or make the "opener" landlord at stake 1.
    - `must_bid`: whether the rocket or four 2s may not pass while nobody has bid.
    - `doubling`: doubles said openly by all, as in an "app", or first in secret, as in a "contest".
    - `open_hands`: whether a seat may show its hand for a higher stake.
    - `kitty_bonus`: whether a rare kitty multiplies the stake.
    - `max_stake`: the most that one peasant wins or pays in a round.
    - `wild_ranks`: how many ranks are drawn to be wild: 0, 1 or 2.
    - `bomb_factors`: the factors of a "soft", "hard", "wild" or "long" bomb, and of the "rocket".
    - `clumped`: whether to deal by `ClumpedShuffle`, which gives many bombs.

    `TABLES` has these options ready for some common tables.

    `reveal_hands`, `seed`, `shuffler`, `first`, `scores` and `deal` are as for every
    `cardrules.Game`.
    """

    spec = SPEC

    def __init__(
        self,
        *,
        players: int | None = 3,
        max_rounds: int | None = 1,
        rules: KickerRules = OPEN_RULES,
        bidding: Bidding = DEFAULT_BIDDING,
        landlord: int | None = None,
        spring: int = 2,
        all_pass: AllPass = "redeal",
        must_bid: bool = False,
        doubling: Doubling | None = None,
        open_hands: bool = False,
        kitty_bonus: bool = False,
        max_stake: int | None = None,
        wild_ranks: int = 0,
        bomb_factors: Mapping[str, int] | None = None,
        clumped: bool = False,
        reveal_hands: bool = False,
        seed: Seed = None,
        shuffler: Shuffler | None = None,
        first: int | None = None,
        scores: Iterable[int] | None = None,
        deal: FixedDeal | None = None,
        **unknown: Never,
    ) -> None:
        super().__init__(
            players=players,
            max_rounds=max_rounds,
            rules=rules,
            bidding=bidding,
            landlord=landlord,
            spring=spring,
            all_pass=all_pass,
            must_bid=must_bid,
            doubling=doubling,
            open_hands=open_hands,
            kitty_bonus=kitty_bonus,
            max_stake=max_stake,
            wild_ranks=wild_ranks,
            bomb_factors=bomb_factors,
            clumped=clumped,
            reveal_hands=reveal_hands,
            seed=seed,
            shuffler=shuffler,
            first=first,
            scores=scores,
            deal=deal,
            **unknown,
        )

    if TYPE_CHECKING:

        def events(self, seat: int | None, since: int | None = None) -> tuple[Event, ...]:
            """What has happened, as `seat` may see it. `since` keeps those of later versions."""
