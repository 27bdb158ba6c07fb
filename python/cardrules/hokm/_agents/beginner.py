"""A beginner's Hokm: it counts no cards, spends its high ones early, and overtakes its partner."""

from ..._basics.enums import Suit
from ..._native import Card, trick_winner
from .._rules.moves import Move
from .._rules.view import View
from .bots import rule_bot

_ACE_HIGH = "23456789TJQKA"
_ORDER_OF_CALL = {"naras": "AKQJT98765432", "taknaras": "KQJT98765432A"}


def beginner(view: View) -> Move:
    if view.trump is None:
        return _longest_suit(view)
    if view.phase != "play":
        return rule_bot(view)
    trump = view.trump
    move_of = {move.cards[0]: move for move in view.legal_moves}
    cards = sorted(move_of, key=lambda card: (card.suit == trump, _strength(card, trump)))
    if not view.trick:
        return move_of[max(cards, key=lambda card: _strength(card, trump))]
    winners = [card for card in cards if _would_win(card, view, trump)]
    if not winners or _trusts_its_partner(view, trump):
        return move_of[cards[0]]
    is_ruff = winners[0].suit != view.trick[0][1].suit
    return move_of[winners[0] if is_ruff else winners[-1]]


def _longest_suit(view: View) -> Move:
    def promise(move: Move) -> tuple[int, int]:
        strengths = [_strength(card, card.suit) for card in view.hand if card.suit == move.trump]
        return len(strengths), sum(strengths)

    return max(view.legal_moves, key=promise)


def _strength(card: Card, trump: Suit | str | None) -> int:
    return _ORDER_OF_CALL.get(str(trump), _ACE_HIGH).index(str(card.rank))


def _would_win(card: Card, view: View, trump: Suit | str) -> bool:
    last_seat, _ = view.trick[-1]
    seat = (last_seat + 1) % view.rules.players
    return trick_winner([*view.trick, (seat, card)], trump) == seat


def _trusts_its_partner(view: View, trump: Suit | str) -> bool:
    if view.rules.players != 4 or len(view.trick) < 2:
        return False
    partner, card = view.trick[-2]
    is_top_card = _strength(card, trump) == len(_ACE_HIGH) - 1
    return is_top_card and trick_winner(view.trick, trump) == partner
