"""Where each card may lie in a shuffled deck. A card is known here by its number in the deck."""

from collections.abc import Iterable, Sequence

from ..._basics.enums import Rank
from ..._native import Card
from .._contract.layout import Pile


class Places:
    """The cards that each place may hold, and always one order of the deck that fits them all."""

    def __init__(self, deck: Pile) -> None:
        self.deck = deck
        self.allowed = [frozenset(range(len(deck)))] * len(deck)
        self.order = list(range(len(deck)))
        self.told: set[int] = set()
        """The places whose card, or its rank, has been seen. The rest hold stand-ins."""

    def include(self, places: Sequence[int], cards: Iterable[Card | Rank]) -> Card | Rank | None:
        """Has each of `cards` lie at one of `places`. It gives the first that cannot, if any."""
        left = list(places)
        for card in sorted(cards, key=lambda card: isinstance(card, Rank)):
            # The place that is most nearly settled leaves the most open.
            left.sort(key=lambda place: len(self.allowed[place]))
            numbers = self.numbers_of(card)
            place = next((place for place in left if self.narrow(place, numbers)), None)
            if place is None:
                return card
            if isinstance(card, Card):
                # Which copy of a face it is must not change under a move that has named it.
                self.allowed[place] = frozenset([self.order[place]])
            left.remove(place)
            self.told.add(place)
        return None

    def numbers_of(self, card: Card | Rank) -> set[int]:
        if isinstance(card, Rank):
            return {number for number, other in enumerate(self.deck) if other.rank is card}
        copies = {number for number, other in enumerate(self.deck) if other == card}
        return copies if card.id is None else copies & {card.id % len(self.deck)} or copies

    def is_placed(self, card: Card) -> bool:
        """Whether every copy of it has been seen."""
        return self.numbers_of(card) <= {self.order[place] for place in self.told}

    def is_barred(self, places: Iterable[int], card: Card | Rank) -> bool:
        """Whether the moves so far rule `card` out at every one of these places."""
        numbers = self.numbers_of(card)
        return bool(numbers) and all(self.allowed[place].isdisjoint(numbers) for place in places)

    def narrow(self, place: int, numbers: set[int]) -> bool:
        """Allows only these cards at `place`. If no order would fit, it changes nothing."""
        before = self.allowed[place]
        self.allowed[place] = before & numbers
        if self.allowed[place] and self._refill(place, self.order[place], {place}):
            return True
        self.allowed[place] = before
        return False

    def _refill(self, place: int, freed: int, tried: set[int]) -> bool:
        """Gives `place` the freed card, or one from a place that can be filled another way."""
        if freed in self.allowed[place]:
            self.order[place] = freed
            return True
        for other, number in enumerate(self.order):
            if number in self.allowed[place] and other not in tried:
                tried.add(other)
                if self._refill(other, freed, tried):
                    self.order[place] = number
                    return True
        return False
