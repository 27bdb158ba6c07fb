"""scripts/write_keywords.py writes this file from `TableRules`."""

from typing import Literal

from ..engine import CommonOptions, keywords_of


@keywords_of("joker")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    pairs: Literal["color", "rank"]
    """What makes a pair: one rank and "color", or one "rank"."""
    opening: Literal["no_pairs", "discard"] | None
    """Deal "no_pairs", or plainly and "discard" them. `None` is the first if it hides the joker."""
    odd_card: Literal["joker", "queen", "hidden"]
    """Why one card has no pair: a "joker" is added, or a "queen" or a "hidden" card left out."""
