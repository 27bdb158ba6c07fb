"""A server's step: take a move as text, tell every seat what it may know, and store the game."""

import json
import random
from dataclasses import dataclass
from functools import partial

from cardrules import new_game
from harness import Pass, Row

LEAST_STEPS = 1000


@dataclass(frozen=True)
class Request:
    seat: int
    move: str
    version: int


def seeded_matches(name: str) -> list[list[Request]]:
    """The requests of whole random matches. A match's seed is its place in the list."""
    rng = random.Random(1)
    matches: list[list[Request]] = []
    while sum(map(len, matches)) < LEAST_STEPS:
        game, requests = new_game(name, seed=len(matches)), []
        while (seat := game.to_move) is not None:
            move = rng.choice(game.legal_moves())
            requests.append(Request(seat, str(move), game.version))
            game.play(seat, move)
        matches.append(requests)
    return matches


def server_steps(name: str, history: bool = True) -> Pass:
    matches = seeded_matches(name)

    def run() -> int:
        for seed, requests in enumerate(matches):
            game = new_game(name, seed=seed)
            for request in requests:
                game.play(request.seat, request.move, version=request.version)
                for seat in range(game.players):
                    view = game.view(seat)
                    # The release has no such keyword, so it is passed only when it is needed.
                    json.dumps(view.to_dict() if history else view.to_dict(history=False))
                    events = game.events(seat, since=request.version)
                    json.dumps([event.to_dict() for event in events])
                game.to_json()
            assert game.is_over
        return sum(map(len, matches))

    return run


def rows_of(name: str, title: str) -> list[Row]:
    return [
        Row(
            f"server_{name}_full",
            f"a {title} server step",
            partial(server_steps, name),
            release_target=2,
        ),
        Row(
            f"server_{name}_no_history",
            f"a {title} server step, `history=False`",
            partial(server_steps, name, history=False),
            release_build=partial(server_steps, name),
            release_target=4,
        ),
    ]


ROWS = [
    *rows_of("doudizhu", "DouDizhu"),
    *rows_of("hokm", "Hokm"),
    *rows_of("pasur", "Pasur"),
    *rows_of("joker", "Joker"),
]
