"""What Hokm offers to the rest of the package."""

from ..engine._extras import BuiltInSpec, Extras
from ._agents import hint_order, rule_bot, search, simulator
from ._beginner import beginner
from ._encoder import HokmEncoder
from ._episodes import EPISODES
from ._fields import HokmFields
from ._observer import HokmObserver
from ._options import TableRules
from ._round import HokmRound
from ._witness import HokmWitness

SPEC = BuiltInSpec(
    name="hokm",
    players=(2, 3, 4),
    round=HokmRound,
    options=TableRules,
    rule_bot=rule_bot,
    beginner=beginner,
    search=search,
    hint_order=hint_order,
    encoder=HokmEncoder,
    observer=HokmObserver,
    view_check=HokmWitness.check,
    _extras=Extras(
        field_encoder=HokmFields,
        simulator=simulator,
        episodes=EPISODES,
        witness=HokmWitness,
    ),
)
