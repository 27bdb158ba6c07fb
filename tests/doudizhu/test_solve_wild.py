"""DouDizhu's solver with wild cards and spared cards, against brute force."""

import random

import pytest

from cardrules import InvalidCards, Rank, doudizhu
from cardrules.cli import main
from games import doudizhu_winning_moves
from support import PRESETS, texts


@pytest.mark.parametrize(
    ("seats", "wild", "spared"),
    [(2, "7", 0), (3, "7", 0), (2, "59", 0), (3, "59", 0), (2, "", 2), (2, "7", 1)],
)
def test_the_solver_agrees_with_brute_force(seats, wild, spared):
    rng, values = random.Random(seats), set()
    for _ in range(60):
        deck = rng.sample([*"456789K" * 4, "LJ", "BJ"], 30)
        hands = tuple(tuple(deck.pop() for _ in range(rng.randint(3, 6))) for _ in range(seats))
        table = {"rules": rng.choice(PRESETS), "wild": wild}
        to_beat = rng.choice([None, rng.choice(doudizhu.legal_plays(deck[:7], **table))])
        table |= {"landlord": rng.randrange(seats), "spared": spared}
        found = doudizhu.solve(hands, to_beat, **table)
        assert texts(found.moves) == doudizhu_winning_moves(hands, to_beat, **table)
        values.add(found.value)
    assert values == {1, -1}


@pytest.mark.parametrize(
    ("to_beat", "wins"), [("222Q as bomb", True), ("2222", False), ("444QQ as bomb", False)]
)
def test_the_sort_and_length_of_a_bomb_count(to_beat, wins):
    assert (doudizhu.solve(["3333", "5"], to_beat, wild="Q7").value > 0) == wins


def test_wild_ranks_may_be_an_iterator():
    found = doudizhu.solve(["3Q", "2"], wild=iter([Rank.QUEEN]))
    assert [move.play for move in found.moves] == [doudizhu.Play("3Q", wild="Q")]


@pytest.mark.parametrize(
    ("hands", "options", "error", "cause"),
    [
        (["3", "4"], {"wild": "LJ"}, InvalidCards, "joker"),
        (["3", "4"], {"wild": "567"}, InvalidCards, "one or two ranks"),
        (["3", "44", "55"], {"spared": 1}, ValueError, "table of two"),
        (["3", "44"], {"spared": 2}, InvalidCards, "round is over"),
        (["3", "44"], {"spared": -1}, ValueError, "spared"),
        (["3", "456789TJQKA" * 2], {"wild": "Q"}, InvalidCards, "at most 20"),
    ],
)
def test_bad_input_names_its_cause(hands, options, error, cause):
    with pytest.raises(error, match=cause):
        doudizhu.solve(hands, **options)


def test_the_command_can_stop_at_the_first_move(capsys):
    assert main(["solve", "doudizhu", "3455KK", "345522", "--first-move", "--threads", "2"]) == 0
    assert capsys.readouterr().out.split(": ")[-1].strip() in ["4", "5"]


def test_the_commands_take_wild_and_spared(capsys):
    assert main(["check", "doudizhu", "3Q", "3Q", "--wild", "Q"]) == 0
    assert main(["solve", "doudizhu", "3Q", "2", "--wild", "Q"]) == 0
    assert "wins" in capsys.readouterr().out
    assert main(["solve", "doudizhu", "35", "2", "--landlord", "1", "--spared", "1"]) == 0
    assert "wins" in capsys.readouterr().out
