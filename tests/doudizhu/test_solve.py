"""DouDizhu's solver, against known endgames and brute force."""

import functools
import itertools
import random

import pytest

from cardrules import InvalidCards, SearchLimit, doudizhu
from support import DECK, PRESETS, texts


@pytest.mark.parametrize("rules", ["open", "pagat", "rlcard"])
@pytest.mark.parametrize(
    ("hands", "winning"),
    [
        (["3455KK", "345522"], ["4", "5"]),
        (["45577TTKK2", "8AA"], []),
        (["45569TKA2", "4588TJK LJ"], ["5"]),
        (["355899KA2 LJ", "359TJJQQ BJ"], ["9"]),
    ],
)
def test_known_endgames(hands, winning, rules):
    solution = doudizhu.solve(hands, rules=rules)
    assert (solution.value, texts(solution.moves)) == (1 if winning else -1, winning)


def winning_moves(hands, to_beat, played_by, landlord, rules):
    """Plain minimax on the rule checks."""

    def options(hands, turn, to_beat):
        return [
            *doudizhu.legal_plays(hands[turn], to_beat, rules=rules),
            *([None] if to_beat else []),
        ]

    @functools.cache
    def landlord_wins(hands, turn, to_beat, by, move):
        following = (turn + 1) % len(hands)
        if move:
            gone = move.indices(hands[turn])
            rest = tuple(rank for at, rank in enumerate(hands[turn]) if at not in gone)
            if not rest:
                return turn == landlord
            hands, to_beat, by = (*hands[:turn], rest, *hands[turn + 1 :]), move, turn
        elif following == by:
            to_beat = None
        ends = (
            landlord_wins(hands, following, to_beat, by, reply)
            for reply in options(hands, following, to_beat)
        )
        return any(ends) if following == landlord else all(ends)

    moves = options(hands, 0, to_beat)
    return [
        str(move or "pass")
        for move in moves
        if landlord_wins(hands, 0, to_beat, played_by, move) == (landlord == 0)
    ]


@pytest.mark.parametrize("seats", [2, 3])
def test_doudizhu_agrees_with_brute_force(seats):
    rng, values = random.Random(seats), set()
    for _ in range(250):
        ranks = sorted((card.rank for card in DECK), key=doudizhu.sort_key)[
            rng.choice([0, 20, 30]) :
        ]
        ranks = iter(rng.sample(ranks[: rng.choice([24, 54])], 24))
        hands = tuple(
            tuple(itertools.islice(ranks, rng.randint(1, 16 // seats))) for _ in range(seats)
        )
        rules, landlord = rng.choice(PRESETS), rng.randrange(seats)
        to_beat = rng.choice([None, rng.choice(doudizhu.legal_plays(list(ranks), rules=rules)[:9])])
        by = to_beat and rng.randrange(1, seats)
        solution = doudizhu.solve(hands, to_beat, played_by=by, landlord=landlord, rules=rules)
        assert texts(solution.moves) == winning_moves(hands, to_beat, by, landlord, rules)
        values.add(solution.value)
    assert values == {-1, 1}


def test_the_node_limit():
    with pytest.raises(SearchLimit, match="max_nodes"):
        doudizhu.solve(["355899KA2 LJ", "359TJJQQ BJ"], max_nodes=5)
    assert doudizhu.solve([iter("34"), "5"], max_nodes=10**30).value == -1


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: doudizhu.solve(["3"]), ValueError, "2 or 3"),
        (lambda: doudizhu.solve(itertools.repeat("3")), ValueError, "2 or 3"),
        (lambda: doudizhu.solve("34"), TypeError, "list"),
        (lambda: doudizhu.solve(["3", ""]), InvalidCards, "empty"),
        (lambda: doudizhu.solve(["333", "33"]), InvalidCards, "among the hands"),
        (lambda: doudizhu.solve(["3", "4"], "56"), InvalidCards, "to_beat"),
        (lambda: doudizhu.solve(["3", "4"], "5", played_by=0), ValueError, "played_by"),
        (lambda: doudizhu.solve(["3", "4"], landlord=2), ValueError, "landlord"),
    ],
)
def test_bad_positions(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
