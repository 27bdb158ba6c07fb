"""Hokm's trump call and card play for the batch environment."""

from ..._basics.learning import Encoded, Features, Setting
from ..._native import Batch, Card, HokmScoring, hokm_batch, hokm_encode_calls
from ...engine import Episodes
from .._rules.round import LARGEST_HAND
from .._rules.view import View
from .bots import calls_in, legal_cards_in, seen_in


def _batch(setting: Setting, view: View, deal: list[Card] | None) -> Batch:
    rules = view.rules
    if rules.players == 2:
        raise ValueError("a batch has no draw, so it plays hokm with players=3 or 4")
    if rules.redeal:
        raise ValueError("a batch plays one round's cards, so it takes no redeal")
    return hokm_batch(
        setting,
        players=rules.players,
        hakem=view.hakem,
        scoring=HokmScoring(rules, view.scores),
        no_trump=rules.no_trump,
        deal=deal,
    )


def _encode(view: View, features: Features) -> Encoded:
    if view.trump is None:
        players = view.rules.players
        return hokm_encode_calls(calls_in(view), features, hand=view.hand, players=players)
    return seen_in(view, view.trump).encode(legal_cards_in(view), features)


EPISODES = Episodes[View](
    options=dict,
    batch=_batch,
    deal=lambda view, piles: {"hands": piles},
    covers=lambda view: view.phase in ("trump", "play"),
    encode=_encode,
    most_moves=lambda options: LARGEST_HAND,
    cards_in_play=lambda view: tuple(card for _, card in view.trick),
    left_out=("redeal",),
)
