"""Decks and their definitions."""

import copy
import gc
import itertools
import pickle
import random

import pytest

from cardrules import Card, Deck, DeckDefinition, DeckExhausted, FisherYates, InvalidCards, doudizhu
from support import texts


def ids(cards):
    return [card.id for card in cards]


def test_the_standard_order():
    cards = texts(DeckDefinition.standard(jokers=2).cards)
    assert cards == [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"] + ["LJ", "BJ"]
    assert texts(DeckDefinition.standard(1).cards) == [*cards[:52], "BJ"]
    assert DeckDefinition.standard() == DeckDefinition(cards[:52])
    with pytest.raises(ValueError, match="0 to 2"):
        DeckDefinition.standard(3)


def test_a_definition_is_validated_and_immutable():
    source = ["As", "As", Deck(DeckDefinition("2c")).draw()]
    definition = DeckDefinition(source)
    source.clear()
    assert texts(definition.cards) == ["As", "As", "2c"] and ids(definition.cards) == [None] * 3
    assert eval(repr(definition)) == definition
    with pytest.raises(AttributeError):
        definition.cards = ()
    for cards, cause in ("", "at least one"), ("Zz", "Zz"), (itertools.repeat("As"), "1,000,000"):
        with pytest.raises(InvalidCards, match=cause):
            DeckDefinition(cards)


def test_drawing():
    deck = Deck(DeckDefinition("As Ks Qs Js"))
    before = deck.remaining
    assert deck.draw() == Card("As")
    assert texts(deck.draw_many(2)) == ["Ks", "Qs"]
    for count, error in (
        (2, DeckExhausted),
        (10**5000, DeckExhausted),
        (0, ValueError),
        (1.0, TypeError),
    ):
        with pytest.raises(error):
            deck.draw_many(count)
    assert (len(deck), texts(deck.remaining), len(before)) == (1, ["Js"], 4)
    assert (deck.try_draw(), deck.try_draw(), deck.drawn) == (Card("Js"), None, before)
    with pytest.raises(DeckExhausted):
        deck.draw()


def test_reset_gives_fresh_ids_in_the_definitions_order():
    deck = Deck(DeckDefinition.standard())
    assert ids(deck.remaining) == list(range(52))
    deck.shuffle(FisherYates(1))
    deck.draw()
    deck.reset()
    assert (deck.remaining, deck.drawn) == (deck.definition.cards, ())
    assert ids(deck.remaining) == list(range(52, 104))


@pytest.mark.parametrize("shuffler", [FisherYates(1), random.Random(1)])
def test_only_the_remaining_cards_are_shuffled(shuffler):
    deck = Deck(DeckDefinition.standard())
    drawn = deck.draw_many(10)
    deck.shuffle(shuffler)
    assert deck.drawn == drawn
    assert ids(deck.remaining) != sorted(ids(deck.remaining)) == list(range(10, 52))


@pytest.mark.parametrize(
    ("misdeed", "error"),
    [
        (lambda items, deck: 1 / 0, ZeroDivisionError),
        (lambda items, deck: items.pop(), ValueError),
        (lambda items, deck: items.append(items[0]), ValueError),
        (lambda items, deck: items.__setitem__(0, items[1]), ValueError),
        (lambda items, deck: items.__setitem__(0, Card("As")), ValueError),
        (lambda items, deck: deck.draw(), RuntimeError),
        (lambda items, deck: deck.reset(), RuntimeError),
        (lambda items, deck: deck.shuffle(FisherYates()), RuntimeError),
    ],
)
def test_a_bad_shuffler_changes_nothing(misdeed, error):
    class Bad:
        def shuffle(self, items):
            items.reverse()
            misdeed(items, deck)

    deck = Deck(DeckDefinition("As As As"))
    with pytest.raises(error):
        deck.shuffle(Bad())
    assert ids(deck.draw_many(3)) == [0, 1, 2]


def test_copies_are_independent_and_keep_ids():
    deck = Deck(DeckDefinition.standard())
    deck.draw()
    for other in copy.copy(deck), pickle.loads(pickle.dumps(deck)):
        assert (other.draw().id, len(deck)) == (1, 51)


def test_the_doudizhu_deal_is_round_robin():
    cards = list(DeckDefinition.standard(2).cards)
    FisherYates(3).shuffle(cards)
    *hands, kitty = doudizhu.deal(FisherYates(3))
    assert [card for turn in zip(*hands, strict=True) for card in turn] + list(kitty) == cards
    assert len(kitty) == 3


def test_the_garbage_collector_need_not_visit_a_decks_cards():
    deck = Deck(DeckDefinition.standard())
    assert not any(map(gc.is_tracked, deck.remaining + copy.deepcopy(deck).remaining))
