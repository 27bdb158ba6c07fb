"""Shelem's options."""

from dataclasses import KW_ONLY

from ... import engine
from ..._basics.arguments import whole
from ...engine import between, flag, one_of, option, value

SEATS = 4
_ACE_POINTS = 10, 15


def read_ace_points(given: int, name: str) -> int:
    if (points := whole(given, name, None, None)) not in _ACE_POINTS:
        raise ValueError(f"{name} must be 10 or 15")
    return points


@value
class TableRules(engine.TableRules):
    """The options that a match of Shelem is played under."""

    players: int = option(SEATS, between(SEATS, SEATS))
    """There are four seats, and 0 and 2 play against 1 and 3."""
    _: KW_ONLY
    target: int = option(1165, between(1))
    """The points that win the match, for a side that leads alone."""
    ace_points: int = option(10, read_ace_points, schema={"enum": [*_ACE_POINTS]})
    """What an ace is worth: 10 for a total of 165, or 15 for 185."""
    score: str = option("taken", one_of("taken", "bid"))
    """What a bid that is made scores: the points "taken", or the "bid" itself."""
    double_loss: bool = option(True, flag)
    """Whether a lost bid costs double if the Hakem's side took less than the other."""
