"""Whole games, driven from Python."""

import random
from functools import partial

from cardrules import Game, load_game, new_game
from harness import Pass, Peer, Row, calling

ROUNDS = 1000
GAMES = ["doudizhu", "hokm", "pasur", "joker"]
MOST_MOVES_MADE = 40


def random_rounds(name: str, **options: str) -> Pass:
    def run() -> int:
        choice = random.Random(1).choice
        for seed in range(ROUNDS):
            game = new_game(name, seed=seed, max_rounds=1, **options)
            while not game.is_over:
                game.play(game.to_move, choice(game.legal_moves()))
        return ROUNDS

    return run


def openspiel_rounds(deal_by_chance_outcomes: bool) -> Pass:
    """Dealing by `legal_actions` is faster, and right since all cards are equally likely."""
    import pyspiel

    game = pyspiel.load_game("dou_dizhu")

    def run() -> int:
        choice = random.Random(1).choice
        for _ in range(ROUNDS):
            state = game.new_initial_state()
            if deal_by_chance_outcomes:
                while state.is_chance_node():
                    action, _probability = choice(state.chance_outcomes())
                    state.apply_action(action)
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
        return ROUNDS

    return run


def rlcard_rounds() -> Pass:
    from rlcard.games.doudizhu.game import DoudizhuGame

    def run() -> int:
        choice, game = random.Random(1).choice, DoudizhuGame()
        for _ in range(ROUNDS):
            state, _ = game.init_game()
            while not game.is_over():
                state, _ = game.step(choice(state["actions"]))
        return ROUNDS

    return run


def games_in_play() -> list[Game]:
    """All four games, part of the way through their first round."""
    rng, games = random.Random(2), []
    for seed in range(ROUNDS):
        game = new_game(GAMES[seed % len(GAMES)], seed=seed)
        for _ in range(rng.randrange(MOST_MOVES_MADE)):
            if game.to_move is not None:
                game.play(game.to_move, rng.choice(game.legal_moves()))
        games.append(game)
    return games


def views() -> Pass:
    return calling(Game.view, [(game, game.to_move) for game in games_in_play()])


def copies() -> Pass:
    return calling(Game.copy, [(game,) for game in games_in_play()])


def loads() -> Pass:
    return calling(load_game, [(game.to_json(),) for game in games_in_play()])


ROWS = [
    Row(
        "round_doudizhu",
        "a random DouDizhu round from Python",
        partial(random_rounds, "doudizhu", rules="openspiel"),
        peers=[
            Peer("OpenSpiel", partial(openspiel_rounds, deal_by_chance_outcomes=True), target=1),
            Peer(
                "OpenSpiel, dealt by legal_actions",
                partial(openspiel_rounds, deal_by_chance_outcomes=False),
                target=1,
            ),
            Peer("RLCard", rlcard_rounds, target=20),
        ],
    ),
    Row("round_hokm", "a random Hokm round from Python", partial(random_rounds, "hokm")),
    Row("round_pasur", "a random Pasur round from Python", partial(random_rounds, "pasur")),
    Row("round_joker", "a random Joker round from Python", partial(random_rounds, "joker")),
    Row("game_view", "game.view", views),
    Row("game_copy", "game.copy", copies),
    Row("game_load", "load_game, about 20 moves", loads),
]
