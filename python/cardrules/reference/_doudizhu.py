"""DouDizhu's three questions: what cards are, what they beat, and what a hand can play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._basics.errors import InvalidCards
from ..doudizhu import Kind, Pattern, Play
from . import _doudizhu_wild as with_wilds
from ._doudizhu_declared import Declared
from ._doudizhu_shapes import (
    BELOW_ALL,
    BIG_JOKER,
    LITTLE_JOKER,
    PLACE_OF,
    SHAPES,
    Counts,
    bodies,
    kicker_choices,
)
from ._doudizhu_table import Table, read_rules, table_for
from ._doudizhu_text import count_letters, read_letters, require_apart, reusable

if TYPE_CHECKING:
    from .._basics.kickers import KickerRules
    from .._basics.types import Ranks

# Looking up an enum's member on its class is slow.
_BOMB, _ROCKET = Kind.BOMB, Kind.ROCKET


def patterns(
    cards: Ranks, *, rules: KickerRules = "open", wild: Ranks | None = None
) -> tuple[Pattern, ...]:
    """Every reading of `cards`."""
    if wild is not None and (wild_ranks := with_wilds.read_wild(wild)):
        return with_wilds.patterns(cards, read_rules(rules), wild_ranks)
    table = table_for(rules)
    letters, declared = read_letters(cards)
    found = table.patterns.get("".join(sorted(letters)))
    if found is None:
        count_letters(letters)  # Only cards that are no play can be too many for a deck.
        return ()
    if declared is None:
        return found
    return tuple([pattern for pattern in found if declared.allows(pattern.kind, pattern.weight)])


def beats(
    cards: Ranks, other: Ranks, *, rules: KickerRules = "open", wild: Ranks | None = None
) -> bool:
    """Whether any kind of `cards` wins against `other`."""
    if wild is not None and (wild_ranks := with_wilds.read_wild(wild)):
        return with_wilds.beats(cards, other, read_rules(rules), wild_ranks)
    table = table_for(rules)
    letters, declared = read_letters(cards)
    ours = _weights(table, letters, declared)
    letters, declared = read_letters(other)
    theirs = _weights(table, letters, declared)
    if not theirs or _ROCKET in theirs:
        return False
    for kind, weight in ours.items():
        if kind in theirs:
            if weight > theirs[kind]:
                return True
        elif kind is _BOMB or kind is _ROCKET:
            return True
    return False


def legal_plays(
    hand: Ranks,
    to_beat: Ranks | None = None,
    *,
    rules: KickerRules = "open",
    wild: Ranks | None = None,
) -> list[Play]:
    """Every play of `hand` that leads, or that beats `to_beat`."""
    if to_beat is not None and type(to_beat) is not Play:
        hand, to_beat = reusable(hand), reusable(to_beat)
        require_apart(hand, to_beat)
    if wild is not None and (wild_ranks := with_wilds.read_wild(wild)):
        return with_wilds.legal_plays(hand, to_beat, read_rules(rules), wild_ranks)
    table = table_for(rules)
    held, _ = read_letters(hand)
    counts = count_letters(held)
    letters, declared = ("", None) if to_beat is None else read_letters(to_beat)
    if letters:
        target = _weights(table, letters, declared)
        if not target:
            raise InvalidCards("to_beat is no pattern under these rules")
        if _ROCKET in target:
            return []
        plays = _answers(table, counts, target)
    else:
        plays = _leads(table, counts)
    if counts[LITTLE_JOKER] and counts[BIG_JOKER]:
        plays.append(table.plays[_ROCKET][LITTLE_JOKER][()])
    return plays


def _weights(table: Table, letters: str, declared: Declared | None) -> dict[Kind, int]:
    """The weight of the cards in each kind that they can be."""
    found = table.weights.get("".join(sorted(letters)))
    if found is None:
        count_letters(letters)  # Only cards that are no play can be too many for a deck.
        return {}
    if declared is None:
        return found
    return {kind: weight for kind, weight in found.items() if declared.allows(kind, weight)}


def _leads(table: Table, counts: Counts) -> list[Play]:
    """Every lead but the rocket."""
    by_width = {width: bodies(counts, width) for width in (1, 2, 3, 4)}
    plays = []
    for kind, shape in SHAPES.items():
        if weights := by_width[shape.width].get(shape.length):
            plays += _plays_of(table, counts, kind, weights)
    return plays


def _answers(table: Table, counts: Counts, target: dict[Kind, int]) -> list[Play]:
    """Every play but the rocket that beats `target`."""
    to_pass = {_BOMB: BELOW_ALL} | target if 4 in counts else target
    plays = []
    for kind in sorted(to_pass, key=PLACE_OF.__getitem__):
        shape = SHAPES[kind]
        by_length = bodies(counts, shape.width, longest=shape.length, above=to_pass[kind])
        if weights := by_length.get(shape.length):
            plays += _plays_of(table, counts, kind, weights)
    return plays


def _plays_of(table: Table, counts: Counts, kind: Kind, weights: list[int]) -> list[Play]:
    """The plays of one kind whose bodies start at `weights`."""
    shape, by_weight = SHAPES[kind], table.plays[kind]
    if not shape.kicker_count:
        return [by_weight[weight][()] for weight in weights]
    plays = []
    for weight in weights:
        if allowed := by_weight.get(weight):
            choices = kicker_choices(counts, shape, weight)
            plays += [allowed[kickers] for kickers in choices if kickers in allowed]
    return plays
