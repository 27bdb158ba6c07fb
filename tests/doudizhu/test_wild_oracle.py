"""Wild cards: the rule checks agree with a brute-force oracle, and both with known answers."""

import itertools
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wild_oracle as oracle
from cardrules import InvalidCards, Rank, Reason
from cardrules.doudizhu import Kind, Play, beats, check_play, legal_plays, patterns
from support import DECK, any_rules, any_text, is_safe, texts
from wild_oracle import as_letters, as_text, in_order, reading_of

KIND_ORDER = list(Kind)


@st.composite
def wild_hands(draw, most_cards, most_wilds):
    wild = draw(oracle.wild_ranks)
    return draw(oracle.hands(wild, most_cards, most_wilds)), wild


def some_play(draws, hand, wild, rules):
    """A lead of `hand`, with each kind as likely as another; `None` for no cards."""
    plays = legal_plays(as_text(hand), wild=wild, rules=rules)
    if not plays:
        return None
    kind = draws.draw(st.sampled_from(sorted({play.pattern.kind for play in plays})[::-1]))
    return draws.draw(st.sampled_from([play for play in plays if play.pattern.kind is kind]))


def some_form(draws, play, wild, rules):
    """A way to give the cards of `play`, and the readings that it allows."""
    reading = reading_of(play)
    bare = as_text(reading.cards)
    counted = oracle.highest(oracle.readings(reading.cards, wild, rules))
    of_its_kind = {other for other in counted if other.kind == reading.kind}
    forms = [
        (bare, counted),
        (f"{bare} as {reading.kind}", of_its_kind),
        (str(play), {reading}),
        (play, {reading}),
    ]
    return draws.draw(st.sampled_from(forms))


def assert_same(plays, readings):
    assert Counter(map(reading_of, plays)) == Counter(readings)


@pytest.mark.parametrize(
    ("cards", "wild", "expected"),
    [
        ("4567Q", "Q", "solo_chain_5 3, solo_chain_5 4"),
        ("Q", "Q", "solo Q"),
        ("QQ", "Q", "pair Q"),
        ("3Q", "Q", "pair 3"),
        ("QB", "Q", ""),
        ("JQKA2", "Q", ""),
        ("999Q", "Q", "bomb 9, trio_solo 9"),
        ("3355Q", "Q", "trio_pair 3, trio_pair 5"),
        ("3344QQ", "Q", "four_two_solo 3, four_two_solo 4, pair_chain_3 3, trio_chain_2 3"),
        ("3333Q", "Q", ""),
        ("3333Q", "Q7", "bomb 3"),
        ("7Q", "Q7", ""),
        ("77QQ", "Q7", "bomb 3"),
        ("7QQQ", "Q7", "bomb 3, trio_solo Q"),
        ("QQQQ", "Q", "bomb Q"),
    ],
)
def test_known_readings(cards, wild, expected):
    for found in patterns(as_text(cards), wild=wild), oracle.readings(cards, wild, "open"):
        named = sorted(f"{reading.kind} {oracle.LETTERS[reading.weight]}" for reading in found)
        assert ", ".join(named) == expected


@pytest.mark.parametrize(
    ("hand", "wild", "count"),
    [
        ("3345Q", "Q", 11),
        ("334567QQ", "Q", 90),
        ("3334459KQQ2L", "Q", 216),
        ("33456779QQ", "Q7", 864),
    ],
)
def test_known_numbers_of_leads(hand, wild, count):
    plays = legal_plays(as_text(hand), wild=wild)
    assert len(plays) == len(set(plays)) == count
    assert_same(plays, oracle.leads(hand, wild, "open"))


@pytest.mark.parametrize(
    ("wild", "weakest_first"),
    [
        ("Q", "333Q 4QQQ 222Q 3333 2222 QQQQ"),
        ("Q7", "33Q7 222Q 3333 2222 QQ77 7777 QQQQ 3333Q 2QQ77 QQQQ7 33QQ77 QQQ777 3333QQQQ7777"),
    ],
)
def test_known_order_of_bombs(wild, weakest_first):
    bombs = weakest_first.split()
    ladder = [Play(f"{cards} as bomb", wild=wild) for cards in bombs] + [Play("LJ BJ", wild=wild)]
    assert [reading_of(play) for play in ladder[:-1]] == [
        oracle.bomb(in_order(cards), wild) for cards in bombs
    ]
    for (place, play), (other_place, other) in itertools.product(enumerate(ladder), repeat=2):
        assert beats(play, other, wild=wild) is (place > other_place)
        assert oracle.wins(reading_of(play), reading_of(other)) is (place > other_place)


def test_known_comparisons_of_bare_cards():
    for cards, other, wild in [
        ("3333", "222Q", "Q"),
        ("QQQQ", "2222", "Q"),
        ("3333Q", "QQQQ", "Q7"),
        ("QQ77", "2222", "Q7"),
        ("7777", "QQ77", "Q7"),
    ]:
        assert beats(cards, other, wild=wild) and not beats(other, cards, wild=wild)


