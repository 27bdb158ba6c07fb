"""The suits of a deal that was observed. Those that were given are kept, and the rest made up."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .._basics.enums import Rank, Reason
from .._native import Card, Play, without
from ..engine import Pile, Refusal
from ._deck import HAND_SIZE, LANDLORDS_HAND_SIZE
from ._given_cards import GivenPile
from ._order import ORDER
from ._ranks import rank_of


class SeenPlay(NamedTuple):
    seat: int
    play: Play
    named: Pile
    """Those of its cards whose suits were given."""


class Suited(NamedTuple):
    """A way to give every card that was seen its suit."""

    kitty: Pile
    plays: list[Pile]
    held: list[Pile]
    """By seat: the cards that it is known still to hold."""


class SeenCards(NamedTuple):
    """All that a seat was told of the cards, once the card play has begun."""

    deck: Pile
    players: int
    landlord: int
    hands: Mapping[int, GivenPile]
    """What was dealt to the seats whose hands are known."""
    kitty: GivenPile
    plays: list[SeenPlay]

    def suited(self) -> Suited:
        """Raises `Refusal` if the suits that were given cannot all be true."""
        named = [self._named_for(seat) for seat in range(self.players)]
        _require_distinct(card for cards in named for card in cards)
        spare = list(without(self.deck, sum(named, ())))
        owned = []
        for seat, cards in enumerate(named):
            lacking = self._ranks_of(seat, cards) - _ranks(cards)
            owned.append([*self._from_deck(cards), *_take(spare, lacking.elements(), seat)])

        kitty = self._kitty_among(tuple(owned[self.landlord]))
        played_by_name = tuple(card for seen in self.plays for card in seen.named)
        # The kitty goes first, as in a game.
        held = [
            sorted(
                without(ORDER.sorted(tuple(cards)), played_by_name),
                key=lambda card: card not in kitty,
            )
            for cards in owned
        ]
        plays = []
        for seat, play, cards in self.plays:
            unnamed = (Counter(play.ranks) - _ranks(cards)).elements()
            plays.append(ORDER.sorted((*self._from_deck(cards), *_take(held[seat], unnamed, seat))))
        return Suited(kitty, plays, [ORDER.sorted(tuple(cards)) for cards in held])

    def _given_for(self, seat: int) -> GivenPile:
        return (*self.hands.get(seat, ()), *(self.kitty if seat == self.landlord else ()))

    def _named_for(self, seat: int) -> Pile:
        """The cards with suits that a seat holds or has held."""
        played = [card for seen in self.plays if seen.seat == seat for card in seen.named]
        _require_distinct(played)
        return tuple(dict.fromkeys([*_cards_in(self._given_for(seat)), *played]))

    def _ranks_of(self, seat: int, named: Pile) -> Counter[Rank]:
        """The fewest cards of each rank that a seat must have been dealt."""
        given = _ranks(self._given_for(seat))
        if seat in self.hands and (beyond := _ranks(named) - given):
            card = next(card for card in reversed(named) if card.rank in beyond)
            raise Refusal(Reason.NOT_IN_HAND, "observed.card_elsewhere", card=card)
        played = [rank for seen in self.plays if seen.seat == seat for rank in seen.play.ranks]
        ranks = given | _ranks(played) | _ranks(named)
        if ranks.total() > (LANDLORDS_HAND_SIZE if seat == self.landlord else HAND_SIZE):
            raise Refusal(Reason.NOT_IN_HAND, "observed.hand_too_small", seat=seat)
        return ranks

    def _kitty_among(self, landlords_cards: Pile) -> Pile:
        spare = list(without(landlords_cards, _cards_in(self.kitty)))
        return self._from_deck(
            card if isinstance(card, Card) else _take(spare, [card], self.landlord)[0]
            for card in self.kitty
        )

    def _from_deck(self, cards: Iterable[Card]) -> Pile:
        """The deal's own cards, with their ids."""
        return tuple(self.deck[self.deck.index(card)] for card in cards)


def _cards_in(pile: GivenPile) -> Pile:
    return tuple(card for card in pile if isinstance(card, Card))


def _ranks(cards: Iterable[Card | Rank]) -> Counter[Rank]:
    return Counter(map(rank_of, cards))


def _require_distinct(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise Refusal(Reason.NOT_IN_HAND, "observed.card_elsewhere", card=card)


def _take(spare: list[Card], ranks: Iterable[Rank], seat: int) -> list[Card]:
    """Takes the first card of each of `ranks` out of `spare`."""
    taken = []
    for rank in ranks:
        card = next((card for card in spare if card.rank is rank), None)
        if card is None:
            raise Refusal(Reason.NOT_IN_HAND, "observed.cards_used_up", seat=seat)
        spare.remove(card)
        taken.append(card)
    return taken
