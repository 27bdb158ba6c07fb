"""Turns whatever a caller gave as a move into one of the game's own moves."""

from typing import Any

from .._basics.enums import Reason
from .._native import Card, Play, fold_text
from ._moves import Move, MoveT
from ._refusal import Refusal
from ._round import Round


def read_move(round: Round[Any, MoveT, Any], given: object) -> MoveT:
    """The move that `given` names, not yet judged, or a `Refusal` if it names none."""
    if type(given) is round.move_type:
        return given
    if isinstance(given, str):
        folded = fold_text(given)
        if folded is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.too_long")
        text = folded.strip(" ")
        if not text:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.empty")
        return round.read(text) if text.isascii() else _read_translated(round, text)
    if isinstance(given, Card | Play):
        return round.adopt(given)
    if isinstance(given, Move):
        raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
    raise TypeError(f"a move must be a Move, text, a Card or a Play, not {type(given).__name__}")


def _read_translated(round: Round[Any, MoveT, Any], text: str) -> MoveT:
    """A word that this game has no move for is read as typed, so that its refusal quotes it."""
    from .._text.words import translate_cards, translate_move  # Most programs never need them.

    translation = translate_move(text)
    if translation is None:
        return round.read(translate_cards(text))
    try:
        move = round.read(translation.text)
    except Refusal as refusal:
        if str(refusal.sentence.details.get("word", "")) in text:
            raise
    else:
        if move.kind == translation.kind:
            return move
    return round.read(text)
