"""DouDizhu's wild cards, beside the same work with none. The release has no wild cards."""

import random
from collections.abc import Callable
from functools import partial

import inputs
from cardrules import Rank, doudizhu, reference
from cardrules.cli import _workloads as workloads
from harness import Pass, Peer, Row, calling

AT_MOST_THREE_TIMES_SLOWER = 1 / 3
# A hand has about a thousand leads, and the reference is slow.
LEAD_HANDS = 200
# The most leads that a short hill climb over 20-card hands found.
WORST_HAND, WORST_WILD = "33334567899TJQKA2222", "32"

RANKS = [Rank(letter) for letter in "3456789TJQKA2"]


def wild_checks() -> Pass:
    """As `inputs.doudizhu_checks`, with a wild rank for each hand."""
    rng, check_play, calls = random.Random(9), doudizhu.check_play, []
    hands = workloads.doudizhu_hands()
    for hand, other in zip(hands, reversed(hands), strict=True):
        wild = rng.choice(RANKS)
        to_beat = rng.choice([None, rng.choice(doudizhu.legal_plays(other, wild=wild))])
        answers = doudizhu.legal_plays(hand, to_beat, wild=wild)
        if rng.random() < inputs.SHARE_FROM_LEGAL_PLAYS:
            cards = rng.choice(answers or doudizhu.legal_plays(hand, wild=wild)).take(hand)
        else:
            cards = tuple(rng.sample(hand, 3))
        calls.append((hand, cards, to_beat, wild))

    def run() -> int:
        for hand, cards, to_beat, wild in calls:
            check_play(hand, cards, to_beat, wild=wild)
        return len(calls)

    return run


def plain_checks() -> Pass:
    return calling(doudizhu.check_play, inputs.doudizhu_checks())


def wild_leads(legal_plays: Callable[..., list[doudizhu.Play]]) -> Pass:
    rng = random.Random(10)
    calls = [(hand, rng.choice(RANKS)) for hand in workloads.doudizhu_hands()[:LEAD_HANDS]]
    return lambda: sum(len(legal_plays(hand, wild=wild)) for hand, wild in calls)


def our_wild_leads() -> Pass:
    return wild_leads(doudizhu.legal_plays)


def plain_leads() -> Pass:
    hands, legal_plays = workloads.doudizhu_hands()[:LEAD_HANDS], doudizhu.legal_plays
    return lambda: sum(len(legal_plays(hand)) for hand in hands)


def worst_leads() -> Pass:
    return lambda: len(doudizhu.legal_plays(WORST_HAND, wild=WORST_WILD))


ROWS = [
    Row(
        "wild_check_play",
        "doudizhu.check_play, one wild rank",
        wild_checks,
        peers=[Peer("no wild rank", plain_checks, AT_MOST_THREE_TIMES_SLOWER)],
        is_in_release=False,
    ),
    Row(
        "wild_leads",
        "each lead of a 20-card hand, one wild rank",
        our_wild_leads,
        peers=[
            Peer("no wild rank", plain_leads, AT_MOST_THREE_TIMES_SLOWER),
            Peer("reference", partial(wild_leads, reference.legal_plays), target=50),
        ],
        is_in_release=False,
    ),
    Row(
        "wild_worst_leads",
        "each lead of the worst hand found, eight wild cards",
        worst_leads,
        is_in_release=False,
    ),
]
