"""Rules of thumb for `RuleBot`: bid the sure tricks, take what is needed, and then duck."""

from collections import Counter

from cardrules import Card, Rank, Suit
from cardrules.engine import CardOrder, Pile

from .moves import BIDS, NIL, Move
from .options import SEATS, SIDES
from .tricks import winner, would_win
from .view import View

_BY_RANK = CardOrder.by_rank("23456789TJQKA")
# An honour takes a trick if its suit has this many cards, so that it need not fall early.
_LENGTH_TO_WIN = {Rank.ACE: 1, Rank.KING: 2}
_SPADES_THAT_OTHERS_CAN_FOLLOW = 3
_DANGERS_TO_NIL = Rank.QUEEN, Rank.KING, Rank.ACE


def rule_bot(view: View) -> Move:
    if view.phase == "bid":
        return BIDS[_bid(view.hand)]
    moves = {move.cards[0]: move for move in view.legal_moves}
    return moves[_card(view, sorted(moves, key=_cost))]


def _bid(hand: Pile) -> int:
    lengths = Counter(card.suit for card in hand)
    honours = sum(
        lengths[card.suit] >= _LENGTH_TO_WIN[card.rank]
        for card in hand
        if card.rank in _LENGTH_TO_WIN
    )
    long_spades = max(0, lengths[Suit.SPADES] - _SPADES_THAT_OTHERS_CAN_FOLLOW)
    if not long_spades and not any(card.rank in _DANGERS_TO_NIL for card in hand):
        return NIL
    return max(1, honours + long_spades)


def _cost(card: Card) -> tuple[bool, int]:
    """Any spade is dearer than the other suits, and then rank counts."""
    return card.suit == Suit.SPADES, _BY_RANK.key(card)


def _card(view: View, cheapest_first: list[Card]) -> Card:
    seat = view.seat
    assert seat is not None
    wants_trick = _wants_tricks(view, seat)
    if not view.trick:
        aces = [card for card in cheapest_first if card.rank is Rank.ACE]
        return aces[0] if wants_trick and aces else cheapest_first[0]

    best, (_, lead) = winner(view.trick), view.trick[0]
    winners = [card for card in cheapest_first if would_win(seat, card, view.trick)]
    losers = [card for card in cheapest_first if card not in winners]
    if not wants_trick:
        return losers[-1] if losers else winners[0]
    partner_has_it = best % SIDES == seat % SIDES and view.bids[best] != NIL
    if partner_has_it or not winners:
        return cheapest_first[0]
    is_last = len(view.trick) == SEATS - 1
    is_ruff = winners[0].suit != lead.suit
    return winners[0] if is_last or is_ruff else winners[-1]


def _wants_tricks(view: View, seat: int) -> bool:
    partner = (seat + SIDES) % SEATS
    own_bid, partner_bid = view.bids[seat], view.bids[partner]
    assert own_bid is not None and partner_bid is not None
    if NIL in (own_bid, partner_bid):
        # The partner of a nil covers it by winning whatever it can.
        return own_bid != NIL
    return view.tricks[seat] + view.tricks[partner] < own_bid + partner_bid
