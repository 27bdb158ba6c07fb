"""Rust and the reference agree on every hot path, errors included."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidCards, Rank, Suit, doudizhu, hokm, pasur, reference
from support import (
    CUSTOM_RULES,
    DECK,
    NUMERALS,
    PLAIN,
    PRESETS,
    any_rules,
    any_text,
    dense_hands,
    doudizhu_hands,
    slow,
    some_of,
    texts,
)


def agree(native, *arguments, **options):
    def outcome(function):
        try:
            result = function(*arguments, **options)
        except (TypeError, ValueError) as error:
            return type(error)
        return result, repr(result)

    assert outcome(native) == outcome(getattr(reference, native.__name__))


@pytest.mark.parametrize("rules", [PRESETS[0], *map(slow, [PRESETS[3], *CUSTOM_RULES])], ids=str)
def test_the_whole_deck_leads_alike(rules):
    agree(doudizhu.legal_plays, DECK, rules=rules)


# The reference takes a second or two to build its table for each set of rules.
@pytest.mark.parametrize("rule_sets", [st.just(PRESETS[0]), slow(any_rules)], ids=["open", "any"])
@settings(max_examples=300)
@given(hand=doudizhu_hands, other=dense_hands(), draws=st.data())
def test_doudizhu(rule_sets, hand, other, draws):
    rules = draws.draw(rule_sets)
    plays = st.sampled_from(doudizhu.legal_plays(other)[::-1])
    forms = st.sampled_from([lambda play: play, str, doudizhu.normalize])
    cards, to_beat = (draws.draw(forms)(draws.draw(plays)) for _ in range(2))
    for played in cards, hand:
        agree(doudizhu.patterns, played, rules=rules)
        agree(doudizhu.beats, played, to_beat, rules=rules)
    agree(doudizhu.legal_plays, hand, rules=rules)
    agree(doudizhu.legal_plays, hand, to_beat, rules=rules)
    agree(doudizhu.legal_plays, other, to_beat, rules=rules)


@given(
    st.lists(st.sampled_from([*DECK, None]), max_size=13), st.sampled_from([None, *Suit, "♥", "x"])
)
def test_hokm(hand, suit):
    agree(hokm.legal_cards, hand, suit)


@settings(max_examples=300)
@given(st.sampled_from(DECK), some_of(PLAIN, 0, 12) | some_of(NUMERALS, 8, 39))
def test_pasur(card, table):
    agree(pasur.capture_options, card, table)
    agree(pasur.capture_options, str(card), texts(table))


@settings(max_examples=2000)
@given(any_text | st.lists(any_text, max_size=2))
def test_any_text(text):
    agree(doudizhu.patterns, text)
    agree(doudizhu.legal_plays, text)
    agree(hokm.legal_cards, text)
    agree(hokm.legal_cards, "2c 2d 2h 2s", text)


# Few enough that a repeat is likely.
loose_items = st.sampled_from([*DECK[:3], *DECK[-2:], "Ac", "3h", "3", "LJ", Rank.ACE, None, 3, []])


@settings(max_examples=300)
@given(st.lists(loose_items, max_size=2), st.sampled_from([list, tuple]))
def test_collections_with_repeats_jokers_and_strays(items, collection):
    cards = collection(items)
    agree(doudizhu.patterns, cards)
    agree(doudizhu.legal_plays, cards)
    agree(hokm.legal_cards, cards, "c")
    agree(pasur.capture_options, DECK[0], cards)


@pytest.mark.parametrize(
    "cards",
    ["33333", "LJLJ", "BJ BJ", "L", "3B", "JL", "3" + " " * 5000],
    ids=lambda text: text[:5],
)
def test_bare_ranks_that_no_deck_has_are_refused(cards):
    for call in reference.patterns, reference.legal_plays, partial(reference.beats, "4"):
        with pytest.raises(InvalidCards):
            call(cards)
