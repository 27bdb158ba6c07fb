"""Pasur's solver, against a published deal and brute force."""

import pytest

from cardrules import SearchLimit, new_game, pasur
from games import PAPER_DEAL, pasur_minimax, play_on
from support import slow


def test_the_papers_deal_is_worth_14():
    game = new_game("pasur", deal=PAPER_DEAL, max_rounds=1)
    assert pasur.solve(game).value == 14
    while not game.is_over:
        solution = pasur.solve(game)
        assert solution.value == (-14 if game.to_move else 14)
        game.play(game.to_move, solution.moves[-1])
    assert game.scores[0] - game.scores[1] == 14


@pytest.mark.parametrize(
    "options", [{}, {"players": 4}, {"scores": [50, 0], "sur_points": 10}, {"cancel_surs": False}]
)
@pytest.mark.parametrize("seeds", [range(4), slow(range(4, 12))], ids=str)
def test_pasur_agrees_with_brute_force(options, seeds):
    for seed in seeds:
        start = new_game("pasur", seed=seed, max_rounds=1, **options)
        game = play_on(start, 41 if "players" in options else 38 + seed % 4, seed)
        values = {move: pasur_minimax(game, move) for move in game.legal_moves()}
        solution = pasur.solve(game)
        assert solution.value == max(values.values())
        assert list(solution.moves) == [move for move in values if values[move] == solution.value]


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"scores": [0, 50], "cancel_surs": False}])
def test_a_pasur_value_is_the_best_of_the_values_one_move_on(options):
    for seed in range(8):
        game = play_on(new_game("pasur", seed=seed, **options), 16 + 2 * seed, seed)
        values = {}
        for move in game.legal_moves():
            after = game.copy()
            after.play(game.to_move, move)
            values[move] = -pasur.solve(after).value
        solution = pasur.solve(game)
        assert (
            {move for move in values if values[move] >= solution.value}
            == set(solution.moves)
            != set()
        )


@pytest.mark.parametrize("threads", [1, 3])
def test_neither_threads_nor_stopping_early_changes_the_result(threads):
    for seed in range(8):
        game = play_on(new_game("pasur", seed=seed), 3 * seed, seed)
        every, first = pasur.solve(game), pasur.solve(game, all_moves=False, threads=threads)
        assert (first.value, first.moves) == (every.value, every.moves[:1])
        assert pasur.solve(game, threads=threads) == every


def test_the_node_limit():
    with pytest.raises(SearchLimit, match="max_nodes"):
        pasur.solve(new_game("pasur", seed=1), max_nodes=50)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: pasur.solve(new_game("hokm")), TypeError, "hokm"),
        (lambda: pasur.solve(new_game("pasur", players=3)), ValueError, "two sides"),
        (lambda: pasur.solve(play_on(new_game("pasur"))), ValueError, "over"),
    ],
)
def test_bad_positions(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
