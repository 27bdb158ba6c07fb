"""Seeded arguments for the checks, beyond those that `cardrules bench` uses."""

import random

from cardrules import DeckDefinition, Rank, doudizhu, guandan, pasur
from cardrules.cli import _workloads as workloads
from passes import Calls

DECK = DeckDefinition.standard(2).cards
SHARE_FROM_LEGAL_PLAYS = 0.7
SUITED_RANKS = [Rank(letter) for letter in "3456789TJQKA2"]
DOUZERO_NUMBERS = dict(zip("3456789TJQKA2XD", [*range(3, 15), 17, 20, 30], strict=True))


def douzero_numbers(cards: object) -> list[int]:
    return [DOUZERO_NUMBERS[letter] for letter in doudizhu.to_notation(cards, "douzero")]


def decks() -> Calls:
    rng = random.Random(1)
    return [(rng.sample(DECK, len(DECK)),) for _ in range(workloads.COUNT)]


def any_rlcard_plays() -> Calls:
    rng = random.Random(8)
    plays = rng.sample(doudizhu.legal_plays(DECK, rules="rlcard"), workloads.COUNT)
    return [(workloads.unsorted_text(play.ranks, rng),) for play in plays]


def doudizhu_checks() -> Calls:
    """Leads and answers, about half of them legal."""
    rng, calls = random.Random(5), []
    for hand, last_play in workloads.answers():
        to_beat = rng.choice([None, last_play])
        options = doudizhu.legal_plays(hand, to_beat) or doudizhu.legal_plays(hand)
        if rng.random() < SHARE_FROM_LEGAL_PLAYS:
            cards = rng.choice(options).take(hand)
        else:
            cards = rng.sample(hand, 3)
        calls.append((hand, cards, to_beat))
    return calls


def doudizhu_text_checks() -> Calls:
    return [
        tuple("" if cards is None else doudizhu.normalize(cards) for cards in call)
        for call in doudizhu_checks()
    ]


def wild_hands() -> Calls:
    rng = random.Random(10)
    return [(hand, rng.choice(SUITED_RANKS)) for hand in workloads.doudizhu_hands()]


def wild_checks() -> Calls:
    """As `doudizhu_checks`, with a wild rank for each hand."""
    rng, calls = random.Random(9), []
    hands = workloads.doudizhu_hands()
    for hand, other in zip(hands, reversed(hands), strict=True):
        wild = rng.choice(SUITED_RANKS)
        to_beat = rng.choice([None, rng.choice(doudizhu.legal_plays(other, wild=wild))])
        answers = doudizhu.legal_plays(hand, to_beat, wild=wild)
        if rng.random() < SHARE_FROM_LEGAL_PLAYS:
            cards = rng.choice(answers or doudizhu.legal_plays(hand, wild=wild)).take(hand)
        else:
            cards = tuple(rng.sample(hand, 3))
        calls.append((hand, cards, to_beat, wild))
    return calls


def guandan_checks() -> Calls:
    """As `wild_checks`, with both hands from one deal."""
    rng, calls, decks = random.Random(11), [], DeckDefinition.standard(jokers=2).cards * 2
    for _, level in workloads.guandan_leads():
        dealt = rng.sample(decks, 54)
        hand, other = dealt[:27], dealt[27:]
        to_beat = rng.choice([None, rng.choice(guandan.legal_plays(other, level=level))])
        answers = guandan.legal_plays(hand, to_beat, level=level)
        if rng.random() < SHARE_FROM_LEGAL_PLAYS:
            cards = rng.choice(answers or guandan.legal_plays(hand, level=level)).take(hand)
        else:
            cards = tuple(rng.sample(hand, 3))
        calls.append((hand, cards, to_beat, level))
    return calls


def hokm_checks() -> Calls:
    rng, calls = random.Random(6), []
    for cards, _ in workloads.hokm_follows():
        seat = rng.randrange(4)
        trick, hand = list(enumerate(cards[:seat])), cards[seat:]
        calls.append((hand, hand[-1], trick, seat))
    return calls


def pasur_checks() -> Calls:
    rng = random.Random(7)
    return [
        (card, table, rng.choice([*pasur.capture_options(card, table), (), table[:1]]))
        for card, table in workloads.pasur_tables(8)
    ]


def pasur_text_checks() -> Calls:
    return [
        (str(card), " ".join(map(str, table)), " ".join(map(str, taken)))
        for card, table, taken in pasur_checks()
    ]
