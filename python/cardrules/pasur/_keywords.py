"""scripts/write_keywords.py writes this file from `TableRules`."""

from ..engine import CommonOptions, keywords_of


@keywords_of("pasur")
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
    claims: bool
    """With two sides, whether a seat may claim the match in mid-round."""
    jack_sur: int
    """The points for taking a lone jack, the table's only card, with a jack."""
    last_deal_surs: bool
    """Whether surs count in the round's last deal too, but never on its last card."""
