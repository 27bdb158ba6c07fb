"""`load_view` takes the largest real views, and refuses larger input before it parses it."""

import json

import pytest

from cardrules import DeckDefinition, load_view, new_game

VIEW = new_game("hokm", seed=1, first=0).view(0)


def padded(junk):
    return f'{json.dumps(VIEW.to_dict())[:-1]}, "junk": {junk}}}'


@pytest.mark.parametrize("form", [str, str.encode])
@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (" ", 2**26, "with its white space"),
        ("1", 2**25, "besides white space"),
        ("[],", 500_000, "lists and objects"),
        ('"a":0,', 1_100_000, "fields"),
        ("0,", 3_500_000, "items"),
    ],
)
def test_long_text_is_refused_unparsed(form, piece, times, cause, monkeypatch):
    monkeypatch.delattr(json, "loads")
    with pytest.raises(ValueError, match=f"too long.*{cause}"):
        load_view(form(padded(piece * times)))


@pytest.mark.parametrize(
    ("junk", "cause"),
    [
        (lambda: ["a" * 2**20] * 2**20, "besides white space"),
        (lambda: [{"a" * 2**20: 0}] * 33, "besides white space"),
        (lambda: [[[0] * 1000] * 1000] * 1000, "lists and objects"),
        (lambda: [dict.fromkeys(range(1100))] * 1000, "fields"),
        (lambda: [(0,) * 10**5] * 10**5, "items"),
    ],
)
def test_a_large_dict_is_refused_uncopied(junk, cause, monkeypatch):
    monkeypatch.delattr(json, "dumps")
    with pytest.raises(ValueError, match=f"too long.*{cause}"):
        load_view(VIEW.to_dict() | {"junk": junk()})


def test_a_list_that_holds_itself_is_refused():
    junk = []
    junk.append(junk)
    with pytest.raises(ValueError, match="nested more than 100 deep"):
        load_view(VIEW.to_dict() | {"junk": junk})


def test_a_list_longer_than_any_real_one_is_not_read():
    with pytest.raises(ValueError, match=r"view\.history must be a list of at most 100,000"):
        load_view(VIEW.to_dict() | {"history": [0] * 100_001})


def test_white_space_is_counted_apart():
    assert load_view(padded(" " * 2**25 + "0")) == VIEW


@pytest.mark.slow
def test_the_largest_view_known_loads():
    rest, hand = list(DeckDefinition.standard().cards), []
    for rank in "33334567899TJQKA2222":
        hand.append(next(card for card in rest if str(card.rank) == rank))
        rest.remove(hand[-1])
    deal = {"hands": [hand[:17], rest[:17], [*rest[17:], "LJ", "BJ"]], "kitty": hand[17:]}
    view = new_game("doudizhu", wild_ranks=2, landlord=0, seed=5, deal=deal).view(0)
    assert len(view.legal_moves) == 82_544
    assert load_view(view.to_dict()) == load_view(json.dumps(view.to_dict(), indent=2)) == view
