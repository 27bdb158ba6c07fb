"""Checks on how a game judges moves: what it accepts, and how it refuses."""

import json
import pickle
import unicodedata
from collections.abc import Sequence

from .._basics.enums import Reason
from .._basics.errors import IllegalMove
from ..engine import Move
from ..engine._game import AnyGame
from ._looking import look_at, require_same
from ._trial import Breach, Promise, Trial, require

# Controls, invisible formatting and lone surrogates.
_UNSAFE_CATEGORIES = {"Cc", "Cf", "Cs"}
# A hand with wild cards has thousands of moves, and every verdict carries them all.
_MOST_MOVES_TRIED = 60
_MOST_OPTIONS_WRITTEN = 1500


def check_listed_moves(trial: Trial) -> None:
    moves = trial.game.legal_moves()
    for move in trial.rng.sample(moves, min(len(moves), _MOST_MOVES_TRIED)):
        check_listed_move(trial, trial.game, move)


def check_listed_move(trial: Trial, game: AnyGame, move: Move) -> None:
    """It is accepted, both as it is and as text."""
    with trial.keeping(Promise.LISTED):
        verdict = game.check(game.turn, move)
        require(verdict.move == move, f"{move} is listed, but the verdict is {verdict!r}.")
    with trial.keeping(Promise.TEXT):
        verdict = game.check(game.turn, str(move))
        require(verdict.move == move, f"The verdict on {str(move)!r} is {verdict!r}.")


def check_judging(trial: Trial, texts: Sequence[str]) -> None:
    """Tries the listed moves, and `texts` from the seat to move and from any other."""
    game = trial.game
    with trial.keeping(Promise.JUDGING):
        before, record = look_at(game), game.to_json()
    check_listed_moves(trial)
    options_written = 0
    for text in trial.rng.sample(texts, len(texts)):
        if not game.is_over:
            writes_out = options_written < _MOST_OPTIONS_WRITTEN
            _try_text(trial, game.turn, text, game.version, writes_out=writes_out)
            options_written += len(game.legal_moves())
        seat, stale_by = trial.rng.randrange(game.players), trial.rng.randrange(2)
        _try_text(trial, seat, text, game.version + stale_by, writes_out=seat != game.to_move)
    with trial.keeping(Promise.JUDGING):
        require_same(before, look_at(game), "Judging moves")
        require(game.to_json() == record, "Judging moves changed the record.")


def _try_text(trial: Trial, seat: int, text: str, version: int, *, writes_out: bool) -> None:
    """With `writes_out`, the verdict is also put through JSON and pickle, which is slow."""
    game = trial.game
    with trial.keeping(Promise.VERDICTS):
        try:
            verdict = game.check(seat, text, version=version)
        except Exception as error:
            raise Breach(f"{text!r} raised {error!r}, and not a Refusal.") from error
        categories = set(map(unicodedata.category, verdict.message))
        is_safe = categories and not categories & _UNSAFE_CATEGORIES
        require(is_safe, f"The message for {text!r} is {verdict.message!r}.")
        if writes_out:
            json.dumps(verdict.to_dict())
        if reason := _reason_before_reading(game, seat, version):
            require(verdict.reason is reason, f"{text!r} should be refused as {reason}.")
    with trial.keeping(Promise.LISTED):
        listed = game.legal_moves() if seat == game.to_move else ()
        require(not verdict or verdict.move in listed, f"{text!r} is accepted, but is not listed.")
        # A refusal may narrow its options to the moves that the text could mean.
        require(
            verdict.options == listed or (not verdict and set(verdict.options) <= set(listed)),
            f"The verdict on {text!r} offers other moves than the listed ones.",
        )
    if verdict:
        return
    with trial.keeping(Promise.JUDGING):
        try:
            game.play(seat, text, version=version)
        except IllegalMove as error:
            sent = pickle.loads(pickle.dumps(error)) if writes_out else error
            require(sent.verdict == verdict, f"play and check refuse {text!r} differently.")
            require(error.__context__ is None, "The refusal's traceback leads into the round.")
        else:
            raise Breach(f"check refused {text!r}, and then play accepted it.")


def _reason_before_reading(game: AnyGame, seat: int, version: int) -> Reason | None:
    if version != game.version:
        return Reason.STALE_VERSION
    if game.is_over:
        return Reason.GAME_OVER
    return None if seat == game.to_move else Reason.NOT_YOUR_TURN
