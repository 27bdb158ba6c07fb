"""The notations of Botzone's logs, of chat rooms, and of RLCard's suited cards."""

import pytest

from cardrules import DeckDefinition, InvalidCards, Rank, parse_cards
from cardrules.doudizhu import normalize, parse, to_notation


@pytest.mark.parametrize("given", [[0, 1, 2, 3, 28, 51, 52, 53], "[0, 1, 2, 3, 28, 51, 52, 53]"])
def test_botzone(given):
    assert parse(given, "botzone") == parse_cards("3h 3d 3s 3c Th 2c LJ BJ")


def test_botzone_numbers_the_whole_deck():
    deck = DeckDefinition.standard(jokers=2).cards
    numbers = to_notation(deck, "botzone")
    assert sorted(numbers) == list(range(54))
    assert parse(numbers, "botzone") == deck


def test_botzone_needs_suits():
    with pytest.raises(InvalidCards, match="needs a suit"):
        to_notation("33", "botzone")


def test_chat():
    assert parse("0wW", "chat") == (Rank.TEN, Rank.LITTLE_JOKER, Rank.BIG_JOKER)
    assert normalize(parse("910jqk", "chat")) == normalize(parse("90JQK", "chat"))
    assert to_notation("BJ LJ T 3", "chat") == "30wW"


def test_rlcard_suits_come_first():
    assert parse("S3 HT DA CJ BJ RJ", "rlcard") == parse_cards("3s Th Ad Jc LJ BJ")


@pytest.mark.parametrize(
    ("given", "notation"),
    [
        ([54], "botzone"),
        ([-1], "botzone"),
        ([7, 7], "botzone"),
        ("3h", "botzone"),
        ("ww", "chat"),
        ("1", "chat"),
        ("S3 4", "rlcard"),
        ("3S", "rlcard"),
        ("SB", "rlcard"),
    ],
)
def test_what_a_notation_lacks_is_refused(given, notation):
    with pytest.raises(InvalidCards):
        parse(given, notation)
