"""What DouDizhu offers to the rest of the package, and the class of its matches."""

from typing import TYPE_CHECKING, Unpack

from .. import engine
from ._agents import bots
from ._agents.beginner import beginner
from ._agents.encoder import DoudizhuEncoder
from ._agents.episodes import EPISODES
from ._keywords import Options
from ._observer import DoudizhuObserver
from ._rules.events import Event
from ._rules.moves import Move
from ._rules.options import TableRules
from ._rules.round import DoudizhuRound
from ._rules.tables import TABLES
from ._rules.view import View


class Game(engine.Game[Move, View]):
    """A match of DouDizhu. Its keywords are those of `Options`, with `TableRules`'s defaults."""

    spec = engine.GameSpec[View](
        name="doudizhu",
        round=DoudizhuRound,
        options=TableRules,
        encoder=DoudizhuEncoder,
        players=(3, 2),
        rule_bot=bots.rule_bot,
        beginner=beginner,
        search=bots.search,
        hint_order=bots.hint_order,
        observer=DoudizhuObserver,
        view_check=engine.check_by_replay,
        simulator=bots.simulator,
        episodes=EPISODES,
        tables=TABLES,
        roles=("landlord", "peasants"),
        leading_seat=lambda view: view.landlord,
        at_stake=bots.stake_with_wild_bombs,
    )

    if TYPE_CHECKING:

        def __init__(self, **options: Unpack[Options]) -> None: ...

        def events(self, seat: int | None, since: int | None = None) -> tuple[Event, ...]:
            """What has happened, as `seat` may see it. `since` keeps those of later versions."""
