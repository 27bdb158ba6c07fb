"""The class of a match, with its spec and its options as typed keywords."""

from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from cardrules import engine

from .bot import rule_bot
from .encoder import SpadesEncoder
from .events import Event
from .moves import Move
from .observer import SpadesObserver
from .options import SEATS, TableRules
from .round import SpadesRound
from .view import View

engine.add_sentences(Path(__file__).parent / "locale")


class Options(engine.CommonOptions, total=False):
    """The keywords of `Game`, for type checkers. `TableRules` has their defaults and checks."""

    target: int
    floor: int


class Game(engine.Game[Move, View]):
    """A match of Spades, in which seats 0 and 2 play against 1 and 3."""

    spec = engine.GameSpec[View](
        name="spades",
        players=(SEATS,),
        round=SpadesRound,
        options=TableRules,
        rule_bot=rule_bot,
        encoder=SpadesEncoder,
        observer=SpadesObserver,
        view_check=engine.check_by_replay,
        search=engine.search_by_playouts,
        # A made contract of four tricks.
        at_stake=lambda view: 40,
    )

    if TYPE_CHECKING:

        def __init__(self, **options: Unpack[Options]) -> None: ...

        def events(self, seat: int | None, since: int | None = None) -> tuple[Event, ...]:
            """What has happened, as `seat` may see it. `since` keeps those of later versions."""
