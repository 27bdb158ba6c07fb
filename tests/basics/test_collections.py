"""Sets and mappings where cards are taken: none gives a result that cannot be true."""

import os
from collections import Counter

import pytest

from cardrules import (
    Card,
    DeckDefinition,
    InvalidCards,
    Reason,
    describe,
    doudizhu,
    hokm,
    new_game,
    observe,
    parse_cards,
    pasur,
    reference,
)
from games import PAPER_DEAL
from support import PLAIN, run_python

HOKM_HANDS = [PLAIN[seat::4] for seat in range(4)]
DOUDIZHU_HANDS = ["3333444455556666777LJ", "788889999TTTTJJJJ", "QQQQKKKKAAAA2222BJ"]
READERS = [
    parse_cards,
    DeckDefinition,
    hokm.legal_cards,
    reference.legal_cards,
    doudizhu.legal_plays,
    lambda cards: reference.legal_plays(cards, rules="pagat"),
    lambda cards: doudizhu.to_notation(cards, "rlcard"),
    lambda table: pasur.capture_options("7s", table),
    lambda table: reference.capture_options("7s", table),
]


@pytest.mark.parametrize("read", READERS)
def test_a_card_that_counts_zero_is_not_there(read):
    cards = Counter(parse_cards("3h 4h 4c"))
    cards.subtract([Card("4h")])
    assert read(cards) == read("3h 4c")


def test_a_card_that_counts_zero_cannot_be_played():
    hand = {Card("3h"): 1, Card("4h"): 0}
    assert hokm.check_play(hand, "4h").reason is Reason.NOT_IN_HAND
    assert doudizhu.check_play(hand, "4h").reason is Reason.NOT_IN_HAND
    assert pasur.check_capture("7s", hand, "4h").reason is Reason.NOT_ON_TABLE


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("count", [0.0, 2.0, None, False, "1"])
def test_a_mapping_never_stands_for_its_keys(read, count):
    with pytest.raises(TypeError, match="count"):
        read({"3h": 1, "4h": count})


def test_a_mapping_is_no_move_and_is_not_described():
    game = new_game("doudizhu", landlord=0)
    cards = dict.fromkeys(game.view(0).hand[:1], 0)
    for call in lambda: game.play(0, cards), lambda: describe(cards):
        with pytest.raises(TypeError):
            call()


@pytest.mark.parametrize("to_beat", ["4s", "黑桃4", Card("4s"), [Card("4s")]])
def test_one_card_both_in_a_hand_and_to_beat(to_beat):
    for call in [
        lambda: doudizhu.legal_plays("3s 4s 5h", to_beat),
        lambda: reference.legal_plays(iter(["3s", "4s", "5h"]), to_beat),
        lambda: doudizhu.check_play("3s 4s 5h", "5h", to_beat),
        lambda: doudizhu.solve(["5h", "4s"], to_beat),
    ]:
        with pytest.raises(InvalidCards, match="4s is both"):
            call()


@pytest.mark.parametrize(
    ("call", "items"),
    [
        (lambda trick: hokm.trick_winner(trick, "s"), [(0, "2h"), (1, "3c")]),
        (lambda trick: hokm.check_play("4h 4c", "4h", trick), [(0, "2h"), (1, "3c")]),
        (lambda hands: doudizhu.solve(hands), ["33", "45"]),
        (lambda hand: doudizhu.Play("3").indices(hand), ["3", "4"]),
        (lambda moves: observe("doudizhu", 2, "3456789TJQKA 33 44 5", moves), ["pass", "bid 1"]),
        (lambda hand: observe("hokm", 0, hand), ["2h", "3h", "4h", "5h", "6h"]),
        (lambda hand: observe("pasur", 0, hand, table="5c 5d 5h 5s"), ["2h", "3h", "4h", "6h"]),
        (lambda cards: DeckDefinition(cards), ["2h", "3h"]),
        (lambda hands: new_game("pasur", deal={**PAPER_DEAL, "hands": hands}), PAPER_DEAL["hands"]),
        (lambda hands: new_game("doudizhu", landlord=0, deal={"hands": hands}), DOUDIZHU_HANDS),
        (lambda hand: new_game("hokm", deal={"hands": [hand, *HOKM_HANDS[1:]]}), HOKM_HANDS[0]),
        (
            lambda hand: new_game(
                "pasur", deal={**PAPER_DEAL, "hands": [hand, PAPER_DEAL["hands"][1]]}
            ),
            PAPER_DEAL["hands"][0].split(),
        ),
        (
            lambda wild: new_game(
                "doudizhu", landlord=0, wild_ranks=2, deal={"hands": DOUDIZHU_HANDS, "wild": wild}
            ),
            ["Q", "7"],
        ),
    ],
)
@pytest.mark.parametrize("kind", [set, frozenset])
def test_a_set_is_refused_where_order_decides(call, items, kind):
    call(items)
    with pytest.raises(TypeError, match=r"the order of .* matters, so give a list"):
        call(kind(items))


def test_any_other_set_gives_one_result_in_every_process():
    code = """
from cardrules import *
cards = set("Ac 2c 3c 4c 4d 8h".split())
print(hokm.legal_cards(cards), pasur.capture_options("7s", cards), reference.legal_cards(cards))
print(describe(set(Rank)), doudizhu.Play("4").take(cards))
"""
    printed = {run_python(code, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "123"}
    assert len(printed) == 1
