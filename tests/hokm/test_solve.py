"""Hokm's solver, against brute force and its own later answers."""

import random

import pytest

from cardrules import SearchLimit, hokm, new_game
from games import play_on

TRUMPS = ["c", "d", "h", "s", "saras", "naras", "taknaras"]


def opening(seed, **options):
    """A game of one round at its first lead. The seed also picks the trump."""
    game = hokm.Game(seed=seed, no_trump=True, max_rounds=1, **options)
    game.play(game.turn, f"trump {TRUMPS[seed % len(TRUMPS)]}")
    while game.view(None).phase != "play":
        play_on(game, 1, seed + game.version)
    return game


def after(game, move):
    game = game.copy()
    game.play(game.turn, move)
    return game


def winning_side(game):
    """By brute force."""
    if game.is_over:
        return int(game.scores[1] > 0)
    side = game.turn % 2
    wins = any(winning_side(after(game, move)) == side for move in game.legal_moves())
    return side if wins else 1 - side


@pytest.mark.parametrize(("players", "cards_left"), [(4, 13), (2, 9)])
def test_endings_agree_with_brute_force(players, cards_left):
    choices_that_matter = 0
    for seed in range(140):
        game = play_on(opening(seed, players=players), 13 * players - cards_left + seed % 4, seed)
        if game.is_over:
            continue
        legal, side = game.legal_moves(), game.turn % 2
        winning = tuple(move for move in legal if winning_side(after(game, move)) == side)
        solution = hokm.solve(game)
        assert (solution.value, solution.moves) == (1 if winning else -1, winning)
        choices_that_matter += 0 < len(winning) < len(legal)
    assert choices_that_matter >= 3


@pytest.mark.parametrize("options", [{}, {"players": 2}, {"bam": True}])
def test_the_winner_of_a_whole_round_wins_against_any_play(options):
    for seed in range(7):
        game, rng = opening(seed, **options), random.Random(seed)
        winner = game.turn % 2 if hokm.solve(game).value > 0 else 1 - game.turn % 2
        while not game.is_over:
            solution = hokm.solve(game)
            assert solution.value == (1 if game.turn % 2 == winner else -1)
            game.play(game.turn, rng.choice(solution.moves or game.legal_moves()))
        assert game.scores[winner] > 0


def test_after_a_kot_every_card_keeps_the_win_while_a_bam_is_played_for():
    hands = [[rank + suit for rank in "23456789TJQKA"] for suit in "cdhs"]
    game = hokm.Game(deal={"hands": hands}, first=0, bam=True)
    game.play(0, "trump c")
    play_on(game, 28)
    assert hokm.solve(game).moves == tuple(game.legal_moves())
    assert hokm.solve(play_on(game, 1)).to_dict() == {"value": -1, "moves": []}


def test_one_move_is_enough_and_threads_change_nothing():
    for seed in range(14):
        game = play_on(opening(seed), 8 + seed, seed)
        every, first = hokm.solve(game), hokm.solve(game, all_moves=False)
        assert first.value == every.value
        assert len(first.moves) == (every.value > 0) and set(first.moves) <= set(every.moves)
        assert hokm.solve(game, threads=3) == every
        assert hokm.solve(game, threads=3, all_moves=False) == first


@pytest.mark.parametrize("threads", [1, 2])
def test_the_node_limit(threads):
    with pytest.raises(SearchLimit, match="max_nodes"):
        hokm.solve(opening(1), max_nodes=5, threads=threads)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: hokm.solve(new_game("pasur")), TypeError, "hokm, not pasur"),
        (lambda: hokm.solve(opening(1).view(0)), TypeError, "hokm, not View"),
        (lambda: hokm.solve(opening(1, players=3)), ValueError, "2 or 4 players"),
        (lambda: hokm.solve(hokm.Game()), ValueError, "phase is 'trump'"),
        (lambda: hokm.solve(play_on(hokm.Game(players=2), 4)), ValueError, "phase is 'draw'"),
        (lambda: hokm.solve(play_on(opening(1))), ValueError, "over"),
        (lambda: hokm.solve(opening(1), threads=0), ValueError, "threads"),
        (lambda: hokm.solve(opening(1), max_nodes=-1), ValueError, "max_nodes"),
        (lambda: hokm.solve(opening(1), all_moves="no"), TypeError, "all_moves"),
    ],
)
def test_bad_input(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
