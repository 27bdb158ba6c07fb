"""The class of a Hokm match, with its options as typed keywords."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Never

from .. import engine
from .._basics.shuffling import Shuffler
from .._basics.types import Seed
from ..engine import FixedDeal
from ._events import Event
from ._moves import Move
from ._options import FirstHakem
from ._spec import SPEC
from ._view import View


class Game(engine.Game[Move, View]):
    """A match of Hokm.

    - `players`: 2, 3 or 4. With four, seats 0 and 2 play against 1 and 3.
    - `max_rounds`: ends the match after this many rounds, if nobody has won by then.
    - `target`: the points that win the match.
    - `no_trump`: whether the Hakem may also call saras, naras or taknaras.
    - `first_hakem`: unless `first` is given, "lot" draws a seat and "ace" deals for the first ace.
    - `redeal`: whether a Hakem with no A, K, Q or J in the first five may ask for a new deal.
    - `kot_points`: what a kot scores for the Hakem's side, and against it.
    - `bam`: whether play goes on after a kot, so that taking every trick wins the match.

    `reveal_hands`, `seed`, `shuffler`, `first`, `scores` and `deal` are as for every
    `cardrules.Game`.
    """

    spec = SPEC

    def __init__(
        self,
        *,
        players: int | None = 4,
        max_rounds: int | None = None,
        target: int = 7,
        no_trump: bool = False,
        reveal_hands: bool = False,
        first_hakem: FirstHakem = "lot",
        redeal: bool = False,
        kot_points: tuple[int, int] = (2, 3),
        bam: bool = False,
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
            no_trump=no_trump,
            reveal_hands=reveal_hands,
            first_hakem=first_hakem,
            redeal=redeal,
            kot_points=kot_points,
            bam=bam,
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
