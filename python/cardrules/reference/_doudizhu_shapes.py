"""The shape of each kind of DouDizhu play, and the ways to fill a shape from a hand.

A rank is known here by its weight, from 0 for the 3 to 14 for the big joker.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from .._basics.enums import Rank
from ..doudizhu import Kind

Counts = list[int]
"""How many cards of each weight there are."""
Kickers = tuple[int, ...]
"""The weight of each kicker, lowest first."""

SUITED_LETTERS = "3456789TJQKA2"
RANKS = [*map(Rank, SUITED_LETTERS), Rank.LITTLE_JOKER, Rank.BIG_JOKER]
"""By weight."""
ACE, LITTLE_JOKER, BIG_JOKER = 11, 13, 14
WEIGHTS = 15
BELOW_ALL = -1
WHOLE_DECK: Counts = [4] * LITTLE_JOKER + [1, 1]


@dataclass(frozen=True, slots=True)
class Shape:
    """A body of `length` ranks in a row, each `width` times, with kickers or without."""

    width: int
    length: int = 1
    kicker_width: int = 0
    kicker_count: int = 0

    @property
    def size(self) -> int:
        return self.width * self.length + self.kicker_width * self.kicker_count


def _shape(kind: Kind) -> Shape:
    family, _, links = kind.partition("_chain_")
    length = int(links) if links else 1
    return {
        "solo": Shape(width=1, length=length),
        "pair": Shape(width=2, length=length),
        "trio": Shape(width=3, length=length),
        "trio_solo": Shape(width=3, length=length, kicker_width=1, kicker_count=length),
        "trio_pair": Shape(width=3, length=length, kicker_width=2, kicker_count=length),
        "four_two_solo": Shape(width=4, kicker_width=1, kicker_count=2),
        "four_two_pair": Shape(width=4, kicker_width=2, kicker_count=2),
        "bomb": Shape(width=4),
    }[family]


# The rocket has no shape: it is one play.
SHAPES: dict[Kind, Shape] = {kind: _shape(kind) for kind in Kind if kind is not Kind.ROCKET}
PLACE_OF = {kind: place for place, kind in enumerate(Kind)}
"""The order of kinds in `legal_plays`."""
READING_ORDER = sorted(SHAPES, key=lambda kind: -SHAPES[kind].width)
"""The order of kinds in `patterns`: fours before trios."""


def bodies(
    counts: Counts, width: int, longest: int = WEIGHTS, above: int = BELOW_ALL
) -> dict[int, list[int]]:
    """For each length that `counts` can fill at this width, the lowest weight of each body."""
    starts = [weight for weight in range(above + 1, WEIGHTS) if counts[weight] >= width]
    by_length = {1: starts}
    for step in range(1, longest):
        starts = [low for low in starts if low + step <= ACE and counts[low + step] >= width]
        if not starts:
            break
        by_length[step + 1] = starts
    return by_length


def kicker_choices(counts: Counts, shape: Shape, weight: int) -> Iterable[Kickers]:
    """Each choice of kickers for the body that starts at `weight`, before any kicker rule."""
    left = counts.copy()
    for link in range(weight, weight + shape.length):
        left[link] -= shape.width
    width, wanted = shape.kicker_width, shape.kicker_count
    if wanted == 1:
        return [(kicker,) for kicker, count in enumerate(left) if count >= width]
    spare = []
    for kicker, count in enumerate(left):
        if count >= width:
            spare += [kicker] * min(count // width, wanted)
    return dict.fromkeys(combinations(spare, wanted))
