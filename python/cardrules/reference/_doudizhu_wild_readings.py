"""What some DouDizhu cards can be when one or two ranks are wild.

Cards are a tuple of weights, lowest first. The natural ones are those that are not wild.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from ..doudizhu import Kind, Rules
from ._doudizhu_shapes import (
    BIG_JOKER,
    LITTLE_JOKER,
    READING_ORDER,
    SHAPES,
    WHOLE_DECK,
    Shape,
    bodies,
)
from ._doudizhu_table import allows

Cards = tuple[int, ...]

ROCKET: Cards = (LITTLE_JOKER, BIG_JOKER)
SHORTEST_BOMB = 4
# The sorts of bomb, weakest first.
SOFT, HARD, MIXED, PURE = range(4)


class Reading(NamedTuple):
    kind: Kind
    weight: int
    meant: Cards
    """What the cards stand for, in any order."""
    bomb_sort: int = SOFT
    """It counts only in a bomb."""

    @property
    def strength(self) -> tuple[int, int, int]:
        """What orders the readings of one kind. Only bombs differ in more than their weight."""
        return len(self.meant), self.bomb_sort, self.weight


class Body(NamedTuple):
    """A kind of play at one weight, without its kickers."""

    kind: Kind
    shape: Shape
    links: range
    cards: Cards


def _bodies_of(kind: Kind) -> list[Body]:
    shape, found = SHAPES[kind], []
    for weight in bodies(WHOLE_DECK, shape.width)[shape.length]:
        links = range(weight, weight + shape.length)
        found.append(Body(kind, shape, links, cards=tuple(sorted([*links] * shape.width))))
    return found


BODIES: dict[Kind, list[Body]] = {
    kind: _bodies_of(kind) for kind in READING_ORDER if kind is not Kind.BOMB
}
"""By kind and weight."""


@lru_cache
def _bodies_for(size: int) -> list[Body]:
    """The bodies that a play of `size` cards can have, in the order of `readings`."""
    return [body for kind in BODIES if SHAPES[kind].size == size for body in BODIES[kind][::-1]]


def split(cards: Cards, wild: Cards) -> tuple[Cards, Cards]:
    """The natural cards, and the wild ones."""
    naturals = tuple([card for card in cards if card not in wild])
    return naturals, tuple([card for card in cards if card in wild])


def without(cards: Iterable[int], taken: Iterable[int]) -> list[int]:
    """`cards`, less one for each card of `taken` that it has."""
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return left


def readings(cards: Cards, wild: Cards, rules: Rules) -> list[Reading]:
    """Every reading of `cards`: fours before trios, then by kind, highest weight first."""
    if cards == ROCKET:
        return [Reading(Kind.ROCKET, LITTLE_JOKER, cards)]
    naturals, wilds = split(cards, wild)
    # Cards that are all wild stand only for themselves, or make a bomb.
    fixed, free = (naturals, wilds) if naturals else (wilds, ())
    if rules.mixed_wilds and not naturals and 1 < len(wilds) < SHORTEST_BOMB:
        fixed, free = wilds[-1:], wilds[:-1]
    ranks, found = set(fixed), []
    for body in _bodies_for(len(cards)):
        has_room = len(ranks.difference(body.links)) <= body.shape.kicker_count
        if has_room and (meant := _completed(body, fixed, free, rules)):
            found.append(Reading(body.kind, body.links.start, meant))
    if bomb := _bomb(naturals, wilds, may_be_long=len(wild) > 1):
        found.insert(sum(SHAPES[other.kind].width == SHORTEST_BOMB for other in found), bomb)
    return found


def _bomb(naturals: Cards, wilds: Cards, may_be_long: bool) -> Reading | None:
    size = len(naturals) + len(wilds)
    if size < SHORTEST_BOMB or (size > SHORTEST_BOMB and not may_be_long):
        return None
    if not naturals:
        if wilds[0] == wilds[-1]:
            return Reading(Kind.BOMB, wilds[0], meant=wilds, bomb_sort=PURE)
        return Reading(Kind.BOMB, 0, meant=wilds, bomb_sort=MIXED)
    rank = naturals[0]
    if rank != naturals[-1] or rank in ROCKET:
        return None
    return Reading(Kind.BOMB, rank, meant=(rank,) * size, bomb_sort=SOFT if wilds else HARD)


def _completed(body: Body, fixed: Cards, wilds: Cards, rules: Rules) -> Cards | None:
    """The play with this body that `wilds` make of the `fixed` cards, if there is one."""
    gaps = without(body.cards, fixed)
    if len(gaps) > len(wilds):
        return None
    if not body.shape.kicker_count:
        return body.cards
    width, loose = body.shape.kicker_width, without(fixed, body.cards)
    halves = [card for card in set(loose) if loose.count(card) % width]
    spare = len(wilds) - len(gaps) - len(halves)
    if spare < 0:
        return None
    unspent = tuple(without(wilds, gaps + halves))
    for added in _wild_kickers(unspent, spare // width, width):
        kicker_cards = sorted([*loose, *halves, *added])
        meant = (*body.cards, *kicker_cards)
        is_in_deck = all(meant.count(card) <= WHOLE_DECK[card] for card in kicker_cards)
        if is_in_deck and allows(rules, body.shape, body.links, tuple(kicker_cards[::width])):
            return meant
    return None


@lru_cache
def _wild_kickers(wilds: Cards, count: int, width: int) -> list[Cards]:
    """What `count` wholly wild kickers can be: most like `wilds` first, and then lowest first."""
    choices = combinations_with_replacement(range(LITTLE_JOKER), count)
    return sorted([ranks * width for ranks in choices], key=lambda new: len(without(wilds, new)))
