"""The class of a DouDizhu match, with its options as typed keywords."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Never

from .. import engine
from .._basics.shuffling import Shuffler
from .._basics.types import Seed
from ..engine._options import FixedDeal
from ._events import Event
from ._moves import Move
from ._options import OPEN_RULES, Bidding, KickerRules
from ._spec import SPEC
from ._view import View


class Game(engine.Game[Move, View]):
    """A match of DouDizhu.

    - `players`: 3.
    - `max_rounds`: how many rounds the match has.
    - `rules`: which kickers are allowed, as a preset's name, a `Rules` or a dict of its fields.
    - `bidding`: "points" to bid 1 to 3, or "rob" to call and rob.
    - `landlord`: a seat that is landlord of every round, at stake 1, with no bidding.
    - `spring`: what a spring or an anti-spring multiplies the stake by.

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
        bidding: Bidding = "points",
        landlord: int | None = None,
        spring: int = 2,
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
