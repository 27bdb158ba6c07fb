"""Where each deal's order comes from, and where it is kept."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from threading import RLock
from typing import cast

from ..._basics.errors import InvalidCards
from ..._basics.shuffling import Shuffler, shuffled
from ..._basics.types import Cards
from ..._native import (
    Card,
    FisherYates,
    cards_at,
    mint,
    parse_cards,
    places_in,
    require_ordered,
    without,
)
from ..._text import spaced
from .._contract.layout import Pile
from .._contract.options import TableRules
from .._contract.round import IDS_SIGN, AnyRound
from .._contract.values import JsonObject

GIVEN_OPTIONS = "first", "deal", "shuffler"
"""The options by which a caller can take the place of chance."""
_MOST_SHUFFLES = 1000
_MOST_CARDS = 256


class Dealer:
    """Deals each order once and remembers it.

    Copies of a game share their dealer. That makes them exact with any shuffler, even one
    that cannot be copied.
    """

    given: tuple[str, ...] = ()
    """Those of `GIVEN_OPTIONS` that the caller gave."""
    lot = b""
    """What chance gave in picking the first seat."""
    # The rest differ only for a game that was loaded or sampled.
    is_seeded = True
    first_deal = 0
    last_deal: int | None = None
    """The match ends with the first round that is scored in this deal or a later one."""
    exported_chance: Sequence[bytes] = ()
    """By deal: what chance gave in an export. No seed gives that again after an undo."""

    def __init__(
        self, round_type: type[AnyRound], rules: TableRules, key: bytes, shuffler: Shuffler | None
    ) -> None:
        self.round_type = round_type
        self.rules = rules
        self.key = key
        self.shuffler = shuffler
        self.deck = round_type.deck(rules)
        self.has_copies = len(set(self.deck)) < len(self.deck)
        if len(self.deck) > _MOST_CARDS:
            raise ValueError(f"a game's deck may have at most {_MOST_CARDS} cards")
        self.orders: list[bytes] = []
        """For each deal, the places in `deck` of its cards."""
        self._texts: list[str] = []
        self._lock = RLock()
        self._shuffling = False

    def cards(self, deal: int) -> Pile:
        """The cards of a deal, top first, with ids that no other deal has."""
        fresh, place = mint(self.deck, deal * len(self.deck)), deal - self.first_deal
        with self._lock:
            if place == len(self.orders):
                self.orders.append(places_in(fresh, tuple(self._shuffle(fresh, deal))))
        return cards_at(fresh, self.orders[place])

    def exported_chance_in(self, deal: int) -> bytes:
        place = deal - self.first_deal
        return self.exported_chance[place] if place < len(self.exported_chance) else b""

    def _shuffle(self, cards: Pile, deal: int) -> list[Card]:
        if self._shuffling:
            raise RuntimeError("a shuffler may not call back into the game that it is dealing")
        shuffler = self.shuffler
        if shuffler is None:
            shuffler = self.round_type.default_shuffler(self.rules, b"%bdeal %d" % (self.key, deal))
        self._shuffling = True
        try:
            for _ in range(_MOST_SHUFFLES):
                if order := self.round_type.prepare(self.rules, shuffled(cards, shuffler)):
                    return order
        finally:
            self._shuffling = False
        raise ValueError(f"the shuffler gave {_MOST_SHUFFLES:,} unplayable deals in a row")

    def use_shuffler(self, shuffler: Shuffler | None) -> None:
        """Has `shuffler`, or else the seed, order the deals to come."""
        self.shuffler = shuffler
        if shuffler is not None and "shuffler" not in self.given:
            self.given += ("shuffler",)

    def keep(self, cards: Pile) -> None:
        """Adds the next deal's order, which must be the whole deck."""
        for stray in without(cards, self.deck):
            fault = "is given twice" if stray in self.deck else "is not in this game's deck"
            raise InvalidCards(f"{stray} {fault}")
        if missing := without(self.deck, cards):
            raise InvalidCards(f"the deal lacks {spaced(missing)}")
        # Chance picks among the copies of a face, or else an id would tell where the other lies.
        copies = tuple(shuffled(mint(self.deck, 0), FisherYates(self.key + b"copies")))
        self.orders.append(
            places_in(mint(self.deck, 0), cards_at(copies, places_in(copies, cards)))
        )

    def keep_written(self, line: str) -> None:
        """The same, from what `texts` wrote."""
        text, _, written = str.partition(line, IDS_SIGN)
        cards, order = parse_cards(text), bytes(map(int, written.split()))
        self.keep(cards)
        if order:
            if sorted(order) != sorted(self.orders[-1]) or cards_at(self.deck, order) != cards:
                raise InvalidCards("its numbers do not fit its cards")
            self.orders[-1] = order

    def fix_first(self, deal: object, first: int) -> None:
        """Keeps the order that gives each seat and pile the cards in a caller's `deal`."""
        layout = self.round_type.layout(self.rules, first)
        keys = ["hands", *layout.piles]
        if not isinstance(deal, Mapping):
            raise TypeError(f"deal must be a dict with the keys {keys}, not {type(deal).__name__}")
        if len(deal) != len(keys) or any(key not in deal for key in keys):
            raise ValueError(f"deal must have the keys {keys} and no others")
        card_at: dict[int, Card] = {}
        for seat, hand in enumerate(self._read_hands(deal["hands"])):
            card_at |= _placed(hand, layout.hands[seat], f"seat {seat}")
        for name, places in layout.piles.items():
            card_at |= _placed(deal[name], places, f"the {name}")
        self.keep(tuple(card_at[place] for place in sorted(card_at)))

    def _read_hands(self, given: object) -> list[Cards]:
        if isinstance(given, str) or not isinstance(given, Iterable):
            raise TypeError("the deal's hands must be a list, with one hand for each seat")
        require_ordered(given, "the deal's hands")
        hands = list(islice(given, self.rules.players + 1))
        if len(hands) != self.rules.players:
            raise ValueError(f"the deal must have {self.rules.players} hands")
        return cast("list[Cards]", hands)

    @cached_property
    def written_rules(self) -> JsonObject:
        """A server stores its game after every move."""
        return self.rules.to_dict()

    def texts(self, first: int, count: int) -> list[str]:
        """`count` deals from number `first` on, as card text, top first."""
        start = first - self.first_deal
        with self._lock:
            for order in self.orders[len(self._texts) : start + count]:
                text = spaced(cards_at(self.deck, order))
                self._texts.append(text + IDS_SIGN + spaced(order) if self.has_copies else text)
            return self._texts[start : start + count]

    def __getstate__(self) -> dict[str, object]:
        with self._lock:
            return {**vars(self), "orders": self.orders.copy(), "_texts": [], "_lock": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=RLock(), _shuffling=False)


def _placed(given: Cards, places: bytes, owner: str) -> dict[int, Card]:
    require_ordered(given, f"the cards of {owner}")
    cards = parse_cards(given)
    if len(cards) != len(places):
        raise InvalidCards(f"the deal must give {owner} {len(places)} cards, not {len(cards)}")
    return dict(zip(places, cards, strict=True))
