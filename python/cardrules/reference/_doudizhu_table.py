"""The DouDizhu table: a dictionary from sorted text to readings.

A card is one letter, from "a" for the 3 to "o" for the big joker, so text sorts low to high.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from .._basics.kinds import Kind
from .._native import Pattern, Rules

LETTERS = "abcdefghijklmno"
CHAINABLE = LETTERS[:12]
DECK = Counter(LETTERS[:13] * 4 + "no")


class Shape(NamedTuple):
    width: int
    length: int
    kicker_width: int
    kickers: int


def _shape(kind: Kind) -> Shape:
    family, _, links = kind.partition("_chain_")
    length = int(links or 1)
    return {
        "solo": Shape(1, length, 0, 0),
        "pair": Shape(2, length, 0, 0),
        "trio": Shape(3, length, 0, 0),
        "trio_solo": Shape(3, length, 1, length),
        "trio_pair": Shape(3, length, 2, length),
        "four_two_solo": Shape(4, 1, 1, 2),
        "four_two_pair": Shape(4, 1, 2, 2),
        "bomb": Shape(4, 1, 0, 0),
        "rocket": Shape(1, 2, 0, 0),
    }[family]


SHAPES = {kind: _shape(kind) for kind in Kind}


def _bodies(kind: Kind) -> list[str]:
    if kind is Kind.ROCKET:
        return ["no"]
    length = SHAPES[kind].length
    letters = LETTERS if length == 1 else CHAINABLE
    return [letters[start : start + length] for start in range(len(letters) - length + 1)]


_BODIES = {kind: [(LETTERS.index(body[0]), body) for body in _bodies(kind)] for kind in Kind}


def candidates(hand: Counter[str], kind: Kind, above: int = -1) -> Iterator[tuple[int, str, str]]:
    """Each weight, body and choice of kickers in `hand`, before any kicker rule."""
    width, length, kicker_width, count = SHAPES[kind]
    wide_enough = {letter for letter, held in hand.items() if held >= width}
    if len(wide_enough) < length:
        return
    for weight, body in _BODIES[kind]:
        if weight <= above or not wide_enough.issuperset(body):
            continue
        if not count:
            yield weight, body, ""
            continue
        spare = [
            letter * kicker_width
            for letter in sorted(hand)
            for _ in range(min(count, (hand[letter] - width * (letter in body)) // kicker_width))
        ]
        for kickers in dict.fromkeys(combinations(spare, count)):
            yield weight, body, "".join(kickers)


def _allowed(shape: Shape, body: str, kickers: str, rules: Rules) -> bool:
    if not kickers:
        return True
    if shape.width == 4 and not rules.four_with_two:
        return False
    repeats = Counter(kickers)
    if shape.kicker_width == 2:
        return rules.twin_pairs or 4 not in repeats.values()
    neighbours = {chr(ord(body[0]) - 1), chr(ord(body[-1]) + 1)}.intersection(CHAINABLE)
    return (
        max(repeats.values()) <= rules.max_repeat
        and ((rules.own_rank and shape.length > 1) or repeats.keys().isdisjoint(body))
        and (rules.both_jokers or "no" not in kickers)
        and (rules.adjacent_trio or all(repeats[letter] != 3 for letter in neighbours))
    )


@cache
def table(rules: Rules) -> dict[str, tuple[Pattern, ...]]:
    """Every play's readings: fours before trios, then by kind, highest weight first."""
    readings: dict[str, tuple[Pattern, ...]] = {}
    kinds = sorted(Kind, key=lambda kind: -SHAPES[kind].width)
    for kind in reversed(kinds):
        shape = SHAPES[kind]
        for weight, body, kickers in candidates(DECK, kind):
            if _allowed(shape, body, kickers, rules):
                key = "".join(sorted(body * shape.width + kickers))
                readings[key] = (Pattern(kind, weight), *readings.get(key, ()))
    return readings