def test_an_answer_that_is_also_a_bomb_is_ambiguous():
    verdict = check_play("999Q", "999Q", "6665", wild="Q")
    assert verdict.reason is Reason.AMBIGUOUS_PATTERN
    assert texts(verdict.options) == ["Q-9-9-9 as trio_solo", "Q-9-9-9 as bomb"]
    assert check_play("999Q", "999Q", "KKK5", wild="Q").move.bomb == "soft"


def test_every_bomb_of_two_wild_ranks_is_in_order():
    hand, wild = "33337777QQQQ2222", "Q7"
    expected = {oracle.bomb(cards, wild) for cards in oracle.choices(hand)} - {None}
    bombs = legal_plays(hand, "2", wild=wild)
    assert_same(bombs, expected)
    strengths = [oracle.strength(reading_of(play)) for play in bombs]
    assert strengths == sorted(strengths)
    for other in bombs:
        winners = oracle.winners(expected, [reading_of(other)])
        assert_same(legal_plays(hand, other, wild=wild), winners)
        assert_same([play for play in bombs if beats(play, other, wild=wild)], winners)


@settings(max_examples=80)
@given(wild_hands(most_cards=13, most_wilds=3) | wild_hands(9, 5), any_rules, st.data())
def test_leads_and_answers(hand_and_wild, rules, draws):
    hand, wild = hand_and_wild
    leads = oracle.leads(hand, wild, rules)
    plays = legal_plays(as_text(hand), wild=wild, rules=rules)
    assert_same(plays, leads)
    places = [
        (KIND_ORDER.index(play.pattern.kind), oracle.strength(reading_of(play))) for play in plays
    ]
    assert places == sorted(places)
    assert texts(plays) == [oracle.text(reading_of(play), wild, rules) for play in plays]
    for other in hand, hand, draws.draw(oracle.hands(wild, 12, 3)):
        if last_play := some_play(draws, other, wild, rules):
            to_beat, targets = some_form(draws, last_play, wild, rules)
            answers = legal_plays(as_text(hand), to_beat, wild=wild, rules=rules)
            assert_same(answers, oracle.winners(leads, targets))


@settings(max_examples=400)
@given(wild_hands(most_cards=20, most_wilds=4), any_rules, st.data())
def test_readings_of_long_plays_and_of_near_misses(hand_and_wild, rules, draws):
    hand, wild = hand_and_wild
    for size in {
        len(hand),
        *draws.draw(st.lists(st.sampled_from([8, 10, 12, 15, 16]), max_size=2)),
    }:
        cards = in_order(draws.draw(st.permutations(hand))[:size])
        expected = [(found.kind, found.weight) for found in oracle.readings(cards, wild, rules)]
        found = patterns(as_text(cards), wild=wild, rules=rules)
        assert sorted((pattern.kind, pattern.weight) for pattern in found) == sorted(expected)


@pytest.mark.parametrize(
    ("cards", "rules"),
    [("33337777QQQQ", "open"), ("3334445557777QQQQ2LB", "classic"), ("577779QQQA", "rlcard")],
)
def test_readings_with_seven_or_eight_wild_cards(cards, rules):
    plays = legal_plays(as_text(cards), wild="Q7", rules=rules)
    whole = [play for play in plays if len(play.ranks) == len(cards)]
    assert whole
    assert_same(whole, oracle.listed(cards, "Q7", rules))


@settings(max_examples=300)
@given(wild_hands(most_cards=14, most_wilds=4), any_rules, st.data())
def test_verdicts_and_comparisons(hand_and_wild, rules, draws):
    hand, wild = hand_and_wild
    table = {"wild": wild, "rules": rules}
    play = some_play(draws, hand, wild, rules)
    if play is None:
        return
    cards, ours = some_form(draws, play, wild, rules)
    to_beat, allowed = None, ours
    if draws.draw(st.booleans()):
        to_beat, targets = some_form(draws, some_play(draws, hand, wild, rules), wild, rules)
        allowed = oracle.winners(ours, targets)
        assert beats(cards, to_beat, **table) is bool(allowed)
    verdict = check_play(as_text(hand), cards, to_beat, **table)
    if not allowed:
        assert verdict.reason is Reason.DOES_NOT_BEAT
    elif len(allowed) == 1:
        assert_same([verdict.move], allowed)
        assert verdict.move in verdict.options
    else:
        assert verdict.reason is Reason.AMBIGUOUS_PATTERN
        assert oracle.highest(set(map(reading_of, verdict.options))) == allowed
        assert all(
            check_play(as_text(hand), option, to_beat, **table) for option in verdict.options
        )


@settings(max_examples=15)
@given(wild_hands(most_cards=10, most_wilds=3), any_rules)
def test_cards_with_no_reading_are_refused(hand_and_wild, rules):
    hand, wild = hand_and_wild
    for cards in oracle.choices(hand):
        verdict = check_play(as_text(hand), as_text(cards), wild=wild, rules=rules)
        is_refused = verdict.reason is Reason.INVALID_PATTERN
        assert is_refused is not bool(oracle.readings(cards, wild, rules))


