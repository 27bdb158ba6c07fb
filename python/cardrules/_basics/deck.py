"""Which cards a game uses, and one match's live deck of them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from threading import RLock
from typing import TYPE_CHECKING

from .._native import Card, mint, read_deck, require_ordered
from .arguments import whole
from .enums import Rank, Suit
from .errors import DeckExhausted, InvalidCards
from .shuffling import Shuffler, shuffled

if TYPE_CHECKING:
    from .types import Cards

_MOST_CARDS_IN_A_REPR = 120


@dataclass(frozen=True, init=False, repr=False)
class DeckDefinition:
    """Any cards, repeats too, in the order that a fresh `Deck` holds them."""

    cards: tuple[Card, ...]
    """The faces, with no ids."""

    def __init__(self, cards: Cards) -> None:
        # A mapping counts its cards, in the order of its keys.
        if not isinstance(cards, Mapping):
            require_ordered(cards, "a deck's cards")
        object.__setattr__(self, "cards", read_deck(cards))
        if not self.cards:
            raise InvalidCards("a deck needs at least one card")

    @staticmethod
    def standard(jokers: int = 0) -> DeckDefinition:
        """Clubs A to K, then diamonds, hearts and spades, then LJ and BJ. One joker is BJ."""
        return _standard(whole(jokers, "jokers", 0, 2))

    def __len__(self) -> int:
        return len(self.cards)

    def __repr__(self) -> str:
        if len(self) > _MOST_CARDS_IN_A_REPR:
            return f"<DeckDefinition of {len(self):,} cards>"
        return f"DeckDefinition('{' '.join(map(str, self.cards))}')"


@cache
def _standard(jokers: int) -> DeckDefinition:
    *ranks, little, big = Rank
    extra = {0: [], 1: [Card(big)], 2: [Card(little), Card(big)]}[jokers]
    return DeckDefinition([Card(rank, suit) for suit in Suit for rank in ranks] + extra)


class Deck:
    """Cards to draw, index 0 first. Each has an id that this deck never gives again."""

    def __init__(self, definition: DeckDefinition) -> None:
        if not isinstance(definition, DeckDefinition):
            raise TypeError(f"a Deck needs a DeckDefinition, not {type(definition).__name__}")
        self._definition = definition
        self._lock = RLock()
        self._shuffling = False
        self._cards: tuple[Card, ...] = ()
        self._drawn = self._next_id = 0
        self.reset()

    @property
    def definition(self) -> DeckDefinition:
        """The cards that a reset starts from."""
        return self._definition

    @property
    def remaining(self) -> tuple[Card, ...]:
        """The cards not yet drawn, the next one first."""
        with self._lock:
            return self._cards[self._drawn :]

    @property
    def drawn(self) -> tuple[Card, ...]:
        """The cards drawn since the last reset, in order."""
        with self._lock:
            return self._cards[: self._drawn]

    def __len__(self) -> int:
        return len(self._cards) - self._drawn

    def shuffle(self, shuffler: Shuffler) -> None:
        """Reorders the remaining cards. A shuffler that fails changes nothing."""
        with self._lock:
            self._refuse_reentry()
            self._shuffling = True
            try:
                self._cards = (*self.drawn, *shuffled(self.remaining, shuffler))
            finally:
                self._shuffling = False

    def draw(self) -> Card:
        """The next card, or `DeckExhausted`."""
        card = self.try_draw()
        if card is None:
            raise DeckExhausted("the deck is empty")
        return card

    def try_draw(self) -> Card | None:
        """The next card, or `None` when the deck is empty."""
        with self._lock:
            self._refuse_reentry()
            if self._drawn == len(self._cards):
                return None
            self._drawn += 1
            return self._cards[self._drawn - 1]

    def draw_many(self, n: int) -> tuple[Card, ...]:
        """The next `n` cards, or `DeckExhausted` and none of them."""
        n = whole(n, "n", 1, None)
        with self._lock:
            self._refuse_reentry()
            if n > len(self):
                raise DeckExhausted(f"too few cards: the deck has {len(self):,} left")
            self._drawn += n
            return self._cards[self._drawn - n : self._drawn]

    def reset(self) -> None:
        """Starts again with fresh cards in the definition's order. Does not shuffle."""
        with self._lock:
            self._refuse_reentry()
            self._cards = mint(self._definition.cards, self._next_id)
            self._drawn = 0
            self._next_id += len(self._cards)

    def _refuse_reentry(self) -> None:
        if self._shuffling:
            raise RuntimeError("a shuffler may not change the deck that it is shuffling")

    def __getstate__(self) -> dict[str, object]:
        with self._lock:
            return {**vars(self), "_lock": None, "_shuffling": False}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=RLock())

    def __repr__(self) -> str:
        return f"<Deck: {len(self):,} of {len(self._cards):,} cards left>"
