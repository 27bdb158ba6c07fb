"""What Guandan offers to the rest of the package, and the class of its matches."""

from typing import TYPE_CHECKING, Unpack

from .. import engine
from ._agents import bots
from ._agents.encoder import GuandanEncoder
from ._agents.episodes import EPISODES, simulator
from ._keywords import Options
from ._observer import GuandanObserver
from ._rules.events import Event
from ._rules.moves import Move
from ._rules.options import TableRules
from ._rules.round import GuandanRound
from ._rules.view import View


class Game(engine.Game[Move, View]):
    """A match of Guandan. Its keywords are those of `Options`, with `TableRules`'s defaults."""

    spec = engine.GameSpec[View](
        name="guandan",
        round=GuandanRound,
        options=TableRules,
        encoder=GuandanEncoder,
        players=(4,),
        rule_bot=bots.rule_bot,
        beginner=bots.beginner,
        search=bots.search,
        hint_order=bots.hint_order,
        observer=GuandanObserver,
        view_check=engine.check_by_replay,
        simulator=simulator,
        episodes=EPISODES,
        at_stake=lambda view: bots.USUAL_GAIN,
    )

    if TYPE_CHECKING:

        def __init__(self, **options: Unpack[Options]) -> None: ...

        def events(self, seat: int | None, since: int | None = None) -> tuple[Event, ...]:
            """What has happened, as `seat` may see it. `since` keeps those of later versions."""
