"""DouDizhu's rule checks."""

import collections
import hashlib
import itertools
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import Card, Deck, DeckDefinition, InvalidCards, Rank, Reason, parse_cards
from cardrules.doudizhu import (
    Kind,
    Pattern,
    Play,
    Rules,
    beats,
    check_play,
    legal_plays,
    normalize,
    parse,
    patterns,
    to_notation,
)
from support import (
    DECK,
    PRESETS,
    any_rules,
    any_text,
    data,
    dense_hands,
    doudizhu_hands,
    is_safe,
    texts,
)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_table_matches_its_digest(preset):
    every = {normalize(play) for play in legal_plays(DECK)}
    lines = [
        f"{play} {p.kind} {p.weight}\n" for play in every for p in patterns(play, rules=preset)
    ]
    assert data("doudizhu-tables.json")[preset] == {
        "readings": len(lines),
        "card_sets": len({normalize(play) for play in legal_plays(DECK, rules=preset)}),
        "sha256": hashlib.sha256("".join(sorted(lines)).encode()).hexdigest(),
    }


def test_there_are_37_kinds_in_the_order_of_legal_plays():
    assert list(dict.fromkeys(play.pattern.kind for play in legal_plays(DECK))) == list(Kind)
    assert len(Kind) == 37


@pytest.mark.parametrize(
    ("cards", "rules", "expected"),
    [
        ("KKKKQQQQ", "open", "four_two_pair 10, four_two_pair 9, trio_solo_chain_2 9"),
        ("KKKKQQQQ", "classic", "four_two_pair 10, four_two_pair 9"),
        ("KKKKQQQQ", "rlcard", ""),
        ("KKKKQQQQ as trio_solo_chain_2", "open", "trio_solo_chain_2 9"),
        ("333444555666", "open", "trio_chain_4 0, trio_solo_chain_3 1, trio_solo_chain_3 0"),
        ("333444555666", "rlcard", "trio_chain_4 0"),
        ("3456789TJQKA", "open", "solo_chain_12 0"),
        *[(cards, "open", "") for cards in ["JQKA2", "34", "99923", "333 LJ BJ", "", "AAA222"]],
        ("666777 LJ BJ", "open", "trio_solo_chain_2 3"),
        ("666777 LJ BJ", "rlcard", ""),
        ("666777 LJ BJ", "pagat", ""),
        ("33344455", "open", "trio_solo_chain_2 0"),
        ("33344455", "rlcard", "trio_solo_chain_2 0"),
        ("33344455", "pagat", ""),
        ("1010103", "open", "trio_solo 7"),
        ("3333", "open", "bomb 0"),
        ("大王 小王", "open", "rocket 13"),
        ("Ad As Ah", "open", "trio 11"),
        ([Rank.TWO, Card("2h"), "2"], "open", "trio 12"),
    ],
)
def test_known_readings(cards, rules, expected):
    assert ", ".join(f"{p.kind} {p.weight}" for p in patterns(cards, rules=rules)) == expected


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("333D", "douzero"),
        (["3", "3", "3D"], "douzero"),
        ("X", "douzero"),
        ("BJ-CJ", "onestraw"),
        ("333CJ", "onestraw"),
        ("BR", "rlcard"),
        ("333R", "rlcard"),
        ("RJ", "rlcard"),
        ("3h 3", "every card or for none"),
        ("3h 3h", "3h is given twice"),
        ("BJ BJ", "BJ is given twice"),
        ("33333", "rank 3"),
        ("3" * 16, "rank 3"),
        ("33 as duo", "not a kind"),
    ],
)
def test_impossible_cards_name_the_cause(cards, cause):
    for function in patterns, legal_plays, normalize, lambda hand: check_play(hand, "3"):
        with pytest.raises(InvalidCards, match=cause):
            function(cards)


@pytest.mark.parametrize(
    ("cards", "other", "wins"),
    [
        ("6667778889TJ", "333444555222", True),
        ("333444555222", "6667778889TJ", False),
        ("KKKKQQQQ", "KKKKQQQQ", False),
        ("3333JJJJ", "5555AAAA", False),
        ("3333", "2222 AA", True),
        ("LJ BJ", "2222", True),
        ("2222", "LJ BJ", False),
        ("LJ BJ", "LJ BJ", False),
        ("456789", "34567", False),
        ("3333", "34", False),
        ("3333", "", False),
    ],
)
def test_known_comparisons(cards, other, wins):
    assert beats(cards, other) is wins


