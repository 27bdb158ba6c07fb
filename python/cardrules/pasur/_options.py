"""Pasur's options."""

from .. import engine
from ..engine import between, flag, option, or_none, value
from ..engine._options import CommonOptions


class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    target: int
    """The points that win the match, for a side that leads alone."""
    sur_points: int
    """What a sur is worth."""
    sur_limit: int | None
    """A side that began the round on this score or more makes no sur. `None` is no limit."""
    cancel_surs: bool
    """With two sides, whether a sur removes one that the other side holds instead of counting."""


@value
class TableRules(engine.TableRules):
    """The options that a match of Pasur is played under."""

    players: int = option(2, between(2, 4))
    """How many seats the table has."""
    target: int = option(62, between(1))
    """The points that win the match, for a side that leads alone."""
    sur_points: int = option(5, between(0, 100))
    """What a sur is worth."""
    sur_limit: int | None = option(50, or_none(between(0)))
    """A side that began the round on this score or more makes no sur. `None` is no limit."""
    cancel_surs: bool = option(True, flag)
    """With two sides, whether a sur removes one that the other side holds instead of counting."""
