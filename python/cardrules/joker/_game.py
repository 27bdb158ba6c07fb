"""What Joker offers to the rest of the package, and the class of its matches."""

from typing import TYPE_CHECKING, Unpack

from .. import engine
from ._agents.encoder import JokerEncoder
from ._keywords import Options
from ._rules.events import Event
from ._rules.moves import Move
from ._rules.options import TableRules
from ._rules.round import JokerRound
from ._rules.view import View
from ._view_check import check_view, draws_in


class Game(engine.Game[Move, View]):
    """A match of Joker. Its keywords are those of `Options`, with `TableRules`'s defaults."""

    spec = engine.GameSpec[View](
        name="joker",
        round=JokerRound,
        options=TableRules,
        encoder=JokerEncoder,
        players=(2, 3, 4, 5, 6, 7, 8),
        # Joker holds no skill, so the bots have no preference.
        rule_bot=lambda view: None,
        search=lambda view, effort: None,
        view_check=check_view,
        moves_of_view=draws_in,
    )

    if TYPE_CHECKING:

        def __init__(self, **options: Unpack[Options]) -> None: ...

        def events(self, seat: int | None, since: int | None = None) -> tuple[Event, ...]:
            """What has happened, as `seat` may see it. `since` keeps those of later versions."""