def test_known_move_lists():
    assert legal_plays("TTTT", "LJ BJ") == []
    leads = legal_plays("333344556", rules="douzero")
    assert len(leads) == len(set(leads)) == 21
    assert Play("34567") in legal_plays("33334567", rules="openspiel")
    assert legal_plays("345", "") == legal_plays("345", ()) == legal_plays("345")
    assert texts(legal_plays("4444 99 LJ BJ", "55")) == ["9-9", "4-4-4-4", "BJ-LJ"]
    with pytest.raises(InvalidCards, match="to_beat 4-3"):
        legal_plays("345", "34")


@pytest.mark.parametrize(
    ("hand", "cards", "to_beat", "reason", "named"),
    [
        ("2345", "", "3", Reason.NO_CARD, "No card"),
        ("2345", None, None, Reason.NO_CARD, "No card"),
        ("2345", "333D", None, Reason.INVALID_CARD, "D is a joker"),
        ("2345", "3" * 5000, None, Reason.INVALID_CARD, "4,096"),
        ("3h 3s", "3h 3h", None, Reason.DUPLICATE_CARD, "3h"),
        ("2345", "2222", None, Reason.NOT_IN_HAND, "2-2-2"),
        ("2222", "22222", None, Reason.NOT_IN_HAND, "lacks 2"),
        ("3h 3s", "3h 3d", None, Reason.NOT_IN_HAND, "3d"),
        ("2345", "34", "5", Reason.INVALID_PATTERN, "4-3"),
        ("3333", "3333 as trio_solo", None, Reason.INVALID_PATTERN, "trio_solo"),
        ("2345", "3", "3", Reason.DOES_NOT_BEAT, "3 does not beat 3"),
        ("KKKKQQQQ", "KKKKQQQQ as four_two_pair", "33344456", Reason.DOES_NOT_BEAT, "6-5-4"),
        ("KKKKQQQQ", "KKKKQQQQ", None, Reason.AMBIGUOUS_PATTERN, "as four_two_pair"),
        ("KKKKQQQQ", "KKKKQQQQ", "33334444", Reason.AMBIGUOUS_PATTERN, "as trio_solo_chain_2"),
    ],
    ids=itertools.count(),
)
def test_each_refusal(hand, cards, to_beat, reason, named):
    verdict = check_play(hand, cards, to_beat)
    assert (bool(verdict), verdict.ok, verdict.reason, verdict.move) == (False, False, reason, None)
    assert named in verdict.message
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_ambiguous_cards_offer_their_readings_and_follow_the_table():
    assert texts(check_play("3KKKKQQQQ", "KKKKQQQQ").options) == [
        "K-K-K-K-Q-Q-Q-Q as trio_solo_chain_2",
        "K-K-K-K-Q-Q-Q-Q as four_two_pair",
    ]
    assert check_play("KKKKQQQQ", "KKKKQQQQ", "33334455").move.pattern == Pattern(
        "four_two_pair", 10
    )
    assert str(check_play("KKKKQQQQ", "KKKKQQQQ", rules="classic").move) == "K-K-K-K-Q-Q-Q-Q"


def test_a_card_from_an_earlier_deal_is_not_in_the_hand():
    deck = Deck(DeckDefinition("3h BJ"))
    earlier = deck.remaining
    deck.reset()
    for old, new in zip(earlier, deck.remaining, strict=True):
        assert check_play(deck.remaining, [old]).reason is Reason.NOT_IN_HAND
        assert check_play(deck.remaining, [new]) and check_play(deck.remaining, str(old))
        assert check_play("3h BJ", [old]) and check_play("3 BJ", [old])


def test_options_are_for_the_state_that_was_checked():
    hand = list(parse_cards("3h 4h"))
    verdict = check_play(hand, "5")
    hand.clear()
    assert texts(verdict.options) == ["3", "4"]
    assert verdict.to_dict()["options"][0] == {
        "text": "3",
        "ranks": ["3"],
        "kind": "solo",
        "weight": 0,
    }


