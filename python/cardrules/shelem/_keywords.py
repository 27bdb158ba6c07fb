"""scripts/write_keywords.py writes this file from `TableRules`."""

from typing import Literal

from ..engine import CommonOptions, keywords_of


@keywords_of("shelem")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    target: int
    """The points that win the match, for a side that leads alone."""
    ace_points: int
    """What an ace is worth: 10 for a total of 165, or 15 for 185."""
    score: Literal["taken", "bid"]
    """What a bid that is made scores: the points "taken", or the "bid" itself."""
    double_loss: bool
    """Whether a lost bid costs double if the Hakem's side took less than the other."""
