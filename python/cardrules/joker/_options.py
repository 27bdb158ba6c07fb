"""Joker's options."""

from dataclasses import KW_ONLY
from typing import Literal, TypeAlias

from .. import engine
from .._native import NoOpeningPairs
from ..engine import CommonOptions, between, one_of, option, or_none, value
from ..engine._options import keywords_of

Pairs: TypeAlias = Literal["color", "rank"]
Opening: TypeAlias = Literal["no_pairs", "discard"]
OddCard: TypeAlias = Literal["joker", "queen", "hidden"]

_CARDS_THAT_PAIR = {"color": 2, "rank": 4}


@keywords_of("joker")
class Options(CommonOptions, total=False):
    """The keywords of `Game`, as a typed dict."""

    pairs: Pairs
    """What makes a pair: one rank and "color", or one "rank"."""
    opening: Opening | None
    """Whether hands are dealt with "no_pairs", or plainly and then "discard" theirs."""
    odd_card: OddCard
    """Why one card has no pair."""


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
    """Whether hands are dealt with "no_pairs", or plainly and then "discard" theirs."""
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
