"""Reads a move of Guandan, and judges it against a hand."""

import re
from collections.abc import Callable

from ..._basics.enums import Rank, Reason
from ..._native import Card, guandan_check_play, guandan_read
from ...engine import Pile, Refusal, Sentence, accepted, held_card, held_cards, refusal_for
from .moves import PASS, Move, Written
from .order import wild_card
from .play import Play

_GIVE = re.compile(r"give:?(.*)", re.IGNORECASE)


def read_move(text: str, level: Rank, phase: str) -> Move:
    if text.lower() == "pass":
        return PASS
    giving = _GIVE.fullmatch(text)
    said = giving[1] if giving else text
    read = guandan_read(said, level)
    if isinstance(read, Sentence):
        is_third = read.key == "duplicate_card.third"
        raise Refusal(
            Reason.DUPLICATE_CARD if is_third else Reason.UNREADABLE_MOVE, read.key, **read.details
        )
    named, _, _ = read
    # Cards alone can mean nothing else while a seat must give.
    kind = "give" if giving or phase != "play" else "play"
    return Written(kind, cards=_suited(named), said=named if kind == "give" else said)


def written(kind: str, named: tuple[Card | Rank, ...]) -> Written:
    return Written(kind, cards=_suited(named), said=named)


def _suited(named: tuple[Card | Rank, ...]) -> Pile:
    """No cards unless all have their suits."""
    cards = tuple(card for card in named if isinstance(card, Card))
    return cards if len(cards) == len(named) else ()


def judge_play(
    move: Move, hand: Pile, to_beat: Play | None, level: Rank, shuffled: Callable[[Pile], Pile]
) -> Move:
    """Bare ranks take their suits from the hand as it is `shuffled`."""
    said = move.said if isinstance(move, Written) else move.play or move.cards
    verdict = guandan_check_play(hand if move.cards else shuffled(hand), said, to_beat, level=level)
    if verdict.reason is Reason.AMBIGUOUS_PATTERN:
        refusal = refusal_for(verdict, verdict.reason)
        refusal.options = tuple(
            Move("play", cards=play.take(hand), play=play) for play in verdict.options
        )
        raise refusal
    play = accepted(verdict)
    cards = held_cards(hand, move.cards, "Guandan") if move.cards else play.take(hand)
    if cards != play.cards:
        raise Refusal(Reason.INVALID_MOVE, "guandan.other_cards", cards=cards, play=play.cards)
    return Move("play", cards=cards, play=play)


def card_given(move: Move, hand: Pile, level: Rank, shuffled: Callable[[Pile], Pile]) -> Card:
    """The hand's own card that a move of the kind "give" names."""
    named = move.said if isinstance(move, Written) and not move.cards else move.cards
    if len(named) != 1:
        raise Refusal(Reason.INVALID_MOVE if named else Reason.NO_CARD, "guandan.give_one")
    if not isinstance(rank := named[0], Rank):
        return held_card(hand, move.cards, "Guandan")
    cards = [card for card in shuffled(hand) if card.rank is rank]
    if not cards:
        raise Refusal(Reason.NOT_IN_HAND, "guandan.lacking", cards=[rank])
    return min(cards, key=lambda card: card == wild_card(level))
