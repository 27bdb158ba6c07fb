"""How players say a `Play`."""

from collections import Counter
from collections.abc import Iterable

from .._basics.enums import Rank
from .._native import Play, patterns
from .sentence import Sentence

_LOW_TO_HIGH = [*map(Rank, "3456789TJQKA2"), Rank.LITTLE_JOKER, Rank.BIG_JOKER]


def play_sentence(play: Play) -> Sentence:
    """The ranks, with their reading where the play's own text needs one."""
    cards = as_spoken(play.ranks)
    if play.reading is None:
        return Sentence("play", {"cards": cards})
    if play.reading != play.pattern.kind and len(patterns(play.stands_for)) == 1:
        return Sentence("play.stands_for", {"cards": cards, "meant": as_spoken(play.stands_for)})
    return Sentence("play.as_kind", {"cards": cards, "kind": play.reading})


def as_spoken(ranks: Iterable[Rank]) -> list[Rank]:
    """In the order that players say them: the body before its kickers, and low to high."""
    counts = Counter(ranks)
    return sorted(counts.elements(), key=lambda rank: (-counts[rank], _LOW_TO_HIGH.index(rank)))
