"""DouDizhu's solver, against known endgames and brute force."""

import itertools
import random

import pytest

from cardrules import InvalidCards, SearchLimit, doudizhu
from games import doudizhu_winning_moves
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
        table = {"played_by": by, "landlord": landlord, "rules": rules}
        solution = doudizhu.solve(hands, to_beat, **table)
        assert texts(solution.moves) == doudizhu_winning_moves(hands, to_beat, **table)
        values.add(solution.value)
    assert values == {-1, 1}


@pytest.mark.parametrize(("seats", "size"), [(2, 9), (3, 6)])
def test_neither_threads_nor_stopping_early_changes_the_result(seats, size):
    rng, values = random.Random(seats), set()
    for _ in range(30):
        cards = rng.sample(list(DECK), seats * size)
        hands = [cards[seat::seats] for seat in range(seats)]
        every, first = doudizhu.solve(hands), doudizhu.solve(hands, all_moves=False)
        assert (first.value, len(first.moves)) == (every.value, min(1, len(every.moves)))
        assert set(first.moves) <= set(every.moves)
        assert doudizhu.solve(hands, threads=3) == every
        assert doudizhu.solve(hands, all_moves=False, threads=3) == first
        values.add(every.value)
    assert values == {-1, 1}


@pytest.mark.parametrize("threads", [1, 3])
def test_a_plain_win_among_full_hands_is_found_at_once(threads):
    hands = ["88855 LJ BJ", "444666777999TTTJ", "335JJQQQKKKAAA222"]
    found = doudizhu.solve(
        hands, "2", played_by=1, all_moves=False, threads=threads, max_nodes=1000
    )
    assert [move.play for move in found.moves] == [doudizhu.Play("LJ BJ")]


def test_the_node_limit():
    with pytest.raises(SearchLimit, match="max_nodes"):
        doudizhu.solve(["355899KA2 LJ", "359TJJQQ BJ"], max_nodes=5)
    with pytest.raises(SearchLimit, match="max_nodes"):
        doudizhu.solve(["355899KA2 LJ", "359TJJQQ BJ"], max_nodes=5, threads=2)
    assert doudizhu.solve([iter("34"), "5"], max_nodes=10**30).value == -1


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: doudizhu.solve(["3"]), ValueError, "2 or 3"),
        (lambda: doudizhu.solve(itertools.repeat("3")), ValueError, "2 or 3"),
        (lambda: doudizhu.solve("34"), TypeError, "list"),
        (lambda: doudizhu.solve(["3", ""]), InvalidCards, "empty"),
        (lambda: doudizhu.solve(["333", "33"]), InvalidCards, "among the hands"),
        (lambda: doudizhu.solve(["3333", "4"], "3"), InvalidCards, "3 too many"),
        (lambda: doudizhu.solve(["3", "4"], threads=0), ValueError, "threads"),
        (lambda: doudizhu.solve(["3", "4"], all_moves="no"), TypeError, "all_moves"),
        (lambda: doudizhu.solve(["3", "4"], "56"), InvalidCards, "to_beat"),
        (lambda: doudizhu.solve(["3", "4"], "5", played_by=0), ValueError, "played_by"),
        (lambda: doudizhu.solve(["3", "4"], landlord=2), ValueError, "landlord"),
    ],
)
def test_bad_positions(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
