"""Guandan's options."""

from dataclasses import KW_ONLY

from ... import engine
from ..._basics.enums import Rank
from ..._native import guandan_level
from ...engine import between, flag, option, or_none, value
from .order import LEVELS

SEATS = 4
BY_LOT = "lot"


def read_level(given: Rank | str | int | None, name: str) -> str | None:
    if given is None:
        return None
    return BY_LOT if isinstance(given, str) and given == BY_LOT else str(guandan_level(given))


@value
class TableRules(engine.TableRules):
    """The options that a match of Guandan is played under."""

    players: int = option(SEATS, between(SEATS, SEATS))
    """There are four seats, and 0 and 2 play against 1 and 3."""
    _: KW_ONLY
    tribute: bool = option(True, flag)
    """Whether the last seats out give their highest cards before the next round."""
    ace_tries: int | None = option(None, or_none(between(1)))
    """A side that fails in this many rounds at its own ace goes back to 2. `None` is no limit."""
    level: str | None = option(None, read_level, schema={"enum": [*map(str, LEVELS), BY_LOT, None]})
    """A rank to play every round at, or "lot" to draw each round's. `None` goes by the scores."""
