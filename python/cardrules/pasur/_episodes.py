"""Pasur's rounds for the batch environment."""

from .._basics.learning import Encoded, Features, Setting
from .._native import Batch, Card
from ..engine._episodes import Episodes
from ._agents import seen_in, simulator
from ._moves import CLAIM
from ._view import View


def _batch(setting: Setting, view: View, deal: list[Card] | None) -> Batch:
    if view.rules.claims:
        raise ValueError("a batch plays one round's cards, so it takes no claims")
    return Batch.dealt_as(simulator(view, deal), setting)


def _encode(view: View, features: Features) -> Encoded:
    moves = [move for move in view.legal_moves if move != CLAIM]
    return seen_in(view).encode(moves, features, history=[turn.move for turn in view.history])


EPISODES = Episodes[View](
    options=dict,
    batch=_batch,
    deal=lambda view, piles: {"hands": piles[:-1], "table": piles[-1]},
    covers=lambda view: view.phase == "play",
    encode=_encode,
)
