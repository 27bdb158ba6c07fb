"""A little of every native job, for profile-guided optimisation. Code left out counts as cold."""

import json
import random
from functools import partial

from cardrules import (
    cli,
    compare,
    doudizhu,
    guandan,
    hints,
    hokm,
    load_game,
    new_game,
    pasur,
    simulate,
)
from cardrules.bots import RuleBot, SearchBot
from cardrules.cli import _workloads as workloads
from cardrules.envs import vector_env

CHECK_PASSES = 30
WILD_LEADS_FOR_A_CHECK = 30
SIMULATED_ROUNDS = 20_000
SEARCHED_DEALS = 3
PLAYOUTS = 200
DOUDIZHU_ENDGAMES = 300
ENDGAME_HAND = 8
PASUR_SOLVES = 30
HOKM_SOLVES = 30
PYTHON_ROUNDS = 300
SERVED_ROUNDS = 30
BATCH_TABLES = 256
BATCH_STEPS = 200
SEARCHED_GAMES = "doudizhu", "guandan", "hokm", "pasur", "shelem"


def run_checks() -> None:
    for hand, to_beat in workloads.answers() * CHECK_PASSES:
        doudizhu.check_play(hand, hand[:1], to_beat)
        doudizhu.check_play(doudizhu.normalize(hand), to_beat)
    for (led, *hand), _ in workloads.hokm_follows() * CHECK_PASSES:
        hokm.check_play(hand, hand[-1], [(0, led)], 1)
    for card, table in workloads.pasur_tables(8) * CHECK_PASSES:
        pasur.check_capture(card, table, table[:1])
        pasur.check_capture(str(card), " ".join(map(str, table)), "")


def run_wild_cards() -> None:
    for hand, to_beat in workloads.answers():
        wild = hand[0].rank if hand[0].suit else None
        doudizhu.legal_plays(hand, to_beat, wild=wild)
        for play in doudizhu.legal_plays(hand, wild=wild)[::WILD_LEADS_FOR_A_CHECK]:
            doudizhu.check_play(hand, play.take(hand), wild=wild)
    for hand, level in workloads.guandan_leads():
        for play in guandan.legal_plays(hand, level=level)[::WILD_LEADS_FOR_A_CHECK]:
            guandan.check_play(hand, play.take(hand), level=level)
    simulate("doudizhu", SIMULATED_ROUNDS, seed=1, threads=1, wild_ranks=1)
    searcher = partial(SearchBot, playouts=PLAYOUTS)
    compare("doudizhu", searcher, RuleBot, deals=SEARCHED_DEALS, seed=1, wild_ranks=1)


def run_searches() -> None:
    for name in SEARCHED_GAMES:
        simulate(name, SIMULATED_ROUNDS, seed=1, threads=1)
        compare(name, partial(SearchBot, playouts=PLAYOUTS), RuleBot, deals=SEARCHED_DEALS, seed=1)


def run_solvers() -> None:
    for cards in workloads.doudizhu_hands()[:DOUDIZHU_ENDGAMES]:
        doudizhu.solve([cards[:ENDGAME_HAND], cards[ENDGAME_HAND : 2 * ENDGAME_HAND]])
    for seed in range(PASUR_SOLVES):
        pasur.solve(pasur.Game(seed=seed))
    for seed in range(HOKM_SOLVES):
        game = hokm.Game(seed=seed)
        game.play(game.turn, RuleBot().choose(game.view(game.turn)))
        hokm.solve(game, all_moves=False)


def step_batches() -> None:
    batches = [vector_env(name, BATCH_TABLES, seed=1) for name in SEARCHED_GAMES]
    batches.append(vector_env("doudizhu", BATCH_TABLES, seed=1, features="douzero", landlord=0))
    rng = random.Random(1)
    for batch in batches:
        observations, _ = batch.reset()
        for _ in range(BATCH_STEPS):
            offsets = observations["offsets"]
            choices = [rng.randrange(count) for count in offsets[1:] - offsets[:-1]]
            observations, *_ = batch.step(choices)


def play_rounds() -> None:
    rng = random.Random(1)
    for seed in range(PYTHON_ROUNDS):
        for name in *SEARCHED_GAMES, "joker":
            game = new_game(name, seed=seed, max_rounds=1)
            while game.to_move is not None:
                game.play(game.to_move, rng.choice(game.legal_moves()))


def serve_rounds() -> None:
    for seed in range(SERVED_ROUNDS):
        for name in SEARCHED_GAMES:
            game = new_game(name, seed=seed, max_rounds=1)
            while game.to_move is not None:
                view = game.view(game.to_move)
                game.play(game.to_move, str(hints(view)[0]))
                json.dumps(view.to_dict())
            load_game(game.to_json())


if __name__ == "__main__":
    cli.main(["bench"])
    run_checks()
    run_wild_cards()
    run_searches()
    run_solvers()
    step_batches()
    play_rounds()
    serve_rounds()
