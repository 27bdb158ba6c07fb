"""The class of a Pasur match, with its options as typed keywords."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Never

from .. import engine
from .._basics.shuffling import Shuffler
from .._basics.types import Seed
from ..engine import FixedDeal
from ._events import Event
from ._moves import Move
from ._spec import SPEC
from ._view import View


class Game(engine.Game[Move, View]):
    """A match of Pasur.

    - `players`: 2, 3 or 4. With four, seats 0 and 2 play against 1 and 3.
    - `max_rounds`: ends the match after this many rounds, if nobody has won by then.
    - `target`: the points that win the match, for a side that leads alone.
    - `sur_points`: what a sur is worth.
    - `sur_limit`: a side that began the round on this score or more makes no sur.
    - `cancel_surs`: with two sides, whether a sur removes one that the other side holds.
    - `claims`: with two sides, whether a seat may claim the match in mid-round.
    - `jack_sur`: the points for taking a lone jack with a jack.
    - `last_deal_surs`: whether surs count in the round's last deal, but for its last card.

    `reveal_hands`, `seed`, `shuffler`, `first`, `scores` and `deal` are as for every
    `cardrules.Game`.
    """

    spec = SPEC

    def __init__(
        self,
        *,
        players: int | None = 2,
        max_rounds: int | None = None,
        target: int = 62,
        sur_points: int = 5,
        sur_limit: int | None = 50,
        cancel_surs: bool = True,
        reveal_hands: bool = False,
        claims: bool = False,
        jack_sur: int = 0,
        last_deal_surs: bool = False,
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
            target=target,
            sur_points=sur_points,
            sur_limit=sur_limit,
            cancel_surs=cancel_surs,
            reveal_hands=reveal_hands,
            claims=claims,
            jack_sur=jack_sur,
            last_deal_surs=last_deal_surs,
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
