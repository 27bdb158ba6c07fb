"""Hokm's options."""

from dataclasses import KW_ONLY
from typing import Literal, TypeAlias

from .. import engine
from .._basics.arguments import whole
from ..engine import CommonOptions, between, flag, one_of, option, value
from ..engine._options import keywords_of

FirstHakem: TypeAlias = Literal["lot", "ace"]

MOST_KOT_POINTS = 100


def read_kot_points(given: object, name: str) -> tuple[int, int]:
    """A record gives the pair back as a list."""
    if not isinstance(given, tuple | list):
        raise TypeError(f"{name} must be a pair such as (2, 3), not {type(given).__name__}")
    if len(given) != 2:
        raise ValueError(f"{name} must be two numbers: for the Hakem's side, and against it")
    for_hakem, against_hakem = (whole(points, name, 1, MOST_KOT_POINTS) for points in given)
    return for_hakem, against_hakem


@keywords_of("hokm")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    target: int
    """The points that win the match."""
    no_trump: bool
    """Whether the Hakem may also call saras, naras or taknaras."""
    first_hakem: FirstHakem
    """Unless `first` is given, "lot" draws a seat, and "ace" turns up cards until the first ace."""
    redeal: bool
    """Whether a Hakem with no A, K, Q or J in the first five cards may ask for a new deal."""
    kot_points: tuple[int, int]
    """What a kot scores for the Hakem's side, and against it."""
    bam: bool
    """Whether play goes on after a kot, so that a side that takes every trick wins the match."""


@value
class TableRules(engine.TableRules):
    """The options that a match of Hokm is played under."""

    players: int = option(4, between(2, 4))
    """How many seats the table has."""
    target: int = option(7, between(1))
    """The points that win the match."""
    no_trump: bool = option(False, flag)
    """Whether the Hakem may also call saras, naras or taknaras."""
    _: KW_ONLY
    first_hakem: str = option("lot", one_of("lot", "ace"))
    """Unless `first` is given, "lot" draws a seat, and "ace" turns up cards until the first ace."""
    redeal: bool = option(False, flag)
    """Whether a Hakem with no A, K, Q or J in the first five cards may ask for a new deal."""
    kot_points: tuple[int, int] = option((2, 3), read_kot_points)
    """What a kot scores for the Hakem's side, and against it."""
    bam: bool = option(False, flag)
    """Whether play goes on after a kot, so that a side that takes every trick wins the match."""
