"""Rust and the reference agree on wild cards, errors included."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wild_oracle
from cardrules import Card, Rank, doudizhu, reference
from support import any_rules, any_text
from wild_oracle import as_text


def agree(native, *arguments, **options):
    def outcome(function):
        try:
            result = function(*arguments, **options)
        except (TypeError, ValueError) as error:
            return type(error)
        if native is doudizhu.legal_plays:
            return [(play, repr(play), play.stands_for, play.bomb) for play in result]
        return result

    assert outcome(native) == outcome(getattr(reference, native.__name__))


@settings(max_examples=80)
@given(wild_oracle.wild_ranks, any_rules, st.data())
def test_hands_that_are_dense_in_wild_cards(wild, rules, draws):
    table = {"wild": wild, "rules": rules}
    hands = wild_oracle.hands(wild, 17, 3) | wild_oracle.hands(wild, 11, 8)
    hand, other = as_text(draws.draw(hands)), as_text(draws.draw(hands))
    plays = st.sampled_from(doudizhu.legal_plays(other or "3", wild=wild)[::-1])
    forms = st.sampled_from([lambda play: play, str, doudizhu.normalize])
    cards, to_beat = (draws.draw(forms)(draws.draw(plays)) for _ in range(2))
    for played in cards, hand:
        agree(doudizhu.patterns, played, **table)
        agree(doudizhu.beats, played, to_beat, **table)
    agree(doudizhu.legal_plays, hand, **table)
    agree(doudizhu.legal_plays, hand, to_beat, **table)
    agree(doudizhu.legal_plays, other, to_beat, **table)


@pytest.mark.parametrize(("hand", "wild"), [("33444555666777", "3"), ("3344555666778", "34")])
def test_kickers_are_listed_in_one_order(hand, wild):
    agree(doudizhu.legal_plays, hand, wild=wild)


@pytest.mark.parametrize(
    "wild",
    [
        *[None, "", (), "q", "10 2", "Qs", Rank.QUEEN, Card("Qs"), ["Q", Rank.SEVEN], {"Q"}],
        *["LJ", "Q BJ", "Q73", "QQ", "Qs Qh", "Qs 7", "X", "Q as solo", b"Q", 7, [7]],
    ],
    ids=repr,
)
def test_each_way_to_name_the_wild_ranks(wild):
    agree(doudizhu.patterns, "3Q", wild=wild)
    agree(doudizhu.beats, "4Q", "33", wild=wild)
    agree(doudizhu.legal_plays, "37Q", wild=wild)


@settings(max_examples=400)
@given(
    st.sampled_from(
        ["4567Q as solo_chain_5", "34567 as solo_chain_5", "333Q as bomb", "3Q", "33333"]
    ),
    st.sampled_from([" from ", " FROM  ", " from", " "]),
    st.sampled_from(["3", "4", "5", "10", "LJ", "3h", "3 4", ""]) | any_text,
    st.sampled_from([None, "Q"]),
)
def test_any_declaration(cards, word, rank, wild):
    agree(doudizhu.patterns, cards + word + rank, wild=wild)
    agree(doudizhu.legal_plays, "45678", cards + word + rank, wild=wild)


@pytest.mark.parametrize("wild", [None, "Q", "6"])
@pytest.mark.parametrize("start", "345")
def test_only_mixed_cards_may_count_below_their_highest_weight(start, wild):
    plane = f"333444555666 as trio_solo_chain_3 from {start}"
    agree(doudizhu.patterns, plane, wild=wild)
    agree(doudizhu.beats, "4445556667TJ", plane, wild=wild)
    agree(doudizhu.legal_plays, "4445556667TJ", plane, wild=wild)


@pytest.mark.parametrize("wild", [None, "Q", "7", "Q7"])
def test_a_play_from_a_table_with_other_wild_ranks(wild):
    for play in *doudizhu.legal_plays("34567QQ", wild="Q"), *doudizhu.legal_plays("34567QQ"):
        agree(doudizhu.patterns, play, wild=wild)
        agree(doudizhu.legal_plays, "45678KK", play, wild=wild)
