"""DouDizhu's wild cards by brute force: every choice of cards, and every substitution.

Only the readings of cards with no wild rank come from cardrules, and digests pin those.
Cards are a string of one letter each, lowest first, with L and B for the jokers.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from hypothesis import strategies as st

from cardrules import doudizhu

SUITED = "3456789TJQKA2"
LETTERS = SUITED + "LB"
BOMB_SORTS = ["soft", "hard", "mixed", "pure"]


class Reading(NamedTuple):
    cards: str
    kind: str
    weight: int
    bomb: str | None = None


def in_order(cards):
    return "".join(sorted(cards, key=LETTERS.index))


def as_text(cards):
    return cards.replace("B", "BJ").replace("L", "LJ")


def as_letters(ranks):
    return "".join(str(rank)[0] for rank in ranks)


def reading_of(play):
    return Reading(
        in_order(as_letters(play.ranks)), play.pattern.kind, play.pattern.weight, play.bomb
    )


def split(cards, wild):
    """The cards that are not wild, and those that are."""
    naturals = "".join(card for card in cards if card not in wild)
    return naturals, "".join(card for card in cards if card in wild)


@lru_cache(maxsize=4096)
def substitutions(naturals, wild_count, rules):
    """By kind and weight, each choice of ranks for the wild cards that gives that reading."""
    found, text = {}, as_text(naturals)
    for ranks in combinations_with_replacement(SUITED, wild_count):
        meant = "".join(ranks)
        try:
            patterns = doudizhu.patterns(text + meant, rules=rules)
        except ValueError:  # Five of a rank.
            continue
        for pattern in patterns:
            found.setdefault((pattern.kind, pattern.weight), []).append(meant)
    return found


def bomb(cards, wild):
    naturals, wilds = split(cards, wild)
    if len(cards) < 4 or (len(cards) > 4 and len(wild) < 2):
        return None
    if len(set(naturals)) == 1 and naturals[0] in SUITED:
        return Reading(cards, "bomb", LETTERS.index(naturals[0]), "soft" if wilds else "hard")
    if naturals:
        return None
    if len(set(wilds)) == 1:
        return Reading(cards, "bomb", LETTERS.index(wilds[0]), "pure")
    return Reading(cards, "bomb", 0, "mixed")


def readings(cards, wild, rules):
    naturals, wilds = split(cards, wild)
    found = (
        substitutions(naturals, len(wilds), rules) if naturals else substitutions(cards, 0, rules)
    )
    if doudizhu.Rules.preset(rules).mixed_wilds and not naturals and len(cards) in (2, 3):
        found = substitutions(in_order(cards)[-1] * len(cards), 0, rules)
    others = {Reading(cards, kind, weight) for kind, weight in found if kind != "bomb"}
    return others | {bomb(cards, wild)} - {None}


def highest(found):
    """Of each kind, the reading that bare cards count as."""
    return set({reading.kind: reading for reading in sorted(found)}.values())


def listed(cards, wild, rules):
    """The readings of `cards` that are plays of their own."""
    found = readings(cards, wild, rules)
    return found if all(split(cards, wild)) else highest(found)


def choices(hand):
    held = Counter(in_order(hand))
    for counts in product(*(range(count + 1) for count in held.values())):
        if any(counts):
            yield "".join(letter * count for letter, count in zip(held, counts, strict=True))


def leads(hand, wild, rules):
    return {reading for cards in choices(hand) for reading in listed(cards, wild, rules)}


def strength(reading):
    if reading.kind == "bomb":
        return len(reading.cards), BOMB_SORTS.index(reading.bomb), reading.weight
    return (reading.weight,)


def wins(ours, theirs):
    if ours.kind == theirs.kind:
        return strength(ours) > strength(theirs)
    return theirs.kind != "rocket" and ours.kind in ("bomb", "rocket")


def winners(found, targets):
    """Cards on the table that can be a bomb are that bomb."""
    targets = [theirs for theirs in targets if theirs.kind == "bomb"] or targets
    return {ours for ours in found if any(wins(ours, theirs) for theirs in targets)}


def text(reading, wild, rules):
    """What a play prints as."""
    written = "-".join(as_text(card) for card in reversed(reading.cards))
    kinds = [other.kind for other in listed(reading.cards, wild, rules)]
    if len(kinds) > 1:
        written += f" as {reading.kind}"
    if kinds.count(reading.kind) > 1:
        written += f" from {LETTERS[reading.weight]}"
    return written


@st.composite
def hands(draw, wild, most_cards, most_wilds):
    """Wild cards, and others from a few ranks in a row, so that planes and fours are common."""
    wilds = draw(st.permutations(wild * 4))[: draw(st.integers(0, most_wilds))]
    start = draw(st.integers(0, len(SUITED) - 1))
    row = (SUITED * 2)[start : start + draw(st.integers(1, 8))]
    counts = st.sampled_from(draw(st.sampled_from([(3, 2, 4), (1, 2), (3, 1, 2, 4, 0)])))
    others = "".join(letter * draw(counts) for letter in row if letter not in wild)
    others = draw(st.sampled_from(["", "", "", "L", "LB"])) + others
    return in_order(("".join(wilds) + others)[:most_cards])


wild_ranks = st.lists(st.sampled_from(SUITED), min_size=1, max_size=2, unique=True).map("".join)
