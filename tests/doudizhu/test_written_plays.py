"""Reading a play as it is written in a move."""

import pytest

from cardrules import InvalidCards, parse_cards
from cardrules._native import (
    read_written_play,
)


@pytest.mark.parametrize(
    ("text", "cards", "without_suits"),
    [
        ("3 3 3 K", "", "K-3-3-3"),
        ("LJ BJ", "", "BJ-LJ"),
        ("3h 3s 3d LJ AS Trio_Solo", "3h 3s 3d LJ", "LJ-3-3-3 as trio_solo"),
        ("Ad as Ah", "Ad As Ah", "A-A-A"),
    ],
)
def test_a_written_play_has_all_that_was_read(text, cards, without_suits):
    written = read_written_play(text)
    assert (written.cards, written.without_suits) == (parse_cards(cards), without_suits)


@pytest.mark.parametrize("text", ["3h 3", "33333", "3h 3h", "33 as pairs", "zz"])
def test_a_written_play_must_be_cards_of_one_deck(text):
    with pytest.raises(InvalidCards):
        read_written_play(text)
