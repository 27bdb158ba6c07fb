"""A club player's Hokm: count the cards, cash the masters, and never overtake the partner."""

from random import Random

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank, Suit
from .._native import Card, trick_winner
from ._game import KEEP, SKIP
from ._values import Move, View

_ORDERS = {"naras": "AKQJT98765432", "taknaras": "KQJT98765432A", None: "23456789TJQKA"}
_STRENGTHS = {call: {Rank(it): at for at, it in enumerate(run)} for call, run in _ORDERS.items()}
_QUEEN = 10


def _strength(card: Card, trump: Suit | str | None) -> int:
    return _STRENGTHS.get(trump, _STRENGTHS[None])[card.rank]


def _worth(card: Card, trump: Suit | str | None) -> int:
    return _strength(card, trump) + 13 * (card.suit == trump)


def choose(view: View, rng: Random) -> Move:
    moves, trump = view.legal_moves, view.trump
    if view.phase == "trump":
        return max(moves, key=lambda move: _promise(view.hand, move.trump))
    if view.phase == "discard":
        return min(moves, key=lambda move: sum(_worth(card, trump) for card in move.cards))
    if view.offered is not None:
        return KEEP if _worth(view.offered, trump) >= _QUEEN else SKIP
    cards = [move.cards[0] for move in moves]
    table = _Table(view)
    return moves[cards.index(table.follow(cards) if view.trick else table.lead(cards))]


def _promise(hand: tuple[Card, ...], trump: Suit | str | None) -> float:
    """Roughly the tricks that five cards bring under a call."""
    masters = sum(max(0, _strength(card, trump) - 9) / 3 for card in hand)
    length = sum(0.6 + _strength(card, trump) / 40 for card in hand if card.suit == trump)
    return masters + length


class _Table:
    """What an attentive player remembers of the tricks so far."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.trump is not None
        self.view, self.seat, self.trump = view, view.seat, view.trump
        players = view.rules.players
        played = [(seat, move.cards[0]) for seat, move in view.history if move.kind == "play"]
        seen = {*view.hand, *view.discards, *(card for _, card in played)}
        if players == 3:
            seen.add(Card("2d"))
        self.unseen = [card for card in DeckDefinition.standard().cards if card not in seen]
        leads = [played[at - at % players][1].suit for at in range(len(played))]
        self.voids = {
            (seat, led) for (seat, it), led in zip(played, leads, strict=True) if it.suit != led
        }
        self.partner = (self.seat + 2) % 4 if players == 4 else None
        self.rivals = [seat for seat in range(players) if seat not in (self.seat, self.partner)]

    def worth(self, card: Card) -> int:
        return _worth(card, self.trump)

    def length(self, suit: Suit | None) -> int:
        return sum(card.suit == suit for card in self.view.hand)

    def is_master(self, card: Card) -> bool:
        return all(it.suit != card.suit or self.worth(it) < self.worth(card) for it in self.unseen)

    def can_ruff(self, seat: int, suit: Suit | None) -> bool:
        is_void = (seat, suit) in self.voids or all(card.suit != suit for card in self.unseen)
        trumps_out = any(card.suit == self.trump for card in self.unseen)
        return (
            suit != self.trump and is_void and trumps_out and (seat, self.trump) not in self.voids
        )

    def lead(self, cards: list[Card]) -> Card:
        trumps = [card for card in cards if card.suit == self.trump]
        side = [card for card in cards if card.suit != self.trump]
        safe = [
            it for it in side if not any(self.can_ruff(rival, it.suit) for rival in self.rivals)
        ]
        out = sum(card.suit == self.trump for card in self.unseen)
        rivals_hold = out and any((rival, self.trump) not in self.voids for rival in self.rivals)
        if rivals_hold and len(trumps) >= 4 and self.is_master(trumps[-1]):
            return trumps[-1]
        if masters := [card for card in safe if self.is_master(card)]:
            return max(masters, key=self.worth)
        partner = self.partner
        if partner is not None and (
            feeds := [it for it in safe if self.can_ruff(partner, it.suit)]
        ):
            return min(feeds, key=self.worth)
        if not safe and trumps and self.is_master(trumps[-1]):
            return trumps[-1]
        # With trumps, empty a short suit to ruff it later; without, work on the long one.
        sign = 2 if trumps else -2
        return min(
            safe or side or cards, key=lambda it: sign * self.length(it.suit) + self.worth(it)
        )

    def follow(self, cards: list[Card]) -> Card:
        trick, players = self.view.trick, self.view.rules.players
        led = trick[0][1].suit
        later = [(self.seat + step) % players for step in range(1, players - len(trick))]
        threats = [seat for seat in later if seat in self.rivals]

        def holds(card: Card) -> bool:
            if card.suit == self.trump != led or not threats:
                return True
            return self.is_master(card) and not any(self.can_ruff(seat, led) for seat in threats)

        lowest = min(
            cards, key=lambda it: self.worth(it) + self.length(it.suit) + 9 * self.is_master(it)
        )
        leader = trick_winner(trick, self.trump)
        if leader == self.partner and holds(dict(trick)[leader]):
            return lowest
        winners = [
            it for it in cards if trick_winner([*trick, (self.seat, it)], self.trump) == self.seat
        ]
        if sure := [card for card in winners if holds(card)]:
            return min(sure, key=self.worth)
        # Second hand plays low, third hand high.
        if (
            winners
            and self.partner not in later
            and not any(self.can_ruff(it, led) for it in threats)
        ):
            return max(winners, key=self.worth)
        return lowest
