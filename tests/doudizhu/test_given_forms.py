"""Counts, dicts of rules, and words that are not cards, as the checks take them."""

from collections import Counter
from types import MappingProxyType

import numpy as np
import pytest

from cardrules import (
    InvalidCards,
    Rank,
    Reason,
    describe,
    doudizhu,
    new_game,
    parse_cards,
    reference,
)
from cardrules.doudizhu import Play, Rules

in_core_and_reference = pytest.mark.parametrize("checks", [doudizhu, reference])


@in_core_and_reference
@pytest.mark.parametrize(
    ("mapping", "meant"),
    [
        (Counter("3344"), "3344"),
        ({Rank.THREE: 3, "10": np.int64(2), "K": 0, "BJ": 1}, "333 TT BJ"),
        (MappingProxyType({"5": 4}), "5555"),
        ({"3h": 1, "4h": 0}, "3"),
    ],
)
def test_a_mapping_counts_its_keys(checks, mapping, meant):
    assert checks.legal_plays(mapping) == checks.legal_plays(meant)


def test_counts_stand_wherever_ranks_do():
    assert doudizhu.check_play(Counter("3344"), Counter("44"), Counter("33")).move == Play("44")
    assert doudizhu.normalize(Counter("344")) == "4-4-3"
    assert doudizhu.solve([Counter("33"), Counter("4")]) == doudizhu.solve(["33", "4"])
    assert doudizhu.parse(Counter([3, 3, 30]), "douzero") == doudizhu.parse("33D", "douzero")
    assert doudizhu.parse({0: 1, 4: 0}, "botzone") == parse_cards("3h")


@in_core_and_reference
@pytest.mark.parametrize(("count", "cause"), [(5, "deck"), (-1, "negative"), (10**30, "1,024")])
def test_counts_that_no_deck_has(checks, count, cause):
    with pytest.raises(InvalidCards, match=cause):
        checks.legal_plays({"3": count})


@in_core_and_reference
def test_a_dict_of_rules(checks):
    assert checks.patterns("333345", rules={}) == checks.patterns("333345") != ()
    assert checks.patterns("333345", rules={"four_with_two": np.False_}) == ()
    with pytest.raises(ValueError, match="unknown field of rules 'own'"):
        checks.patterns("3", rules={"own": True})
    with pytest.raises(TypeError, match="own_rank must be True or False"):
        checks.patterns("3", rules={"own_rank": 1})


def test_a_views_rules_as_json_serve_a_check():
    rules = new_game("doudizhu", rules="pagat").view(0).to_dict()["rules"]["rules"]
    hand = "333444 55 LJ BJ"
    pagat = doudizhu.legal_plays(hand, rules=Rules.preset("pagat"))
    assert doudizhu.legal_plays(hand, rules=rules) == pagat != doudizhu.legal_plays(hand)


@pytest.mark.parametrize("word", ["pass", " Pass ", "不出", "پاس"])
def test_a_pass_given_for_cards_is_named(word):
    verdict = doudizhu.check_play("3399", word, "88")
    assert verdict.reason is Reason.INVALID_CARD and verdict.message.startswith("A pass has no")
    with pytest.raises(InvalidCards, match="a pass is not cards"):
        doudizhu.legal_plays("3399", word)


@pytest.mark.parametrize("cards", ["9TJQ2", "9s Ts Js Qs 2s"])
def test_cards_after_as_get_advice_that_works(cards):
    advised = f"{cards} (as 89TJQ)"
    verdict = doudizhu.check_play(cards, f"{cards} as 89TJQ", wild="2")
    assert verdict.reason is Reason.INVALID_CARD
    assert all(advised in describe(verdict, lang) for lang in ("en", "zh", "fa"))
    assert str(doudizhu.check_play(cards, advised, wild="2").move).endswith("from 8")
    with pytest.raises(InvalidCards, match="brackets"):
        doudizhu.patterns(f"{cards} AS 89TJQ", wild="2")


def test_as_is_still_the_ace_of_spades():
    assert doudizhu.normalize("ks as 2s") == "2-A-K"
    with pytest.raises(InvalidCards, match="a suit for every card"):
        doudizhu.legal_plays("3 4d As LJ BJ")
    with pytest.raises(InvalidCards, match="suit for every card"):
        doudizhu.normalize("Ks As 2")
