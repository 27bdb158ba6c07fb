"""Shuffling and the rule checks. Each peer is given the same inputs in its own notation."""

import random

import numpy as np
import pytest
from douzero.env.move_detector import get_move_type
from douzero.env.move_generator import MovesGener
from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import CARD_TYPE, INDEX

import inputs
from cardrules import FisherYates, _native, doudizhu, guandan, hokm, pasur, reference
from cardrules.cli import _workloads as workloads
from passes import calling

WORST_GUANDAN_HAND = "2h 2h 6d " + " ".join(rank + suit for rank in "789TJQ" for suit in "cdhs")
beside_the_reference = pytest.mark.parametrize("who", ["cardrules", "reference"])


def test_empty_call(timed):
    timed("An empty native call", calling(_native.empty_call, workloads.readings()))


@pytest.mark.parametrize("who", ["cardrules", "NumPy", "random.shuffle"])
def test_shuffle(timed, who):
    shuffler = {
        "cardrules": FisherYates,
        "NumPy": np.random.default_rng,
        "random.shuffle": random.Random,
    }[who](1)
    timed("Shuffle a list of 54", calling(shuffler.shuffle, inputs.decks()), reach={"NumPy": 12})


def rlcard_readings(calls):
    types, place = CARD_TYPE[0], INDEX.get
    texts = [text.replace("BJ", "R").replace("LJ", "B") for (text,) in calls]

    def run():
        for text in texts:
            types["".join(sorted(text, key=place))]
        return len(texts)

    return run


@pytest.mark.parametrize("who", ["cardrules", "reference", "RLCard", "DouZero"])
@pytest.mark.parametrize(
    ("work", "make_calls"),
    [
        pytest.param("Read a real hand's lead", workloads.readings, id="real"),
        pytest.param("Read any play in RLCard's table", inputs.any_rlcard_plays, id="any"),
    ],
)
def test_readings(timed, work, make_calls, who):
    calls = make_calls()
    passes = {
        "cardrules": calling(doudizhu.patterns, calls),
        "reference": calling(reference.patterns, calls),
        "RLCard": rlcard_readings(calls),
        "DouZero": calling(get_move_type, [(inputs.douzero_numbers(text),) for (text,) in calls]),
    }
    timed(work, passes[who], reach={"RLCard": 7})


def leads(legal_plays, hands):
    def run():
        for hand in hands:
            legal_plays(hand, rules="douzero")
        return len(hands)

    return run


def douzero_leads(hands):
    numbers = [inputs.douzero_numbers(hand) for hand in hands]

    def run():
        for hand in numbers:
            MovesGener(hand).gen_moves()
        return len(numbers)

    return run


@pytest.mark.parametrize("who", ["cardrules", "reference", "DouZero", "RLCard"])
def test_leads(timed, who):
    hands = workloads.doudizhu_hands()
    texts = [(doudizhu.to_notation(hand, "rlcard"),) for hand in hands]
    passes = {
        "cardrules": leads(doudizhu.legal_plays, hands),
        "reference": leads(reference.legal_plays, hands),
        "DouZero": douzero_leads(hands),
        "RLCard": calling(DoudizhuJudger.playable_cards_from_hand, texts),
    }
    timed("List a 20-card hand's leads", passes[who], reach={"DouZero": 25})


@beside_the_reference
def test_wild_leads(timed, who):
    hands = inputs.wild_hands()
    legal_plays = doudizhu.legal_plays if who == "cardrules" else reference.legal_plays
    timed(
        "Each lead of a hand with one wild rank",
        lambda: sum(len(legal_plays(hand, wild=wild)) for hand, wild in hands),
        reach={"reference": 50},
        once=who == "reference",
    )


def test_worst_wild_leads(timed):
    """The hand has the most leads that a short hill climb found."""
    timed(
        "Each lead of the worst wild hand found",
        lambda: len(doudizhu.legal_plays("33334567899TJQKA2222", wild="32")),
    )


