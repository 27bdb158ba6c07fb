"""What DouDizhu offers to the rest of the package."""

from ..engine._extras import BuiltInSpec, Extras
from ._agents import hint_order, rule_bot, search, simulator
from ._beginner import beginner
from ._encoder import DoudizhuEncoder
from ._episodes import EPISODES
from ._fields import DoudizhuFields
from ._observer import DoudizhuObserver
from ._options import TableRules
from ._round import DoudizhuRound
from ._witness import DoudizhuWitness

SPEC = BuiltInSpec(
    name="doudizhu",
    players=(3, 2),
    round=DoudizhuRound,
    options=TableRules,
    rule_bot=rule_bot,
    beginner=beginner,
    search=search,
    hint_order=hint_order,
    encoder=DoudizhuEncoder,
    observer=DoudizhuObserver,
    view_check=DoudizhuWitness.check,
    _extras=Extras(
        field_encoder=DoudizhuFields,
        simulator=simulator,
        episodes=EPISODES,
        witness=DoudizhuWitness,
    ),
)
