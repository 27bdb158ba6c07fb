"""Whole games, driven from Python."""

import random

import pyspiel
from rlcard.games.doudizhu.game import DoudizhuGame

from cardrules import Game, load_game, new_game
from harness import OURS, calling, row

ROUNDS = 1000


def random_rounds(name, **options):
    def run():
        choice = random.Random(1).choice
        for seed in range(ROUNDS):
            game = new_game(name, seed=seed, max_rounds=1, **options)
            while not game.is_over:
                game.play(game.to_move, choice(game.legal_moves()))
        return ROUNDS

    return run


@row(
    "a random DouDizhu round from Python",
    {"OpenSpiel": 1, "OpenSpiel, dealt by legal_actions": 1, "RLCard": 20},
)
def doudizhu_rounds():
    rules = pyspiel.load_game("dou_dizhu")

    def openspiel():
        choice = random.Random(1).choice
        for _ in range(ROUNDS):
            state = rules.new_initial_state()
            while state.is_chance_node():
                state.apply_action(choice(state.chance_outcomes())[0])
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
        return ROUNDS

    def openspiel_shortcut():
        """Faster, and right here because every card is as likely as any other."""
        choice = random.Random(1).choice
        for _ in range(ROUNDS):
            state = rules.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
        return ROUNDS

    def rlcard():
        choice, game = random.Random(1).choice, DoudizhuGame()
        for _ in range(ROUNDS):
            state, _ = game.init_game()
            while not game.is_over():
                state, _ = game.step(choice(state["actions"]))
        return ROUNDS

    return {
        OURS: random_rounds("doudizhu", rules="openspiel"),
        "OpenSpiel": openspiel,
        "OpenSpiel, dealt by legal_actions": openspiel_shortcut,
        "RLCard": rlcard,
    }


for name in "hokm", "pasur", "joker":
    row(f"a random {name.title()} round from Python")(lambda name=name: {OURS: random_rounds(name)})


def games_in_play():
    """All four games, part of the way through their first round."""
    rng, games = random.Random(2), []
    for seed in range(ROUNDS):
        game = new_game(["doudizhu", "hokm", "pasur", "joker"][seed % 4], seed=seed)
        for _ in range(rng.randrange(40)):
            if not game.is_over:
                game.play(game.to_move, rng.choice(game.legal_moves()))
        games.append(game)
    return games


@row("game.view")
def view():
    return {OURS: calling(Game.view, [(game, game.to_move) for game in games_in_play()])}


@row("game.copy")
def copy():
    return {OURS: calling(Game.copy, [(game,) for game in games_in_play()])}


@row("load_game, about 20 moves")
def load():
    return {OURS: calling(load_game, [(game.to_json(),) for game in games_in_play()])}
