"""scripts/write_keywords.py writes this file from `TableRules`."""

from typing import Literal

from ..engine import CommonOptions, keywords_of


@keywords_of("hokm")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    target: int
    """The points that win the match."""
    no_trump: bool
    """Whether the Hakem may also call saras, naras or taknaras."""
    first_hakem: Literal["lot", "ace"]
    """Unless `first` is given, "lot" draws a seat, and "ace" turns up cards until the first ace."""
    redeal: bool
    """Whether a Hakem with no A, K, Q or J in the first five cards may ask for a new deal."""
    kot_points: tuple[int, int]
    """What a kot scores for the Hakem's side, and against it."""
    bam: bool
    """Whether play goes on after a kot, so that a side that takes every trick wins the match."""
    no_trump_kot: bool
    """With `False`, seven tricks to none under saras, naras or taknaras score 1."""
