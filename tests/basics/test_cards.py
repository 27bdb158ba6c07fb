"""Cards, their text and their orders."""

import copy
import itertools
import pickle

import pytest
from hypothesis import given, settings

import cardrules
from cardrules import Card, InvalidCards, Rank, Suit, doudizhu, hokm, parse_cards, pasur
from support import DECK, any_text, is_safe, run_python, texts


def test_a_card_is_its_face():
    card = Card("7h")
    assert card == Card(Rank.SEVEN, Suit.HEARTS) == Card(Rank.SEVEN, "♥") != Card("7s")
    assert (card.rank, card.suit, card.id) == (Rank.SEVEN, Suit.HEARTS, None)
    assert Card("BJ") == Card(Rank.BIG_JOKER) and Card("LJ").suit is None
    assert card != "7h"
    assert len(set(DECK)) == 54


@pytest.mark.parametrize("card", DECK, ids=str)
def test_every_card_survives_text_repr_and_pickle(card):
    for again in Card(str(card)), eval(repr(card)), pickle.loads(pickle.dumps(card)):
        assert again == card and hash(again) == hash(card)
    assert copy.deepcopy(card) == card


def test_cards_are_immutable_and_unordered():
    with pytest.raises(AttributeError):
        Card("7h").rank = Rank.ACE
    for low, high in (Card("7h"), Card("8h")), (Rank.TWO, Rank.THREE):
        with pytest.raises(TypeError):
            sorted([low, high])


@pytest.mark.parametrize(
    "text",
    [
        "Ks Th 3d",
        "ks10H3D",
        "K*S,T*H;3*d",
        "K♠-10♥-3♦",
        "K♠️ 10❤️ 3♢",
        "♠K♥10♦3",
        "Ｋｓ、１０ｈ，３ｄ",
        "Ks ۱۰h، ٣d",
        "\ufeff\u200fKs\r\n\u202aTh\u202c\u00a03d\n",
        ["K♠", " 10h ", Card("3d")],
    ],
)
def test_text_is_read_as_people_type_it(text):
    assert texts(parse_cards(text)) == ["Ks", "Th", "3d"]


def test_jokers_and_repeats():
    assert texts(parse_cards("小王大王 lj,Bj As As")) == ["LJ", "BJ", "LJ", "BJ", "As", "As"]
    assert parse_cards(" ,") == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("As 1h", '"1h"'),
        ("As K", "K needs a suit"),
        ("♠LJ", "♠LJ"),
        ("BJs", "BJs"),
        ("K*", r"K\*"),
        ("\ud800", "cannot read"),
        ("As RJ", "rlcard"),
        (["As Ks"], "exactly one card"),
        ([""], "exactly one card"),
        ("As " * 1366, "4,096"),
        (["As"] * 1025, "1,024"),
        (itertools.repeat(Card("As")), "1,024"),
    ],
    ids=itertools.count(),
)
def test_bad_cards_name_the_cause(text, cause):
    with pytest.raises(InvalidCards, match=cause):
        parse_cards(text)


@pytest.mark.parametrize("cards", [None, 7, b"As", b"", [7], [None], [Rank.ACE]], ids=repr)
def test_a_wrong_type_is_a_type_error(cards):
    with pytest.raises(TypeError):
        parse_cards(cards)


def test_impossible_cards():
    for parts in [Rank.ACE], [Rank.BIG_JOKER, Suit.CLUBS], ["As Ks"]:
        with pytest.raises(InvalidCards):
            Card(*parts)
    with pytest.raises(ValueError, match="c, d, h, s"):
        Card(Rank.ACE, "x")


@settings(max_examples=1000)
@given(any_text)
def test_any_text_gives_cards_or_a_printable_error(text):
    try:
        cards = parse_cards(text)
    except InvalidCards as error:
        assert is_safe(str(error))
    else:
        assert parse_cards(" ".join(texts(cards))) == cards


def test_each_game_has_its_order():
    hand = parse_cards("2c As 3h Kc")
    assert texts(sorted([Card("LJ"), *hand], key=doudizhu.sort_key)) == [
        "3h",
        "Kc",
        "As",
        "2c",
        "LJ",
    ]
    assert texts(sorted(hand, key=hokm.sort_key)) == ["2c", "Kc", "3h", "As"]
    assert texts(sorted(hand, key=pasur.sort_key)) == ["As", "2c", "3h", "Kc"]
    assert sorted([Rank.TWO, Rank.ACE], key=doudizhu.sort_key) == [Rank.ACE, Rank.TWO]
    assert sorted(["2", "BJ", "10", "3h"], key=doudizhu.sort_key) == ["3h", "10", "2", "BJ"]


def test_errors_share_a_base():
    for name in "InvalidCards", "IllegalMove", "InvalidRecord":
        assert {cardrules.CardRulesError, ValueError} <= set(getattr(cardrules, name).__mro__)
    for name in "DeckExhausted", "SearchLimit":
        assert issubclass(getattr(cardrules, name), cardrules.CardRulesError)


def test_a_rule_check_imports_nothing_heavy():
    loaded = run_python(
        "import sys; before = set(sys.modules)\n"
        "from cardrules import doudizhu, hokm, pasur; doudizhu.patterns('33')\n"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    assert "cardrules" in loaded.split()
    assert not {"typing", "dataclasses", "json", "re", "numpy"} & set(loaded.split())
