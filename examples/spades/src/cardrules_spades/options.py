"""The options of a match."""

from cardrules import engine
from cardrules.engine import between, option, value

SEATS = 4
SIDES = 2


@value
class TableRules(engine.TableRules):
    """The options that a match of Spades is played under."""

    players: int = option(SEATS, between(SEATS, SEATS))
    """Always four."""
    target: int = option(500, between(1))
    """The match ends when a side has this many points."""
    floor: int = option(-200, between(-1_000_000, -1))
    """The match also ends when a side falls to this."""
