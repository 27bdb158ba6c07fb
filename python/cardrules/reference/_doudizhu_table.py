"""Every DouDizhu play that a set of rules allows, in dictionaries that are built once."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .._basics.arguments import choice
from .._basics.kickers import KickerRules, rules_from_fields
from .._native import restore_play
from ..doudizhu import Kind, Pattern, Play, Rules
from ._doudizhu_shapes import (
    ACE,
    BIG_JOKER,
    LITTLE_JOKER,
    RANKS,
    READING_ORDER,
    SHAPES,
    WHOLE_DECK,
    Kickers,
    Shape,
    bodies,
    kicker_choices,
)
from ._doudizhu_text import LETTERS

_PRESETS = {
    "open": Rules(),
    "classic": Rules(own_rank=False),
    "douzero": Rules(own_rank=False, twin_pairs=False),
    "rlcard": Rules(
        own_rank=False, both_jokers=False, twin_pairs=False, max_repeat=3, adjacent_trio=False
    ),
    "openspiel": Rules(
        own_rank=False, both_jokers=False, twin_pairs=False, max_repeat=3, four_with_two=False
    ),
    "pagat": Rules(
        own_rank=False, both_jokers=False, twin_pairs=False, max_repeat=1, adjacent_trio=False
    ),
}


class _Reading(NamedTuple):
    kind: Kind
    weight: int
    kickers: Kickers
    cards: list[int]
    """The weight of each card."""


class Table:
    """The plays of one set of rules. A key is the letters of some cards, sorted as text."""

    def __init__(self, rules: Rules) -> None:
        self.patterns: dict[str, tuple[Pattern, ...]] = {}
        """By key, every reading: fours before trios, then by kind, highest weight first."""
        self.weights: dict[str, dict[Kind, int]] = {}
        """By key, the highest weight in each kind, which is what the cards count as."""
        self.plays: dict[Kind, dict[int, dict[Kickers, Play]]] = {kind: {} for kind in Kind}
        """By kind, weight and kickers, the play."""

        by_key: dict[str, list[_Reading]] = {}
        for reading in _readings(rules):
            key = "".join(sorted([LETTERS[weight] for weight in reading.cards]))
            by_key.setdefault(key, []).append(reading)
        for key, readings in by_key.items():
            self._add(key, readings)

    def _add(self, key: str, readings: list[_Reading]) -> None:
        self.patterns[key] = tuple([Pattern(reading.kind, reading.weight) for reading in readings])
        highest = {reading.kind: reading for reading in reversed(readings)}
        self.weights[key] = {kind: reading.weight for kind, reading in highest.items()}
        for kind, reading in highest.items():
            by_kickers = self.plays[kind].setdefault(reading.weight, {})
            by_kickers[reading.kickers] = restore_play(
                [RANKS[weight] for weight in reading.cards],
                Pattern(kind, reading.weight),
                names_kind=len(highest) > 1,
            )


def table_for(rules: KickerRules) -> Table:
    return _kept_table(rules if isinstance(rules, str) else read_rules(rules))


@cache
def _kept_table(rules: str | Rules) -> Table:
    return Table(rules) if isinstance(rules, Rules) else _kept_table(read_rules(rules))


def read_rules(rules: KickerRules) -> Rules:
    if isinstance(rules, str):
        return _PRESETS[choice(rules, "rules", _PRESETS)]
    return rules if isinstance(rules, Rules) else rules_from_fields(rules)


def _readings(rules: Rules) -> Iterator[_Reading]:
    """Every reading of every play, in the order that `Table.patterns` keeps."""
    for kind in READING_ORDER:
        shape = SHAPES[kind]
        for weight in reversed(bodies(WHOLE_DECK, shape.width)[shape.length]):
            links = range(weight, weight + shape.length)
            body = list(links) * shape.width
            if not shape.kicker_count:
                yield _Reading(kind, weight, kickers=(), cards=body)
                continue
            for kickers in kicker_choices(WHOLE_DECK, shape, weight):
                if allows(rules, shape, links, kickers):
                    yield _Reading(kind, weight, kickers, body + list(kickers) * shape.kicker_width)
    yield _Reading(Kind.ROCKET, LITTLE_JOKER, kickers=(), cards=[LITTLE_JOKER, BIG_JOKER])


def allows(rules: Rules, shape: Shape, links: range, kickers: Kickers) -> bool:
    """Whether a body of the weights `links` may take these kickers."""
    if shape.width == 4 and not rules.four_with_two:
        return False
    most_repeats = max(map(kickers.count, kickers))
    if shape.kicker_width == 2:
        return rules.twin_pairs or most_repeats == 1
    takes_own_rank = any(kicker in links for kicker in kickers)
    takes_both_jokers = LITTLE_JOKER in kickers and BIG_JOKER in kickers
    takes_adjacent_trio = any(
        neighbour <= ACE and kickers.count(neighbour) == 3
        for neighbour in (links.start - 1, links.stop)
    )
    return (
        most_repeats <= rules.max_repeat
        and (not takes_own_rank or (rules.own_rank and shape.length > 1))
        and (not takes_both_jokers or rules.both_jokers)
        and (not takes_adjacent_trio or rules.adjacent_trio)
    )
