"""The core beside an oracle that tries every card in place of each wild one."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import guandan, reference
from support import DECK, PLAIN, texts

RANKS = "23456789TJQKA"
BOMBS = ["bomb_4", "bomb_5", "straight_flush", *(f"bomb_{size}" for size in range(6, 11)), "rocket"]
RUNS = {(1, 5): "straight", (2, 3): "tube", (3, 2): "plate"}


def natural_reading(cards, level):
    """`cards` are texts, of which none counts as wild."""
    order = [*RANKS.replace(level, ""), level, "LJ", "BJ"]
    counts = Counter(card if card in order else card[0] for card in cards)
    (top, most), sizes = counts.most_common(1)[0], sorted(counts.values())
    if counts == {"LJ": 2, "BJ": 2}:
        return "rocket", 0
    if len(counts) == 1:
        return ["solo", "pair", "trio"][most - 1] if most < 4 else f"bomb_{most}", order.index(top)
    if sizes == [2, 3]:
        return "full_house", order.index(top)
    kind = RUNS.get((most, len(counts))) if sizes[0] == most else None
    for low in range(len(RANKS) + 1):
        if kind and sorted(f"A{RANKS}"[low : low + len(counts)]) == sorted(counts):
            is_flush = kind == "straight" and len({card[1] for card in cards}) == 1
            return "straight_flush" if is_flush else kind, low
    return None


def readings_of(cards, level):
    naturals = [card for card in cards if card != f"{level}h"]
    # Two suits are enough to make a flush, or to spoil one.
    suits = {"c", "d", *(card[1] for card in naturals[:1])} - {"J"}
    faces = [text for text in texts(PLAIN) if text[1] in suits]
    stand_ins = combinations_with_replacement(faces, len(cards) - len(naturals))
    tried = ([*naturals, *others] for others in stand_ins) if naturals else [cards]
    return {natural_reading(each, level) for each in tried} - {None}


def is_higher(reading, other):
    if reading[0] == other[0]:
        return reading[1] > other[1]
    return reading[0] in BOMBS and other[0] not in BOMBS[BOMBS.index(reading[0]) :]


@st.composite
def dense_cards(draw, most):
    """Few ranks and suits, so that most kinds come up. It gives the cards and the level."""
    level, low = draw(st.sampled_from(RANKS)), draw(st.integers(0, 12))
    ranks = (RANKS * 2)[low : low + draw(st.integers(1, 6))]
    suits = draw(st.sampled_from(["h", "s", "hs", "cdhs"]))
    pool = [rank + suit for rank in ranks for suit in suits if rank + suit != f"{level}h"] * 2
    pool += draw(st.sampled_from([[], [], ["LJ", "BJ"] * 2]))
    wilds = [f"{level}h"] * draw(st.integers(0, 2))
    cards = (wilds + draw(st.permutations(pool)))[: draw(st.integers(1, most))]
    return cards or ["BJ"], level


def as_data(plays):
    return [
        (tuple(sorted(texts(play.cards))), (play.pattern.kind, play.pattern.weight))
        for play in plays
    ]


@settings(max_examples=600)
@given(dense_cards(10))
def test_readings_are_those_of_every_substitution(drawn):
    cards, level = drawn
    found = [(pattern.kind, pattern.weight) for pattern in guandan.patterns(cards, level=level)]
    assert sorted(found) == sorted(readings_of(cards, level))


@settings(max_examples=60)
@given(dense_cards(8), dense_cards(6))
def test_each_subset_is_listed_once_for_each_reading_and_accepted_just_then(drawn, others):
    hand, level = drawn
    subsets = {each for size in range(len(hand)) for each in combinations(sorted(hand), size + 1)}
    leads = sorted((cards, reading) for cards in subsets for reading in readings_of(cards, level))
    plays = guandan.legal_plays(hand, level=level)
    assert sorted(as_data(plays)) == leads
    to_beat = guandan.legal_plays(
        [card for card in others[0] if card not in hand] or ["LJ"][: "LJ" not in hand], level=level
    )
    for other in to_beat[-1:]:
        [(_, beaten)] = as_data([other])
        answers = guandan.legal_plays(hand, other, level=level)
        assert sorted(as_data(answers)) == [lead for lead in leads if is_higher(lead[1], beaten)]
        assert [
            play for play in plays if guandan.check_play(hand, play, other, level=level)
        ] == answers
    for cards in subsets - {cards for cards, _ in leads}:
        assert guandan.check_play(hand, cards, level=level).reason == "invalid_pattern"


@settings(max_examples=60)
@given(st.permutations(DECK * 2), st.sampled_from(RANKS), st.randoms(use_true_random=False))
def test_the_reference_agrees_on_dealt_hands(deal, level, rng):
    hand, other = deal[:27], rng.choice([None, *guandan.legal_plays(deal[27:35], level=level)])
    ours, theirs = (
        rules.legal_plays(hand, other, level=level) for rules in (guandan, reference.guandan)
    )
    assert [play.pattern for play in ours] == [play.pattern for play in theirs]
    assert set(ours) == set(theirs)
    cards = rng.choice(guandan.legal_plays(hand, level=level)).cards
    for said in cards, [card.rank for card in cards], deal[25:30]:
        ours, theirs = (
            rules.check_play(hand, said, other, level=level)
            for rules in (guandan, reference.guandan)
        )
        assert (ours.reason, ours.move, ours.message) == (
            theirs.reason,
            theirs.move,
            theirs.message,
        )
        assert set(ours.options) == set(theirs.options)
