"""Checks that a view is a snapshot, with no way back to the game or its seed."""

import json
import pickle

from ..engine._game import AnyGame
from ._looking import viewers
from ._playing import play_on
from ._trial import Breach, Promise, Table, Trial, require

_STOPS = 4
_MOVES_BETWEEN_STOPS = 5
# What a pickle would name if it held the engine's own objects.
_INSIDES = (b"cardrules.engine._match",)


def check_views_are_sealed(table: Table) -> None:
    [seed] = table.seeds("views", 1)
    trial = Trial(table, seed)
    game = trial.game
    with trial.keeping(Promise.SEALED):
        for _ in range(_STOPS):
            views = list(map(game.view, viewers(game)))
            written = [view.to_dict() for view in views]
            for seat in viewers(game):
                _check_view(game, seat)
            play_on(game, _MOVES_BETWEEN_STOPS, seed)
            require([view.to_dict() for view in views] == written, "Later moves changed a view.")


def _check_view(game: AnyGame, seat: int | None) -> None:
    view = game.view(seat)
    require(pickle.loads(pickle.dumps(view)) == view, f"view({seat}) differs from its pickle.")
    require(hash(view) == hash(game.view(seat)), f"The hash of view({seat}) is not steady.")
    is_to_move = seat is not None and seat == game.to_move
    require(bool(view.legal_moves) == is_to_move, "Only the seat to move may have legal moves.")
    for line in view.table_lines():
        require(str(line), f"view({seat}) has an empty table line.")

    shown = pickle.dumps((view, game.events(seat))) + repr((view, game)).encode()
    key = json.loads(game.to_json())["seed"]
    for secret in key.encode(), bytes.fromhex(key), *_INSIDES:
        require(secret not in shown, f"view({seat}) or its events hold the seed or the dealer.")
    try:
        view.hand = ()
    except AttributeError:
        return
    raise Breach("A view's hand can be assigned to.")
