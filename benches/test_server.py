"""A server's step: take a move as text, tell every seat what it may know, and store the game."""

import json
import random

import pytest

from cardrules import new_game

LEAST_STEPS = 1000
TITLES = {"doudizhu": "DouDizhu", "hokm": "Hokm", "pasur": "Pasur", "joker": "Joker"}


def seeded_matches(name):
    """Each move of whole random matches, with its seat. A match's seed is its place in the list."""
    rng, matches = random.Random(1), []
    while sum(map(len, matches)) < LEAST_STEPS:
        game, moves = new_game(name, seed=len(matches)), []
        while (seat := game.to_move) is not None:
            moves.append((seat, str(game.play(seat, rng.choice(game.legal_moves())))))
        matches.append(moves)
    return matches


@pytest.mark.parametrize("name", TITLES)
def test_server_step(timed, name):
    matches = seeded_matches(name)

    def run():
        for seed, moves in enumerate(matches):
            game = new_game(name, seed=seed)
            for version, (mover, text) in enumerate(moves):
                game.play(mover, text, version=version)
                for seat in range(game.players):
                    view = game.view(seat).to_dict(history=False)
                    events = [event.to_dict() for event in game.events(seat, since=version)]
                    json.dumps({"view": view, "events": events})
                game.to_json()
        return sum(map(len, matches))

    timed(f"A server's step, {TITLES[name]}", run)
