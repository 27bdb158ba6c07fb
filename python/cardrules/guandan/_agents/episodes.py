"""One round's cards for `simulate` and the batch environment. The seat `first` leads."""

from collections.abc import Mapping

from ..._basics.enums import Rank
from ..._basics.learning import Setting
from ..._native import Batch, Card, GuandanStanding, Playouts
from ...engine import Episodes, Pile
from .._rules.options import BY_LOT
from .._rules.view import View
from .bots import seen_in, standing_in
from .encoder import MOST_MOVES

_LARGEST_GAIN = 3


def simulator(view: View, deal: list[Card] | None, level: Rank | str | None = None) -> Playouts:
    return standing_in(view).playouts(level if view.rules.level == BY_LOT else view.level, deal)


def _options(given: dict[str, object]) -> dict[str, object]:
    """The level is drawn, unless it or the scores that settle it are given."""
    is_settled = given.get("level") is not None or given.get("scores") is not None
    return given if is_settled else {**given, "level": BY_LOT}


def _batch(
    setting: Setting, view: View, deal: list[Card] | None, level: Rank | str | None = None
) -> Batch:
    return GuandanStanding.batch(simulator(view, deal, level), setting)


def _deal(view: View, piles: list[Pile]) -> dict[str, object]:
    *hands, [wild] = piles
    return {"hands": hands, "level": wild.rank} if view.rules.level == BY_LOT else {"hands": hands}


def _most_moves(options: Mapping[str, object]) -> int:
    return MOST_MOVES


EPISODES = Episodes[View](
    options=_options,
    batch=_batch,
    deal=_deal,
    covers=lambda view: view.phase == "play",
    encode=lambda view, features: seen_in(view).encode(features),
    most_moves=_most_moves,
    cards_in_play=lambda view: view.to_beat.cards if view.to_beat else (),
    plain_loss=lambda view, reward: _LARGEST_GAIN,
)
