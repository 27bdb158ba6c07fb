"""What Joker offers to the rest of the package."""

from ..engine._extras import BuiltInSpec, Extras
from ._encoder import JokerEncoder
from ._fields import JokerFields
from ._options import TableRules
from ._round import JokerRound
from ._view_check import check_view

SPEC = BuiltInSpec(
    name="joker",
    players=(2, 3, 4, 5, 6, 7, 8),
    round=JokerRound,
    options=TableRules,
    # Joker holds no skill, so the bots have no preference.
    rule_bot=lambda view: None,
    search=lambda view, effort: None,
    encoder=JokerEncoder,
    view_check=check_view,
    _extras=Extras(field_encoder=JokerFields),
)
