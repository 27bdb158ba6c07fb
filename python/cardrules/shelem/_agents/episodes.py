"""Shelem's tricks for `simulate` and the batch environment. The seat `first` is Hakem."""

from ..._basics.learning import Setting
from ..._native import Batch, Card, Playouts, ShelemScoring
from ...engine import Episodes
from .._rules.round import HAND_SIZE
from .._rules.view import View
from .bots import at_stake, seen_in


def simulator(view: View, deal: list[Card] | None) -> Playouts:
    return ShelemScoring(view.rules).playouts(view.first, deal)


def _batch(setting: Setting, view: View, deal: list[Card] | None) -> Batch:
    return ShelemScoring(view.rules).batch(setting, view.first, deal)


def _plain_loss(view: View, reward: str) -> int:
    """As if the rivals took all, so that no way of playing on costs more."""
    total = ShelemScoring(view.rules).total
    return 2 * max(at_stake(view), total) + total if reward == "margin" else 2 * at_stake(view)


EPISODES = Episodes[View](
    options=dict,
    batch=_batch,
    deal=lambda view, piles: {"hands": piles[:-1], "widow": piles[-1]},
    covers=lambda view: view.phase == "play",
    encode=lambda view, features: seen_in(view).encode(features),
    most_moves=lambda options: HAND_SIZE,
    cards_in_play=lambda view: tuple(card for _, card in view.trick),
    plain_loss=_plain_loss,
)
