"""Pasur's options."""

from dataclasses import KW_ONLY

from ... import engine
from ...engine import between, flag, option, or_none, value


@value
class TableRules(engine.TableRules):
    """The options that a match of Pasur is played under."""

    players: int = option(2, between(2, 4))
    """How many seats the table has. With four, seats 0 and 2 play against 1 and 3."""
    target: int = option(62, between(1))
    """The points that win the match, for a side that leads alone."""
    sur_points: int = option(5, between(0, 100))
    """What a sur is worth."""
    sur_limit: int | None = option(50, or_none(between(0)))
    """A side that began the round on this score or more makes no sur. `None` is no limit."""
    cancel_surs: bool = option(True, flag)
    """With two sides, whether a sur removes one that the other side holds instead of counting."""
    _: KW_ONLY
    claims: bool = option(False, flag)
    """With two sides, whether a seat may claim the match in mid-round."""
    jack_sur: int = option(0, between(0, 100))
    """The points for taking a lone jack, the table's only card, with a jack."""
    last_deal_surs: bool = option(False, flag)
    """Whether surs count in the round's last deal too, but never on its last card."""

    def check_together(self) -> None:
        """Raises `ValueError` for `claims` with three players."""
        if self.claims and self.players == 3:
            raise ValueError("claims needs two sides, so it does not go with players=3")
