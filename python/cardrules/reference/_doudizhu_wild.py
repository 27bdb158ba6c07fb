"""DouDizhu's three questions when one or two ranks are wild."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product
from typing import TYPE_CHECKING

from .._basics.errors import InvalidCards
from .._native import restore_play
from ..doudizhu import Kind, Pattern, Play, Rules
from ._doudizhu_declared import Declared
from ._doudizhu_shapes import LITTLE_JOKER, PLACE_OF, RANKS
from ._doudizhu_text import count_letters, read_letters
from ._doudizhu_wild_readings import (
    BODIES,
    ROCKET,
    SHORTEST_BOMB,
    Body,
    Cards,
    Reading,
    readings,
    split,
    without,
)

if TYPE_CHECKING:
    from .._basics.types import Ranks

MOST_WILD_RANKS = 2


def read_wild(wild: Ranks) -> Cards:
    """The weight of each wild rank."""
    ranks, _ = _read(wild)
    if len(ranks) > MOST_WILD_RANKS or len(set(ranks)) < len(ranks) or set(ranks) & set(ROCKET):
        raise InvalidCards("wild must be one or two different ranks from 3 to 2")
    return ranks


def patterns(cards: Ranks, rules: Rules, wild: Cards) -> tuple[Pattern, ...]:
    given, declared = _read(cards, wild)
    found = _as_declared(readings(given, wild, rules), declared)
    return tuple([Pattern(reading.kind, reading.weight) for reading in found])


def beats(cards: Ranks, other: Ranks, rules: Rules, wild: Cards) -> bool:
    ours = _counted(*_read(cards, wild), rules, wild)
    theirs = _on_table(*_read(other, wild), rules, wild)
    return any(_wins(reading, theirs) for reading in ours)


def legal_plays(hand: Ranks, to_beat: Ranks | None, rules: Rules, wild: Cards) -> list[Play]:
    held, _ = _read(hand)
    on_table, declared = ((), None) if to_beat is None else _read(to_beat, wild)
    targets = _on_table(on_table, declared, rules, wild)
    if on_table and not targets:
        raise InvalidCards("to_beat is no pattern under these rules")
    by_place = {}
    for cards in set(_candidates(*split(held, wild), targets)):
        naturals, wilds = split(cards, wild)
        listed = _listed(cards, rules, wild)
        for reading in listed:
            if not targets or _wins(reading, targets):
                by_place[_place(reading, naturals, wilds)] = _play(cards, reading, listed, wild)
    return [by_place[place] for place in sorted(by_place)]


def _read(cards: Ranks, wild: Cards = ()) -> tuple[Cards, Declared | None]:
    letters, declared = read_letters(cards, [RANKS[weight] for weight in wild])
    counts = enumerate(count_letters(letters))
    return tuple([weight for weight, count in counts for _ in range(count)]), declared


def _listed(cards: Cards, rules: Rules, wild: Cards) -> list[Reading]:
    """The readings that are plays of their own: every one, if wild and natural cards are mixed."""
    found = readings(cards, wild, rules)
    return found if all(split(cards, wild)) else _highest(found)


def _counted(cards: Cards, declared: Declared | None, rules: Rules, wild: Cards) -> list[Reading]:
    """What the cards count as in play: one reading for each kind that is meant."""
    return _highest(_as_declared(_listed(cards, rules, wild), declared))


def _on_table(cards: Cards, declared: Declared | None, rules: Rules, wild: Cards) -> list[Reading]:
    """What an answer must beat one of. Cards that can be a bomb are that bomb."""
    found = _counted(cards, declared, rules, wild)
    return [reading for reading in found if reading.kind is Kind.BOMB] or found


def _as_declared(found: list[Reading], declared: Declared | None) -> list[Reading]:
    if declared is None:
        return found
    return [reading for reading in found if declared.allows(reading.kind, reading.weight)]


def _highest(found: list[Reading]) -> list[Reading]:
    return list({reading.kind: reading for reading in reversed(found)}.values())


def _wins(ours: Reading, targets: list[Reading]) -> bool:
    for theirs in targets:
        if ours.kind is theirs.kind:
            if ours.strength > theirs.strength:
                return True
        elif ours.kind in (Kind.BOMB, Kind.ROCKET) and theirs.kind is not Kind.ROCKET:
            return True
    return False


def _candidates(naturals: Cards, wilds: Cards, targets: list[Reading]) -> Iterator[Cards]:
    """Choices of cards, among which is every lead, or every play that beats one of `targets`."""
    wild_choices = [_choices(wilds, count) for count in range(len(wilds) + 1)]
    for kind in [target.kind for target in targets] or BODIES:
        for body in BODIES.get(kind, ()):
            for part in _natural_parts(body, naturals, len(wilds)):
                for rest in wild_choices[body.shape.size - len(part)]:
                    yield tuple(sorted(part + rest))
    for rank in range(LITTLE_JOKER):
        for count, wild_count in product(range(naturals.count(rank) + 1), range(len(wilds) + 1)):
            if count + wild_count >= SHORTEST_BOMB:
                for rest in wild_choices[wild_count]:
                    yield tuple(sorted((rank,) * count + rest))
    if not without(ROCKET, naturals):
        yield ROCKET


def _natural_parts(body: Body, naturals: Cards, wild_count: int) -> Iterator[Cards]:
    """The natural cards that a play with this body may have, if wild cards are to be the rest."""
    gaps = without(body.cards, naturals)
    spare = wild_count - len(gaps)
    if spare < 0:
        return
    held, loose = tuple(without(body.cards, gaps)), tuple(without(naturals, body.cards))
    room = body.shape.size - len(body.cards)
    for wild_kickers in range(min(spare, room) + 1):
        kicker_choices = [
            kickers
            for kickers in _choices(loose, room - wild_kickers)
            if len(set(kickers)) <= body.shape.kicker_count
        ]
        for kept_back in range(min(spare - wild_kickers, len(held)) + 1):
            for part, kickers in product(_choices(held, len(held) - kept_back), kicker_choices):
                yield part + kickers


def _choices(cards: Cards, count: int) -> set[Cards]:
    return set(combinations(cards, count))


def _place(reading: Reading, naturals: Cards, wilds: Cards) -> tuple[int, ...]:
    """Plays go by kind and strength; then natural cards come before wild, and low before high."""
    body = BODIES[reading.kind][reading.weight] if reading.kind in BODIES else None
    body_cards = body.cards if body else ()
    gaps, kickers = without(body_cards, naturals), without(naturals, body_cards)
    by_body = (PLACE_OF[reading.kind], *reading.strength, len(gaps), *gaps)
    # Where kickers are pairs, whole pairs come before those that a wild card must complete.
    takes_pairs = body is not None and body.shape.kicker_width == 2
    halves = [rank for rank in sorted(set(kickers)) if takes_pairs and kickers.count(rank) % 2]
    return (*by_body, len(wilds), *wilds, len(halves), *without(kickers, halves), *halves)


def _play(cards: Cards, reading: Reading, listed: list[Reading], wild: Cards) -> Play:
    # A card stands for itself while its rank is wanted, and the others share what is left.
    wanted, stand_ins = list(reading.meant), sorted(without(reading.meant, cards))
    stands_for = []
    for card in reversed(cards):
        if card in wanted:
            wanted.remove(card)
            stands_for.append(RANKS[card])
        else:
            stands_for.append(RANKS[stand_ins.pop()])
    return restore_play(
        [RANKS[card] for card in cards],
        Pattern(reading.kind, reading.weight),
        names_kind=len(listed) > 1,
        names_weight=sum(other.kind is reading.kind for other in listed) > 1,
        wild=[RANKS[rank] for rank in wild],
        stands_for=stands_for,
    )
