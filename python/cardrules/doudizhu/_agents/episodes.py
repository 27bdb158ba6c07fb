"""DouDizhu's card play for the batch environment. Seat 0 is landlord, at stake 1."""

from collections.abc import Mapping
from typing import Any

from ..._basics.learning import Encoded, Features, Setting
from ..._native import Batch, Card, doudizhu_batch
from ...engine import Episodes, Pile
from .._rules.options import TableRules
from .._rules.view import View
from .bots import at_stake, seen_in, simulator

_MOST_PLAIN_LEADS = 566
"""Found by trying every hand."""
_BEFORE_THE_CARD_PLAY = ("bidding", "all_pass", "must_bid", "doubling", "open_hands")


def _options(given: dict[str, object]) -> dict[str, object]:
    if given.get("landlord") not in (None, 0):
        raise ValueError("in a batch the landlord is seat 0")
    # A misspelt choice is refused even where it would have no effect.
    ignored: dict[str, Any] = {name: given[name] for name in _BEFORE_THE_CARD_PLAY if name in given}
    TableRules(**ignored)
    kept = {name: given[name] for name in given if name not in _BEFORE_THE_CARD_PLAY}
    return {**kept, "landlord": 0}


def _require_fit(features: Features, view: View) -> None:
    if features.name == "douzero" and (view.rules.players == 2 or view.rules.wild_ranks):
        raise ValueError('features="douzero" is for three players and no wild_ranks')


def _batch(setting: Setting, view: View, deal: list[Card] | None, wild: object = ()) -> Batch:
    _require_fit(setting.features, view)
    return doudizhu_batch(simulator(view, deal, wild), setting)


def _deal(view: View, piles: list[Pile]) -> dict[str, object]:
    players = view.rules.players
    deal: dict[str, object] = {"hands": piles[:players], "kitty": piles[players]}
    if players == 2:
        deal["stock"] = piles[players + 1]
    if view.rules.wild_ranks:
        deal["wild"] = [card.rank for card in piles[-1]]
    return deal


def _encode(view: View, features: Features) -> Encoded:
    _require_fit(features, view)
    return seen_in(view).encode([move.play for move in view.legal_moves], features)


def _most_moves(options: Mapping[str, object]) -> int:
    if options.get("wild_ranks"):
        raise ValueError("with wild ranks a lead may have thousands of moves, so choose a pad")
    return _MOST_PLAIN_LEADS


def _plain_loss(view: View, reward: str) -> int:
    rivals = min(view.stakes) if view.seat == view.landlord else max(view.stakes)
    return at_stake(view) + (rivals if reward == "margin" else 0)


EPISODES = Episodes[View](
    options=_options,
    batch=_batch,
    deal=_deal,
    covers=lambda view: view.phase == "play",
    encode=_encode,
    most_moves=_most_moves,
    cards_in_play=lambda view: view.table,
    plain_loss=_plain_loss,
)
