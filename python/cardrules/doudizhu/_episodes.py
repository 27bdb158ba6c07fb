"""DouDizhu's card play for the batch environment. Seat 0 is landlord, at stake 1."""

from .._basics.learning import Encoded, Features, Setting
from .._native import Batch, Card
from ..engine import Pile
from ..engine._episodes import Episodes
from ..engine._options import read_rules
from ._agents import seen_in, simulator
from ._options import TableRules
from ._view import View

_BEFORE_THE_CARD_PLAY = ("bidding", "all_pass", "must_bid", "doubling", "open_hands")


def _options(given: dict[str, object]) -> dict[str, object]:
    if given.get("landlord") not in (None, 0):
        raise ValueError("in a batch the landlord is seat 0")
    # A misspelt choice is refused even where it would have no effect.
    read_rules(TableRules, {name: given[name] for name in _BEFORE_THE_CARD_PLAY if name in given})
    kept = {name: given[name] for name in given if name not in _BEFORE_THE_CARD_PLAY}
    return {**kept, "landlord": 0}


def _require_fit(features: Features, view: View) -> None:
    if features.name == "douzero" and (view.rules.players == 2 or view.rules.wild_ranks):
        raise ValueError('features="douzero" is for three players and no wild_ranks')


def _batch(setting: Setting, view: View, deal: list[Card] | None, wild: object = ()) -> Batch:
    _require_fit(setting.features, view)
    return Batch.dealt_as(simulator(view, deal, wild), setting)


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


EPISODES = Episodes[View](
    options=_options,
    batch=_batch,
    deal=_deal,
    covers=lambda view: view.phase == "play",
    encode=_encode,
)
