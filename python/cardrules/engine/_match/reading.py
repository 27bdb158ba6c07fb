"""Turns whatever a caller gave as a move into one of the game's own moves."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, Protocol, TypeAlias, runtime_checkable

from ..._basics.enums import Rank, Reason
from ..._native import Card, Play, fold_text, restore_card
from ..._text import Sentence
from .._contract.layout import Pile
from .._contract.listing import Offered
from .._contract.moves import Move, MoveT
from .._contract.refusal import Refusal
from .._contract.round import IDS_SIGN, Round


@runtime_checkable
class Patterned(Protocol):
    """A play that some game's rule checks gave. Its text is the move."""

    @property
    def pattern(self) -> object: ...


GivenMove: TypeAlias = Move | str | Card | Patterned | Iterable[Card | Rank]
"""What a caller may give as a move. Only a game whose plays have several cards takes the last."""

# More than a deck, so what is cut off here is refused anyway.
_MOST_LISTED = 64
_END_MARKS = " .!?~,;"
_SUGGEST_A_JOKER = "invalid_card.word.joker", "invalid_card.some_suits.joker"
_NEVER_LISTS = str, bytes, bytearray, Mapping, Play


def read_move(round: Round[Any, MoveT, Any], given: object) -> MoveT:
    """The move that `given` names, not yet judged, or a `Refusal` if it names none."""
    if type(given) is round.move_type:
        return given
    if isinstance(given, str):
        folded = fold_text(given)
        if folded is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.too_long")
        text = folded.rstrip(_END_MARKS).lstrip(" ") or folded.strip(" ")
        if not text:
            raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.empty")
        return round.read(text) if text.isascii() else _read_translated(round, text)
    if isinstance(given, Card | Play):
        return round.adopt(given)
    if isinstance(given, Move):
        raise Refusal(Reason.UNREADABLE_MOVE, "unreadable_move.other_game")
    if isinstance(given, Patterned):
        return round.read(str(given))
    cards = listed_cards(given)
    move = None if cards is None else round.adopt_listed(cards)
    if move is None:
        raise _not_a_move(given)
    return move


def fitted_to_the_deck(refusal: Refusal, deck: Pile) -> Refusal:
    """`held_card` takes a joker that the hand lacks for one that the game lacks."""
    key, details = refusal._sentence
    if key == "invalid_card.joker" and details["card"] in {str(card) for card in deck}:
        return Refusal(Reason.NOT_IN_HAND, "not_in_hand", cards=[details["card"]])
    return refusal


def with_fitting_advice(refusal: Refusal, offered: Offered[MoveT], deck: Pile) -> Sentence:
    """The refusal's sentence, unless it tells how to write cards that cannot be played now."""
    key, details = refusal._sentence
    if not key.startswith("invalid_card."):
        return refusal._sentence
    if isinstance(offered, tuple) and offered and not any(move.cards for move in offered):
        return Sentence("invalid_move.choices", {**details, "choices": list(map(str, offered))})
    if key in _SUGGEST_A_JOKER and all(card.suit for card in deck):
        key = key.removesuffix(".joker")
    return Sentence(key, details)


def stored_move(round: Round[Any, MoveT, Any], seat: int, line: object) -> MoveT:
    """The legal move in a line of a record, or a `Refusal`."""
    if not (round._has_copies and isinstance(line, str) and IDS_SIGN in line):
        return round.judge(seat, read_move(round, line))
    text, _, ids = line.rpartition(IDS_SIGN)
    move = round.judge(seat, read_move(round, text))
    named = zip(move.cards, ids.split(), strict=True)
    cards = tuple(restore_card(str(card), int(number)) for card, number in named)
    return round.judge(seat, replace(move, cards=cards))


def listed_cards(given: object) -> tuple[Card | Rank, ...] | None:
    """The cards or ranks of an iterable, read once. `None` for text and what is no iterable."""
    if isinstance(given, _NEVER_LISTS) or not isinstance(given, Iterable):
        return None
    items = tuple(islice(given, _MOST_LISTED))
    if others := [item for item in items if not isinstance(item, Card | Rank)]:
        raise TypeError(
            f"a move must be a Move, text, or cards, not {type(given).__name__} of "
            f"{type(others[0]).__name__}: join text with spaces, or list Cards or Ranks"
        )
    return items


def _not_a_move(given: object) -> TypeError:
    return TypeError(f"a move must be a Move, text, a Card or a Play, not {type(given).__name__}")


def _read_translated(round: Round[Any, MoveT, Any], text: str) -> MoveT:
    """A word that this game has no move for is read as typed, so that its refusal quotes it."""
    from ..._text import words  # Most programs never need them.

    if own := words.translate_by(round.words, text):
        return round.read(own)
    translation = words.translate_move(text)
    if translation is None:
        return round.read(words.translate_cards(words.without_fillers(text)))
    try:
        move = round.read(translation.text)
    except Refusal as refusal:
        if str(refusal._sentence.details.get("word", "")) in text:
            raise
    else:
        if move.kind == translation.kind:
            # A game that has other names for its phases cannot hold the word to one.
            if translation.phase and round.phase in words.PASSES_OF_PHASE:
                round.require_phase(translation.phase)
            return move
    return round.read(text)
