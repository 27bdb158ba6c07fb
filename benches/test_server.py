"""A server's step: take a move as text, tell every seat what it may know, and store the game."""

import json
import random
from functools import partial

import pytest

import cardrules
from cardrules import doudizhu, new_game
from passes import calling

LEAST_STEPS = 1000
TABLES = {
    "DouDizhu": ("doudizhu", {}),
    "DouDizhu with two wild ranks": ("doudizhu", {**doudizhu.TABLES["double_wild"]}),
    "Hokm": ("hokm", {}),
    "Pasur": ("pasur", {}),
    "Joker": ("joker", {}),
}
WORST_HAND, WORST_WILD = "33334567899TJQKA2222", "32"


def seeded_matches(name, options):
    """Each move of whole random matches, with its seat. A match's seed is its place in the list."""
    rng, matches = random.Random(1), []
    while sum(map(len, matches)) < LEAST_STEPS:
        game, moves = new_game(name, seed=len(matches), **options), []
        while (seat := game.to_move) is not None:
            moves.append((seat, str(game.play(seat, rng.choice(game.legal_moves())))))
        matches.append(moves)
    return matches


def through_dicts(view, events):
    view, events = view.to_dict(history=False), [event.to_dict() for event in events]
    return json.dumps({"view": view, "events": events})


def natively(max_moves):
    to_json = cardrules.to_json
    return lambda view, events: to_json(
        {"view": view, "events": events}, history=False, max_moves=max_moves
    )


@pytest.mark.parametrize(
    "who", ["cardrules", "`to_dict` and `json.dumps`"], ids=["native", "dicts"]
)
@pytest.mark.parametrize("title", TABLES)
def test_server_step(timed, title, who):
    name, options = TABLES[title]
    matches = seeded_matches(name, options)
    write = natively(0 if options else 1000) if who == "cardrules" else through_dicts

    def run():
        for seed, moves in enumerate(matches):
            game = new_game(name, seed=seed, **options)
            for version, (mover, text) in enumerate(moves):
                game.play(mover, text, version=version)
                for seat in range(game.players):
                    write(game.view(seat), game.events(seat, since=version))
                game.to_json()
        return sum(map(len, matches))

    timed(f"A server's step, {title}", run)


def with_some_cards(view, rng):
    """A finger on its way through a legal move."""
    cards = rng.choice(view.legal_moves).play.take(view.hand)
    return view, rng.sample(cards, rng.randint(0, len(cards)))


@pytest.mark.parametrize("who", ["cardrules", "`game.view`"], ids=["select", "view"])
def test_select(timed, who):
    rng = random.Random(1)
    games = [new_game("doudizhu", seed=seed, landlord=0) for seed in range(LEAST_STEPS)]
    if who == "cardrules":
        run = calling(cardrules.select, [with_some_cards(game.view(0), rng) for game in games])
    else:
        run = calling(doudizhu.Game.view, [(game, 0) for game in games])
    timed("`select` on a plain hand", run, reach={"`game.view`": 1 / 3})


@pytest.mark.parametrize("who", ["cardrules", "listing its leads"], ids=["select", "leads"])
def test_select_on_the_worst_hand(timed, who):
    rng, options = random.Random(1), {"landlord": 0, "wild_ranks": 2, "wild": WORST_WILD}
    view = cardrules.observe("doudizhu", 0, WORST_HAND, kitty="456", **options)
    if who == "cardrules":
        run = calling(cardrules.select, [with_some_cards(view, rng) for _ in range(LEAST_STEPS)])
    else:
        leads = partial(doudizhu.legal_plays, wild=WORST_WILD)
        run = calling(leads, [(view.hand,)] * LEAST_STEPS)
    reach, once = {"listing its leads": 10}, who != "cardrules"
    timed("`select` on the worst wild hand", run, reach, once=once)
