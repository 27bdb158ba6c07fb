"""The conversion of values to the types of JSON."""

from dataclasses import field
from types import MappingProxyType, SimpleNamespace
from typing import NamedTuple

import pytest

from cardrules import Card, Rank, Reason, Suit, engine, parse_cards
from cardrules._basics.plain import (
    plain,
    plain_fields,
)


class Turn(NamedTuple):
    seat: int

    def to_dict(self):
        return {"seat": self.seat}


def test_plain_gives_only_the_types_of_json():
    value = (None, 1, 0.5, True, Card("Ks"), [Rank.TEN, Suit.CLUBS, Reason.NO_CARD], Turn(2))
    expected = [None, 1, 0.5, True, "Ks", ["T", "c", "no_card"], {"seat": 2}]
    assert repr(plain(value)) == repr(expected)
    assert repr(plain(MappingProxyType({Suit.CLUBS: range(2)}))) == "{'c': [0, 1]}"
    with pytest.raises(TypeError, match="not iterable"):
        plain(object())


def test_plain_refuses_a_cycle():
    cycle = []
    cycle.append(cycle)
    with pytest.raises(RecursionError):
        plain(cycle)


def test_plain_fields_adds_the_named_fields():
    into = {"type": "dealt"}
    assert plain_fields(SimpleNamespace(hand=parse_cards("Ks"), other=1), ("hand",), into) is into
    assert into == {"type": "dealt", "hand": ["Ks"]}


def test_a_value_is_compared_hashed_and_shown_by_all_its_fields():
    @engine.value
    class Bid(engine.Move):
        points: int = 0
        note: str = field(default="", compare=False, repr=False)
        notes: list = field(default_factory=list, hash=False, repr=False)

    @engine.value
    class Options(engine.TableRules):
        target: int = 7

    assert len({Bid("bid", 1), Bid("bid", 1, "again"), Bid("bid", 2), engine.Move("bid")}) == 3
    assert hash(Bid("bid", 1)) == hash(("bid", (), 1)) and Bid("bid", notes=[1]) != Bid("bid")
    assert repr(Bid("bid", 1, "x")).endswith("Bid(kind='bid', cards=(), points=1)")
    assert Options(2, target=7) != Options(2, target=8) and "target=7" in repr(Options(2))