@pytest.mark.parametrize("who", ["cardrules", "no wild rank"])
def test_wild_check_play(timed, who):
    check_play, calls = doudizhu.check_play, inputs.wild_checks()

    def with_wild():
        for hand, cards, to_beat, wild in calls:
            check_play(hand, cards, to_beat, wild=wild)
        return len(calls)

    run = with_wild if who == "cardrules" else calling(check_play, inputs.doudizhu_checks())
    timed("`doudizhu.check_play`, one wild rank", run, reach={"no wild rank": 1 / 1.3})


@beside_the_reference
def test_guandan_leads(timed, who):
    hands = workloads.guandan_leads()
    legal_plays = guandan.legal_plays if who == "cardrules" else reference.guandan.legal_plays

    def run():
        for hand, level in hands:
            legal_plays(hand, level=level)
        return len(hands)

    timed("List a dealt Guandan hand's leads", run, {"reference": 50}, once=who == "reference")


@pytest.mark.parametrize("who", ["cardrules", "a wild DouDizhu lead"])
def test_each_guandan_lead(timed, who):
    hands, wild_hands = workloads.guandan_leads(), inputs.wild_hands()
    passes = {
        "cardrules": lambda: sum(
            len(guandan.legal_plays(hand, level=level)) for hand, level in hands
        ),
        "a wild DouDizhu lead": lambda: sum(
            len(doudizhu.legal_plays(hand, wild=wild)) for hand, wild in wild_hands
        ),
    }
    timed("Each of those leads", passes[who], reach={"a wild DouDizhu lead": 1})


def test_worst_guandan_leads(timed):
    """The hand has the most leads that a hill climb found."""
    timed(
        "Each lead of the worst Guandan hand found",
        lambda: len(guandan.legal_plays(WORST_GUANDAN_HAND, level="2")),
    )


@pytest.mark.parametrize("who", ["cardrules", "DouDizhu's with a wild rank"])
def test_guandan_check_play(timed, who):
    calls, wild_calls = inputs.guandan_checks(), inputs.wild_checks()
    check_guandan, check_doudizhu = guandan.check_play, doudizhu.check_play

    def of_guandan():
        for hand, cards, to_beat, level in calls:
            check_guandan(hand, cards, to_beat, level=level)
        return len(calls)

    def of_doudizhu():
        for hand, cards, to_beat, wild in wild_calls:
            check_doudizhu(hand, cards, to_beat, wild=wild)
        return len(wild_calls)

    run = of_guandan if who == "cardrules" else of_doudizhu
    timed("`guandan.check_play`, cards", run, reach={"DouDizhu's with a wild rank": 1 / 2})


@beside_the_reference
def test_hokm_legal_cards(timed, who):
    legal_cards = hokm.legal_cards if who == "cardrules" else reference.legal_cards
    run = calling(legal_cards, workloads.hokm_follows())
    timed("Hokm's legal cards, of 13", run, reach={"reference": 3})


@beside_the_reference
@pytest.mark.parametrize("numerals", [4, 8, 16, 39])
def test_pasur_options(timed, numerals, who):
    options = pasur.capture_options if who == "cardrules" else reference.capture_options
    run = calling(options, workloads.pasur_tables(numerals))
    reach = {"reference": 15} if numerals == 8 else None
    timed(f"Pasur's options, {numerals} numerals", run, reach)


@pytest.mark.parametrize(
    ("work", "check", "make_calls"),
    [
        ("`doudizhu.check_play`, cards", doudizhu.check_play, inputs.doudizhu_checks),
        ("`doudizhu.check_play`, text", doudizhu.check_play, inputs.doudizhu_text_checks),
        ("`hokm.check_play`, cards", hokm.check_play, inputs.hokm_checks),
        ("`pasur.check_capture`, cards", pasur.check_capture, inputs.pasur_checks),
        ("`pasur.check_capture`, text", pasur.check_capture, inputs.pasur_text_checks),
    ],
    ids=["doudizhu", "doudizhu_text", "hokm", "pasur", "pasur_text"],
)
def test_check(timed, work, check, make_calls):
    timed(work, calling(check, make_calls()))
