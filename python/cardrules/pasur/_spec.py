"""What Pasur offers to the rest of the package."""

from ..engine import GameSpec
from ._agents import hint_order, rule_bot, search, simulator
from ._beginner import beginner
from ._encoder import PasurEncoder
from ._episodes import EPISODES
from ._fields import PasurFields
from ._observer import PasurObserver
from ._options import TableRules
from ._round import PasurRound
from ._witness import PasurWitness

SPEC = GameSpec(
    name="pasur",
    players=(2, 3, 4),
    round=PasurRound,
    options=TableRules,
    rule_bot=rule_bot,
    beginner=beginner,
    search=search,
    hint_order=hint_order,
    encoder=PasurEncoder,
    field_encoder=PasurFields,
    observer=PasurObserver,
    simulator=simulator,
    episodes=EPISODES,
    view_check=PasurWitness.check,
    witness=PasurWitness,
)