@pytest.mark.parametrize(
    ("cards", "wild", "expected"),
    [
        ("4567Q as solo_chain_5 from 3", "Q", "37654"),
        ("4567Q", "Q", "87654"),
        ("999Q as trio_solo", "Q", "Q999"),
        ("999Q as bomb", "Q", "9999"),
        ("999QQ as trio_pair", "Q", "QQ999"),
        ("5556QQ as four_two_solo", "Q", "Q56555"),
        ("QQ77", "Q7", "QQ77"),
    ],
)
def test_known_stand_ins(cards, wild, expected):
    assert as_letters(Play(cards, wild=wild).stands_for) == expected


@settings(max_examples=150)
@given(wild_hands(most_cards=16, most_wilds=4), any_rules, st.data())
def test_what_the_cards_stand_for(hand_and_wild, rules, draws):
    hand, wild = hand_and_wild
    for play in filter(None, [some_play(draws, hand, wild, rules) for _ in range(4)]):
        reading = reading_of(play)
        naturals, wilds = oracle.split(reading.cards, wild)
        pairs = list(zip(as_letters(play.ranks), as_letters(play.stands_for), strict=True))
        assert all(real == meant for real, meant in pairs if real not in wild or not naturals)
        stand_ins = in_order(meant for real, meant in pairs if real in wild)
        if naturals and play.bomb:
            assert set(stand_ins) <= set(naturals)
        elif naturals:
            legal = oracle.substitutions(naturals, len(wilds), rules)[reading.kind, reading.weight]
            assert stand_ins in legal
            if len(wild) == 1:
                # The body is the same in all, so they differ only in their kickers.
                assert stand_ins == max(legal, key=lambda ranks: ranks.count(wild))


@settings(max_examples=60)
@given(wild_hands(most_cards=20, most_wilds=8), any_rules, st.data())
def test_plays_read_back_survive_pickle_and_find_their_cards(hand_and_wild, rules, draws):
    letters, wild = hand_and_wild
    table = {"wild": wild, "rules": rules}
    by_letter = {letter: [] for letter in oracle.LETTERS}
    for card in DECK:
        by_letter[as_letters([card.rank])].append(card)
    hand = draws.draw(st.permutations([by_letter[letter].pop() for letter in letters]))
    plays = legal_plays(hand, **table)
    assert len(set(plays)) == len(set(texts(plays))) == len(plays)
    for play in plays[:: 1 + len(plays) // 40]:
        assert set(play.wild) == set(map(Rank, wild))
        for again in (
            pickle.loads(pickle.dumps(play)),
            Play(str(play), **table),
            check_play(hand, str(play), **table).move,
            check_play(hand, play, **table).move,
        ):
            assert (again, hash(again), repr(again)) == (play, hash(play), repr(play))
            assert (again.stands_for, again.bomb) == (play.stands_for, play.bomb)
        taken = play.take(hand)
        assert Counter(card.rank for card in taken) == Counter(play.ranks)
        assert [hand[index] for index in play.indices(hand)] == list(taken)
        assert len(set(taken)) == len(taken)


def test_plays_are_equal_by_ranks_kind_weight_and_wild_ranks():
    assert Play("3Q", wild="Q7") == Play("Q3", wild=[Rank.SEVEN, Rank.QUEEN])
    assert Play("3Q", wild="Q") != Play("3Q", wild="Q7")
    assert Play("33", wild="Q") != Play("33")
    assert Play("4567Q", wild="Q") == Play("4567Q as solo_chain_5 from 4", wild="Q")
    assert Play("4567Q", wild="Q") != Play("4567Q as solo_chain_5 from 3", wild="Q")


@pytest.mark.parametrize("wild", ["LJ", "Q BJ", Rank.BIG_JOKER, "Q73", "QQ", "X", 7], ids=str)
def test_bad_wild_ranks_are_refused(wild):
    for function, arguments in [
        (patterns, ["3"]),
        (beats, ["4", "3"]),
        (legal_plays, ["3"]),
        (check_play, ["3", "3"]),
        (Play, ["3"]),
    ]:
        with pytest.raises(TypeError if wild == 7 else ValueError):
            function(*arguments, wild=wild)


@pytest.mark.parametrize(
    "cards",
    ["4567Q as solo_chain_5 from 5", "4567Q as trio_pair", "3Q as pair from Q", "Q as solo from 3"],
)
def test_a_declared_reading_that_the_cards_lack(cards):
    assert patterns(cards, wild="Q") == ()
    assert not beats(cards, "3", wild="Q")
    assert check_play(DECK, cards, wild="Q").reason is Reason.INVALID_PATTERN
    with pytest.raises(InvalidCards):
        Play(cards, wild="Q")
    with pytest.raises(InvalidCards):
        legal_plays("345", cards, wild="Q")


@settings(max_examples=200)
@given(st.sampled_from(["", "4567Q as solo_chain_5 from ", "3355Q as trio_pair "]), any_text)
def test_any_text_gets_a_verdict(start, text):
    verdict = check_play("33455567QQ", start + text, wild="Q")
    assert is_safe(verdict.message)
    assert not verdict or verdict.move in verdict.options
