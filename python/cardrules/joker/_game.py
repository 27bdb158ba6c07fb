"""The class of a Joker match, with its options as typed keywords."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Never

from .. import engine
from .._basics.shuffling import Shuffler
from .._basics.types import Seed
from ..engine import FixedDeal
from ._events import Event
from ._moves import Move
from ._options import OddCard, Opening, Pairs
from ._spec import SPEC
from ._view import View


class Game(engine.Game[Move, View]):
    """A match of Joker (Old Maid).

    - `players`: 2 to 8.
    - `max_rounds`: how many rounds the match has.
    - `pairs`: "color" pairs two cards of one rank and color, and "rank" any two of a rank.
    - `opening`: "no_pairs" deals no hand a pair, and "discard" shuffles plainly. `None` is the
      first wherever there is a joker and it would not show who holds it.
    - `odd_card`: "joker" adds one, "queen" leaves out the queen of clubs, and "hidden" leaves out
      a card that nobody sees until the round is over.

    `reveal_hands`, `seed`, `shuffler`, `first`, `scores` and `deal` are as for every
    `cardrules.Game`.
    """

    spec = SPEC

    def __init__(
        self,
        *,
        players: int | None = 4,
        max_rounds: int | None = 1,
        pairs: Pairs = "color",
        opening: Opening | None = None,
        odd_card: OddCard = "joker",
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
            pairs=pairs,
            opening=opening,
            odd_card=odd_card,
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
