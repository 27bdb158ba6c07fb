"""The class of a match, with its spec and its options as typed keywords."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Never

from cardrules import Shuffler, engine

from .bot import rule_bot
from .events import Event
from .moves import Move
from .options import SEATS, TableRules
from .round import SpadesRound
from .view import View


class Game(engine.Game[Move, View]):
    """A match of Spades, in which seats 0 and 2 play against 1 and 3.

    - `target`: the match ends when a side has this many points.
    - `floor`: it also ends when a side falls to this.

    The other options are as for every `cardrules.Game`.
    """

    spec = engine.GameSpec(
        name="spades", players=(SEATS,), round=SpadesRound, options=TableRules, rule_bot=rule_bot
    )

    def __init__(
        self,
        *,
        target: int = 500,
        floor: int = -200,
        players: int | None = SEATS,
        max_rounds: int | None = None,
        seed: engine.Seed = None,
        shuffler: Shuffler | None = None,
        first: int | None = None,
        scores: Iterable[int] | None = None,
        deal: engine.FixedDeal | None = None,
        **unknown: Never,
    ) -> None:
        super().__init__(
            target=target,
            floor=floor,
            players=players,
            max_rounds=max_rounds,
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
