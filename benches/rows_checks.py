"""Shuffling and the rule checks."""

import random

import numpy as np
from douzero.env.move_detector import get_move_type
from douzero.env.move_generator import MovesGener
from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import CARD_TYPE, INDEX

from cardrules import DeckDefinition, FisherYates, _native, doudizhu, hokm, pasur, reference
from cardrules.cli import _workloads as work
from harness import OURS, as_text, calling, row

DOUZERO_NUMBERS = dict(zip("3456789TJQKA2XD", [*range(3, 15), 17, 20, 30], strict=True))


def douzero_numbers(cards):
    return [DOUZERO_NUMBERS[letter] for letter in doudizhu.to_notation(cards, "douzero")]


@row("an empty native call")
def empty():
    return {OURS: calling(_native.empty_call, work.readings())}


@row("shuffle a list of 54", {"NumPy": 3, "NumPy, on an array": None, "random.shuffle": None})
def shuffle():
    cards, rng = DeckDefinition.standard(2).cards, random.Random(1)
    decks = [(rng.sample(cards, 54),) for _ in range(work.COUNT)]
    numpy = np.random.default_rng(1)
    return {
        OURS: calling(FisherYates(1).shuffle, decks),
        "NumPy": calling(numpy.shuffle, decks),
        "NumPy, on an array": calling(numpy.shuffle, [(numpy.permutation(54),) for _ in decks]),
        "random.shuffle": calling(rng.shuffle, decks),
    }


def readings_of(calls):
    types, place = CARD_TYPE[0], INDEX.get
    theirs = [text.replace("BJ", "R").replace("LJ", "B") for (text,) in calls]

    def rlcard():
        for text in theirs:
            types["".join(sorted(text, key=place))]
        return len(theirs)

    return {
        OURS: calling(doudizhu.patterns, calls),
        "RLCard": rlcard,
        "DouZero": calling(get_move_type, [(douzero_numbers(text),) for (text,) in calls]),
    }


@row("readings of a real hand's lead, unsorted text", {"RLCard": 7, "DouZero": None})
def readings():
    return readings_of(work.readings())


@row("readings of any play in RLCard's table", {"RLCard": 7, "DouZero": None})
def long_readings():
    rng, deck = random.Random(8), DeckDefinition.standard(2).cards
    plays = rng.sample(doudizhu.legal_plays(deck, rules="rlcard"), work.COUNT)
    return readings_of([(work.unsorted_text(play.ranks, rng),) for play in plays])


@row("all leads of a 20-card hand", {"DouZero": 25, "RLCard": None})
def leads():
    calls = work.leads()
    numbers = [douzero_numbers(hand) for (hand,) in calls]

    def douzero():
        for hand in numbers:
            MovesGener(hand).gen_moves()
        return len(numbers)

    texts = [(doudizhu.to_notation(hand, "rlcard"),) for (hand,) in calls]
    return {
        OURS: calling(doudizhu.legal_plays, calls, rules="douzero"),
        "DouZero": douzero,
        "RLCard": calling(DoudizhuJudger.playable_cards_from_hand, texts),
    }


def beside_the_reference(function, calls):
    plain = getattr(reference, function.__name__)
    return {OURS: calling(function, calls), "reference": calling(plain, calls)}


@row("Hokm legal cards, 13 cards", {"reference": 3})
def hokm_legal_cards():
    return beside_the_reference(hokm.legal_cards, work.hokm_follows())


for size in 4, 8, 16, 24, 39:
    row(f"Pasur options, {size} numerals", {"reference": 15 if size == 8 else None})(
        lambda size=size: beside_the_reference(pasur.capture_options, work.pasur_tables(size))
    )


def doudizhu_checks():
    """Leads and answers, about half of them legal."""
    rng, calls = random.Random(5), []
    for hand, to_beat in work.answers():
        to_beat = rng.choice([None, to_beat])
        options = doudizhu.legal_plays(hand, to_beat) or doudizhu.legal_plays(hand)
        cards = rng.choice(options).take(hand) if rng.random() < 0.7 else rng.sample(hand, 3)
        calls.append((hand, cards, to_beat))
    return calls


@row("doudizhu.check_play, cards")
def doudizhu_check_cards():
    return {OURS: calling(doudizhu.check_play, doudizhu_checks())}


@row("doudizhu.check_play, text")
def doudizhu_check_text():
    calls = [tuple(doudizhu.normalize(it or "") for it in call) for call in doudizhu_checks()]
    return {OURS: calling(doudizhu.check_play, calls)}


@row("hokm.check_play, cards")
def hokm_check():
    rng, calls = random.Random(6), []
    for cards, _ in work.hokm_follows():
        played = rng.randrange(4)
        calls.append((cards[played:], cards[-1], list(enumerate(cards[:played])), played))
    return {OURS: calling(hokm.check_play, calls)}


def pasur_checks():
    rng = random.Random(7)
    return [
        (card, table, rng.choice([*pasur.capture_options(card, table), (), table[:1]]))
        for card, table in work.pasur_tables(8)
    ]


@row("pasur.check_capture, cards")
def pasur_check_cards():
    return {OURS: calling(pasur.check_capture, pasur_checks())}


@row("pasur.check_capture, text")
def pasur_check_text():
    return {
        OURS: calling(pasur.check_capture, [tuple(map(as_text, call)) for call in pasur_checks()])
    }
