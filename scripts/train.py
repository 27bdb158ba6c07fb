"""A little of every native job, for profile-guided optimisation. Code left out counts as cold."""

import random
from functools import partial

from cardrules import cli, compare, doudizhu, hokm, new_game, pasur, simulate
from cardrules.bots import RuleBot, SearchBot
from cardrules.cli import _workloads as workloads

CHECK_PASSES = 30
SIMULATED_ROUNDS = 20_000
SEARCHED_DEALS = 3
PLAYOUTS = 200
DOUDIZHU_ENDGAMES = 300
ENDGAME_HAND = 8
PASUR_SOLVES = 30
PYTHON_ROUNDS = 300


def run_checks() -> None:
    for hand, to_beat in workloads.answers() * CHECK_PASSES:
        doudizhu.check_play(hand, hand[:1], to_beat)
        doudizhu.check_play(doudizhu.normalize(hand), to_beat)
    for (led, *hand), _ in workloads.hokm_follows() * CHECK_PASSES:
        hokm.check_play(hand, hand[-1], [(0, led)], 1)
    for card, table in workloads.pasur_tables(8) * CHECK_PASSES:
        pasur.check_capture(card, table, table[:1])
        pasur.check_capture(str(card), " ".join(map(str, table)), "")


def run_searches() -> None:
    for name in "doudizhu", "hokm", "pasur":
        simulate(name, SIMULATED_ROUNDS, seed=1, threads=1)
        compare(name, partial(SearchBot, playouts=PLAYOUTS), RuleBot, deals=SEARCHED_DEALS, seed=1)


def run_solvers() -> None:
    for cards in workloads.doudizhu_hands()[:DOUDIZHU_ENDGAMES]:
        doudizhu.solve([cards[:ENDGAME_HAND], cards[ENDGAME_HAND : 2 * ENDGAME_HAND]])
    for seed in range(PASUR_SOLVES):
        pasur.solve(pasur.Game(seed=seed))


def play_rounds() -> None:
    rng = random.Random(1)
    for seed in range(PYTHON_ROUNDS):
        for name in "doudizhu", "hokm", "pasur", "joker":
            game = new_game(name, seed=seed, max_rounds=1)
            while game.to_move is not None:
                game.play(game.to_move, rng.choice(game.legal_moves()))


if __name__ == "__main__":
    cli.main(["bench"])
    run_checks()
    run_searches()
    run_solvers()
    play_rounds()
