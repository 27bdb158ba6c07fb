"""Hokm's options."""

from .. import engine
from ..engine import between, flag, option, value
from ..engine._options import CommonOptions


class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    target: int
    """The points that win the match."""
    no_trump: bool
    """Whether the Hakem may also call saras, naras or taknaras."""


@value
class TableRules(engine.TableRules):
    """The options that a match of Hokm is played under."""

    players: int = option(4, between(2, 4))
    """How many seats the table has."""
    target: int = option(7, between(1))
    """The points that win the match."""
    no_trump: bool = option(False, flag)
    """Whether the Hakem may also call saras, naras or taknaras."""