@settings(max_examples=150)
@given(dense_hands(12), dense_hands(), any_rules, st.data())
def test_each_option_is_accepted_and_nothing_else_is(hand, other, rules, draws):
    to_beat = draws.draw(st.none() | st.sampled_from(legal_plays(other, rules=rules)))
    if to_beat and draws.draw(st.booleans()):
        to_beat = normalize(to_beat)
    options = legal_plays(hand, to_beat, rules=rules)
    for play in options:
        for form in play, str(play), f"{' '.join(texts(play.take(hand)))} as {play.pattern.kind}":
            assert check_play(hand, form, to_beat, rules=rules).move == play
    held = collections.Counter(card.rank for card in hand)
    accepted = []
    for counts in itertools.product(*(range(count + 1) for count in held.values())):
        ranks = [rank for rank, count in zip(held, counts, strict=True) for _ in range(count)]
        verdict = check_play(hand, ranks, to_beat, rules=rules)
        if verdict.reason is Reason.AMBIGUOUS_PATTERN:
            accepted += verdict.options
        elif verdict:
            accepted.append(verdict.move)
    assert collections.Counter(accepted) == collections.Counter(options)


@settings(max_examples=500)
@given(any_text)
def test_any_text_gets_a_verdict(text):
    verdict = check_play(DECK, text, "3")
    assert is_safe(verdict.message)
    assert not verdict or verdict.move in verdict.options


@given(doudizhu_hands, any_rules)
def test_plays_find_their_cards_and_survive_pickle(hand, rules):
    for play in legal_plays(hand, rules=rules)[::9]:
        assert [hand[index] for index in play.indices(hand)] == list(play.take(hand))
        assert normalize(play.take(hand)) == normalize(play.ranks) == str(play).partition(" ")[0]
        again = pickle.loads(pickle.dumps(play))
        assert (again, hash(again), str(again)) == (play, hash(play), str(play))


def test_take_needs_the_cards():
    assert Play("33").take("4 3 3") == (Rank.THREE, Rank.THREE)
    with pytest.raises(InvalidCards, match="lacks 3"):
        Play("33").take("3h 4h")


def test_patterns_and_rules_are_plain_values():
    for value in Pattern(Kind.BOMB, 3), Rules(max_repeat=2), Rules.preset("pagat"), Play("333"):
        assert eval(repr(value)) == pickle.loads(pickle.dumps(value)) == value
    with pytest.raises(TypeError):
        sorted(patterns("KKKKQQQQ"))
    with pytest.raises(ValueError, match="0 to 7"):
        Pattern("solo_chain_5", 8)
    with pytest.raises(ValueError, match="1 to 4"):
        Rules(max_repeat=5)
    with pytest.raises(ValueError, match="open, classic, douzero, rlcard, openspiel, pagat"):
        patterns("3", rules="house")
    with pytest.raises(TypeError, match="Rules"):
        patterns("3", rules=1)


@pytest.mark.parametrize(
    ("notation", "theirs", "ours"),
    [
        ("rlcard", "33TJ2BR", "3 3 T J 2 LJ BJ"),
        ("douzero", "333TXD", "3 3 3 T LJ BJ"),
        ("onestraw", "3c-10h-BJ-CJ", "3c Th LJ BJ"),
        ("onestraw", "K-10-CJ", "K T BJ"),
    ],
)
def test_notations_both_ways(notation, theirs, ours):
    assert " ".join(texts(parse(theirs, notation))) == ours
    assert to_notation(ours, notation) == theirs
    assert {type(card) for card in parse(theirs, notation)} == {Card if "h" in theirs else Rank}


def test_notation_details():
    assert texts(parse([3, 14, 17, 20, 30], "douzero")) == ["3", "A", "2", "LJ", "BJ"]
    assert texts(parse(["BJ", "RJ"], "rlcard")) == ["LJ", "BJ"]
    assert to_notation("4h 3h 3s", "rlcard") == "334"
    for cards, notation in (
        ([15], "douzero"),
        ("3D", "rlcard"),
        ("LJ", "onestraw"),
        ("XX", "douzero"),
    ):
        with pytest.raises(InvalidCards):
            parse(cards, notation)
    with pytest.raises(ValueError, match="rlcard, douzero, onestraw"):
        parse("3", "other")


def test_a_wild_play_to_beat_asks_for_the_wild_ranks_that_were_left_out():
    to_beat = Play("888Q as bomb", wild="Q7")
    with pytest.raises(InvalidCards, match='give wild="Q-7"'):
        check_play("2222", "2222", to_beat)
    assert check_play("2222", "2222", to_beat, wild="Q-7")
