"""Where each deal's order comes from, and where it is kept."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from threading import RLock
from typing import Any

from .._basics.errors import InvalidCards
from .._basics.shuffling import Shuffler, shuffled
from .._native import Card, cards_at, mint, parse_cards, places_in, without
from .events import spaced
from .round import Hand, Round
from .values import TableRules

_MOST_SHUFFLES = 1000


class Dealer:
    """Deals each order once and remembers it.

    Copies of a game share their dealer. That makes them exact with any shuffler, even one
    that cannot be copied.
    """

    def __init__(
        self, game: type[Round[Any, Any]], rules: TableRules, key: bytes, shuffler: Shuffler | None
    ) -> None:
        self.game = game
        self.rules = rules
        self.key = key
        self.shuffler = shuffler
        self.deck = game.deck(rules)
        self.orders: list[bytes] = []
        """For each deal, the places in `deck` of its cards."""
        self._lock = RLock()
        self._shuffling = False

    def cards(self, deal: int) -> Hand:
        """The cards of a deal, top first, with ids that no other deal has."""
        fresh = mint(self.deck, deal * len(self.deck))
        with self._lock:
            if deal == len(self.orders):
                self.orders.append(places_in(self.deck, tuple(self._shuffle(fresh, deal))))
        return cards_at(fresh, self.orders[deal])

    def _shuffle(self, cards: Sequence[Card], deal: int) -> list[Card]:
        if self._shuffling:
            raise RuntimeError("a shuffler may not call back into the game that it is dealing")
        shuffler = self.shuffler
        if shuffler is None:
            shuffler = self.game.default_shuffler(self.rules, b"%bdeal %d" % (self.key, deal))
        self._shuffling = True
        try:
            for _ in range(_MOST_SHUFFLES):
                if order := self.game.prepare(self.rules, shuffled(cards, shuffler)):
                    return order
        finally:
            self._shuffling = False
        raise ValueError(f"the shuffler gave {_MOST_SHUFFLES:,} unplayable deals in a row")

    def keep(self, cards: Hand) -> None:
        """Adds the next deal's order, which must be the whole deck."""
        if strays := without(cards, self.deck):
            raise InvalidCards(f"{strays[0]} is not in this game's deck")
        if len(set(cards)) != len(cards):
            raise InvalidCards(f"{max(cards, key=cards.count)} is given twice")
        if missing := without(self.deck, cards):
            raise InvalidCards(f"the deal lacks {spaced(missing)}")
        self.orders.append(places_in(self.deck, cards))

    def fix_first(self, deal: Any, first: int) -> None:
        """Keeps the order that gives each seat and pile the cards in a caller's `deal`."""
        layout = self.game.layout(self.rules.players, first)
        keys = ["hands", *(place for place in layout if isinstance(place, str))]
        if not isinstance(deal, Mapping):
            raise TypeError(f"deal must be a dict with the keys {keys}, not {type(deal).__name__}")
        if len(deal) != len(keys) or any(key not in deal for key in keys):
            raise ValueError(f"deal must have the keys {keys} and no others")
        if isinstance(deal["hands"], str) or not isinstance(deal["hands"], Iterable):
            raise TypeError("the deal's hands must be a list, with one hand for each seat")
        hands = list(islice(deal["hands"], self.rules.players + 1))
        if len(hands) != self.rules.players:
            raise ValueError(f"the deal must have {self.rules.players} hands")
        order: dict[int, Card] = {}
        for place, places in layout.items():
            cards = parse_cards(deal[place] if isinstance(place, str) else hands[place])
            if len(cards) != len(places):
                what = f"the {place}" if isinstance(place, str) else f"seat {place}"
                raise InvalidCards(
                    f"the deal must give {what} {len(places)} cards, not {len(cards)}"
                )
            order.update(zip(places, cards, strict=True))
        self.keep(tuple(order[at] for at in sorted(order)))

    def texts(self, count: int) -> list[str]:
        return [spaced(cards_at(self.deck, order)) for order in self.orders[:count]]

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            return {**vars(self), "orders": self.orders.copy(), "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock(), _shuffling=False)
