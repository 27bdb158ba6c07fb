"""Whole rounds, from Python and natively, and what a program asks of a game in play."""

import random

import pyspiel
import pytest
from rlcard.games.doudizhu.game import DoudizhuGame

from cardrules import Game, hints, load_game, new_game, simulate
from passes import calling

ROUNDS = 1000
GAMES = ["doudizhu", "hokm", "pasur", "joker"]
MOST_MOVES_MADE = 40
ROUNDS_TO_SHARE = 100_000


def random_rounds(name, **options):
    def run():
        choice = random.Random(1).choice
        for seed in range(ROUNDS):
            game = new_game(name, seed=seed, max_rounds=1, **options)
            while not game.is_over:
                game.play(game.to_move, choice(game.legal_moves()))
        return ROUNDS

    return run


def openspiel_rounds():
    """It deals by `legal_actions`, which is faster than `chance_outcomes`, and as fair."""
    choice, game = random.Random(1).choice, pyspiel.load_game("dou_dizhu")
    for _ in range(ROUNDS):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
    return ROUNDS


def rlcard_rounds():
    choice, game = random.Random(1).choice, DoudizhuGame()
    for _ in range(ROUNDS):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choice(state["actions"]))
    return ROUNDS


@pytest.mark.parametrize("who", ["cardrules", "OpenSpiel", "RLCard"])
def test_doudizhu_round(timed, who):
    passes = {
        "cardrules": random_rounds("doudizhu", rules="openspiel"),
        "OpenSpiel": openspiel_rounds,
        "RLCard": rlcard_rounds,
    }
    reach = {"OpenSpiel": 1, "RLCard": 20}
    timed("A DouDizhu round from Python", passes[who], reach, once=who == "RLCard")


def playouts_on_positions():
    options = {"rules": "openspiel", "landlord": 0}
    starts = [new_game("doudizhu", seed=seed, **options).position() for seed in range(ROUNDS)]

    def run():
        choice = random.Random(1).choice
        for start in starts:
            position = start.copy()
            while position.to_move is not None:
                position.play(choice(position.legal_moves()))
        return ROUNDS

    return run


def openspiel_first_lead(game, rng):
    """The first bidder takes the highest bid, which ends the bidding."""
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    state.apply_action(state.legal_actions()[-1])
    return state


def openspiel_playouts():
    game, rng = pyspiel.load_game("dou_dizhu"), random.Random(2)
    starts = [openspiel_first_lead(game, rng) for _ in range(ROUNDS)]

    def run():
        choice = random.Random(1).choice
        for start in starts:
            state = start.clone()
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
        return ROUNDS

    return run


@pytest.mark.parametrize("who", ["cardrules", "OpenSpiel"])
def test_playout_on_a_copy(timed, who):
    run = playouts_on_positions() if who == "cardrules" else openspiel_playouts()
    timed("A DouDizhu playout on a copied position", run, reach={"OpenSpiel": 3})


@pytest.mark.parametrize("name", [*GAMES[1:], "shelem"])
def test_round(timed, name):
    timed(f"A {name.title()} round from Python", random_rounds(name))


def native_rounds(name, rounds=ROUNDS, **options):
    return lambda: simulate(name, rounds, seed=1, **options).rounds


def native_openspiel_rounds():
    game = pyspiel.load_game("dou_dizhu")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(3)]
    for seed in range(ROUNDS):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return ROUNDS


@pytest.mark.parametrize("who", ["cardrules", "OpenSpiel"])
def test_native_doudizhu(timed, who):
    ours = native_rounds("doudizhu", rules="openspiel", threads=1)
    run = ours if who == "cardrules" else native_openspiel_rounds
    timed("A native DouDizhu round", run, reach={"OpenSpiel": 15})


@pytest.mark.parametrize(("who", "threads"), [("cardrules", 2), ("one thread", 1)])
def test_native_threads(timed, who, threads):
    run = native_rounds("doudizhu", ROUNDS_TO_SHARE, rules="openspiel", threads=threads)
    timed("A native DouDizhu round, two threads", run, reach={"one thread": 1.8})


@pytest.mark.parametrize("name", ["hokm", "pasur", "guandan"])
def test_native(timed, name):
    timed(f"A native {name.title()} round", native_rounds(name, threads=1))


@pytest.mark.parametrize(("who", "name"), [("cardrules", "shelem"), ("Hokm", "hokm")])
def test_native_shelem(timed, who, name):
    def run():
        return simulate(name, ROUNDS, seed=1, threads=1).moves

    timed("A card of a native Shelem round", run, reach={"Hokm": 1 / 1.5})


@pytest.fixture
def games():
    """Four of the games, part of the way through their first round."""
    rng, games = random.Random(2), []
    for seed in range(ROUNDS):
        game = new_game(GAMES[seed % len(GAMES)], seed=seed)
        for _ in range(rng.randrange(MOST_MOVES_MADE)):
            if game.to_move is not None:
                game.play(game.to_move, rng.choice(game.legal_moves()))
        games.append(game)
    return games


def test_view(timed, games):
    timed("`game.view`", calling(Game.view, [(game, game.to_move) for game in games]))


def test_copy(timed, games):
    timed("`game.copy`", calling(Game.copy, [(game,) for game in games]))


def test_load(timed, games):
    timed("`load_game`, about 20 moves", calling(load_game, [(game.to_json(),) for game in games]))


@pytest.mark.parametrize(("wild_ranks", "table"), [(0, "a plain hand"), (1, "one wild rank")])
def test_hints(timed, wild_ranks, table):
    options = {"landlord": 0, "wild_ranks": wild_ranks}
    views = [(new_game("doudizhu", seed=seed, **options).view(0),) for seed in range(ROUNDS)]
    timed(f"`hints` for the first lead, {table}", calling(hints, views))
