"""What Pasur offers to the rest of the package."""

from ..engine._extras import BuiltInSpec, Extras
from ._agents import hint_order, rule_bot, search, simulator
from ._beginner import beginner
from ._encoder import PasurEncoder
from ._episodes import EPISODES
from ._fields import PasurFields
from ._observer import PasurObserver
from ._options import TableRules
from ._round import PasurRound
from ._witness import PasurWitness

SPEC = BuiltInSpec(
    name="pasur",
    players=(2, 3, 4),
    round=PasurRound,
    options=TableRules,
    rule_bot=rule_bot,
    beginner=beginner,
    search=search,
    hint_order=hint_order,
    encoder=PasurEncoder,
    observer=PasurObserver,
    view_check=PasurWitness.check,
    _extras=Extras(
        field_encoder=PasurFields,
        simulator=simulator,
        episodes=EPISODES,
        witness=PasurWitness,
    ),
)
