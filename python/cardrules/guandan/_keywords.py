"""scripts/write_keywords.py writes this file from `TableRules`."""

from .._basics.enums import Rank
from ..engine import CommonOptions, keywords_of


@keywords_of("guandan")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    tribute: bool
    """Whether the last seats out give their highest cards before the next round."""
    ace_tries: int | None
    """A side that fails in this many rounds at its own ace goes back to 2. `None` is no limit."""
    level: Rank | str | int | None
    """A rank to play every round at, or "lot" to draw each round's. `None` goes by the scores."""
