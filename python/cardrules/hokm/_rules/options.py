"""Hokm's options."""

from dataclasses import KW_ONLY

from ... import engine
from ..._basics.arguments import whole
from ...engine import between, flag, one_of, option, value

MOST_KOT_POINTS = 100
_POINTS = {"type": "integer", "minimum": 1, "maximum": MOST_KOT_POINTS}
_TWO_NUMBERS = {"type": "array", "items": _POINTS, "minItems": 2, "maxItems": 2}


def read_kot_points(given: tuple[int, int], name: str) -> tuple[int, int]:
    """A record gives the pair back as a list."""
    if not isinstance(given, tuple | list):
        raise TypeError(f"{name} must be a pair such as (2, 3), not {type(given).__name__}")
    if len(given) != 2:
        raise ValueError(f"{name} must be two numbers: for the Hakem's side, and against it")
    for_hakem, against_hakem = (whole(points, name, 1, MOST_KOT_POINTS) for points in given)
    return for_hakem, against_hakem


@value
class TableRules(engine.TableRules):
    """The options that a match of Hokm is played under."""

    players: int = option(4, between(2, 4))
    """How many seats the table has. With four, seats 0 and 2 play against 1 and 3."""
    target: int = option(7, between(1))
    """The points that win the match."""
    no_trump: bool = option(False, flag)
    """Whether the Hakem may also call saras, naras or taknaras."""
    _: KW_ONLY
    first_hakem: str = option("lot", one_of("lot", "ace"))
    """Unless `first` is given, "lot" draws a seat, and "ace" turns up cards until the first ace."""
    redeal: bool = option(False, flag)
    """Whether a Hakem with no A, K, Q or J in the first five cards may ask for a new deal."""
    kot_points: tuple[int, int] = option((2, 3), read_kot_points, schema=_TWO_NUMBERS)
    """What a kot scores for the Hakem's side, and against it."""
    bam: bool = option(False, flag)
    """Whether play goes on after a kot, so that a side that takes every trick wins the match."""
    no_trump_kot: bool = option(True, flag)
    """With `False`, seven tricks to none under saras, naras or taknaras score 1."""
