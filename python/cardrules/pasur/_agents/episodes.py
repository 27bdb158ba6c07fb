"""Pasur's rounds for the batch environment."""

from ..._basics.learning import Encoded, Features, Setting
from ..._native import Batch, Card, pasur_batch
from ...engine import Episodes
from .._rules.moves import CLAIM
from .._rules.view import View
from .bots import seen_in, simulator

_MOST_MOVES = 400
"""Found by trying every case."""
_POINTS_IN_A_ROUND = 20


def _batch(setting: Setting, view: View, deal: list[Card] | None) -> Batch:
    if view.rules.claims:
        raise ValueError("a batch plays one round's cards, so it takes no claims")
    return pasur_batch(simulator(view, deal), setting)


def _encode(view: View, features: Features) -> Encoded:
    moves = [move for move in view.legal_moves if move != CLAIM]
    return seen_in(view).encode(moves, features, history=[turn.move for turn in view.history])


EPISODES = Episodes[View](
    options=dict,
    batch=_batch,
    deal=lambda view, piles: {"hands": piles[:-1], "table": piles[-1]},
    covers=lambda view: view.phase == "play",
    encode=_encode,
    most_moves=lambda options: _MOST_MOVES,
    cards_in_play=lambda view: view.table,
    plain_loss=lambda view, reward: _POINTS_IN_A_ROUND if reward == "margin" else 1,
    left_out=("claim",),
)
