"""Joker's options."""

from dataclasses import KW_ONLY

from ... import engine
from ..._native import NoOpeningPairs
from ...engine import between, one_of, option, or_none, value

_CARDS_THAT_PAIR = {"color": 2, "rank": 4}


@value
class TableRules(engine.TableRules):
    """The options that a match of Joker is played under."""

    players: int = option(4, between(2, 8))
    """How many seats the table has."""
    max_rounds: int = option(1, between(1))
    """How many rounds the match has."""
    pairs: str = option("color", one_of("color", "rank"))
    """What makes a pair: one rank and "color", or one "rank"."""
    opening: str | None = option(None, or_none(one_of("no_pairs", "discard")))
    """Deal "no_pairs", or plainly and "discard" them. `None` is the first if it hides the joker."""
    _: KW_ONLY
    odd_card: str = option("joker", one_of("joker", "queen", "hidden"))
    """Why one card has no pair: a "joker" is added, or a "queen" or a "hidden" card left out."""

    def check_together(self) -> None:
        if self.opening is None:
            # With no hand to spare, a deal without pairs would show who holds the joker.
            has_spare_hand = self.players > _CARDS_THAT_PAIR[self.pairs]
            deals_no_pairs = has_spare_hand and self.odd_card == "joker"
            object.__setattr__(self, "opening", "no_pairs" if deals_no_pairs else "discard")
        elif self.opening == "no_pairs":
            # The shuffler refuses a table with too few hands.
            NoOpeningPairs(self.players, pairs=self.pairs, seed=0)
