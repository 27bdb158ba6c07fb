"""Reading a play as it is written in a move."""

import pytest

from cardrules import InvalidCards, parse_cards
from cardrules._native import (
    read_written_play,
)


@pytest.mark.parametrize(
    ("text", "cards", "ranks", "kind"),
    [
        ("3 3 3 K", "", "K333", None),
        ("LJ BJ", "", "BJLJ", None),
        ("3h 3s 3d LJ AS Trio_Solo", "3h 3s 3d LJ", "LJ333", "trio_solo"),
        ("Ad as Ah", "Ad As Ah", "AAA", None),
    ],
)
def test_a_written_play_has_all_that_was_read(text, cards, ranks, kind):
    read = read_written_play(text)
    assert (read.cards, "".join(map(str, read.ranks)), read.kind) == (
        parse_cards(cards),
        ranks,
        kind,
    )


@pytest.mark.parametrize("text", ["3h 3", "33 as pairs", "zz"])
def test_what_cannot_be_read_gives_its_sentence(text):
    assert read_written_play(text).key.startswith("invalid_card")


@pytest.mark.parametrize("text", ["33333", "3h 3h"])
def test_the_ranks_of_a_written_play_must_be_of_one_deck(text):
    with pytest.raises(InvalidCards):
        assert read_written_play(text).ranks
