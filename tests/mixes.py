"""Random mixes of every option, and a trial of one mix in every part of the package."""

import json
import pickle

import numpy as np

from cardrules import (
    Pledge,
    describe,
    doudizhu,
    hints,
    load_game,
    load_view,
    new_game,
    sample_games,
    simulate,
    verify,
)
from cardrules.bots import RandomBot, SearchBot, for_level
from cardrules.envs import encode, vector_env
from games import everything
from piles import assert_sound
from support import CUSTOM_RULES, PRESETS

FLAG = [False, True]
COMMON = {"max_rounds": [None, 1, 2], "first": [None, None, 0, 1], "reveal_hands": FLAG}
CHOICES = {
    "doudizhu": COMMON
    | {
        "players": [2, 3, 3],
        "rules": PRESETS + CUSTOM_RULES,
        "bidding": ["points", "rob", "once"],
        "landlord": [None, None, 0, 2],
        "spring": [1, 2, 3, 1000],
        "all_pass": ["redeal", "opener"],
        "must_bid": FLAG,
        "doubling": [None, "app", "contest"],
        "open_hands": FLAG,
        "kitty_bonus": FLAG,
        "max_stake": [None, 1, 8],
        "wild_ranks": [0, 0, 0, 1, 2],
        "bomb_factors": [None, {"soft": 1, "rocket": 3}, {"hard": 4, "wild": 4, "long": 4}],
        "clumped": FLAG,
        "base": [1, 1, 50],
        "purses": [None, None, (1, 9, 400), (300, 20)],
        "resign_pays": FLAG,
    },
    "hokm": COMMON
    | {
        "players": [2, 3, 4],
        "target": [1, 2, 3],
        "no_trump": FLAG,
        "first_hakem": ["lot", "ace"],
        "redeal": FLAG,
        "kot_points": [(2, 3), (1, 1), (100, 7)],
        "bam": FLAG,
        "no_trump_kot": FLAG,
    },
    "pasur": COMMON
    | {
        "players": [2, 3, 4],
        "target": [5, 20],
        "sur_points": [0, 5, 100],
        "sur_limit": [None, 0, 8, 50],
        "cancel_surs": FLAG,
        "claims": FLAG,
        "jack_sur": [0, 10],
        "last_deal_surs": FLAG,
    },
    "shelem": COMMON
    | {
        # Careless bidders may never reach a target.
        "max_rounds": [1, 2, 3],
        "target": [50, 1165],
        "ace_points": [10, 15],
        "score": ["taken", "bid"],
        "double_loss": FLAG,
    },
    "guandan": COMMON
    | {
        "max_rounds": [1, 2, 3],
        "tribute": [False, True, True],
        "ace_tries": [None, 1, 3],
        "level": [None, None, "lot", "A", "5"],
    },
    "joker": COMMON
    | {
        "players": range(2, 9),
        "pairs": ["color", "rank"],
        "opening": [None, "no_pairs", "discard"],
        "odd_card": ["joker", "queen", "hidden"],
    },
}
LANGUAGES = "en", "zh", "fa"
SHARE_OF_VIEWS_STUDIED = 0.05
MOST_MOVES_STUDIED = 500
STEPS_OF_A_BATCH = 30
NOT_FOR_A_BATCH = {"max_rounds", "landlord", "redeal", "claims"}


def any_table(rng):
    """A game's name, and options that go together. Half of them are of DouDizhu."""
    name = rng.choice([*CHOICES, "doudizhu", "doudizhu"])
    while True:
        options = {option: rng.choice(values) for option, values in CHOICES[name].items()}
        if name == "doudizhu" and rng.random() < 0.25:
            options = dict(rng.choice([*doudizhu.TABLES.values()]))
        try:
            new_game(name, **options, seed=0)
        except ValueError:
            continue
        return name, options


def try_table(name, options, rng):
    pledge = Pledge(rng.randbytes(32).hex())
    words = ["word"] * new_game(name, **options).players
    game = new_game(name, **options, seed=pledge.seed(words))
    play_with_bots(game, rng)
    assert_stored(game)
    if options.get("first") is None:
        verify(game.export(), pledge.commitment, pledge.secret, words)
    for event in game.events(rng.randrange(game.players)):
        assert describe(event, rng.choice(LANGUAGES))
    if name != "joker" and (name, game.players) != ("hokm", 2):
        try_batch(name, options, rng)


def play_with_bots(game, rng):
    seed = rng.randrange(2**32)
    bots = [RandomBot(seed), for_level("easy", seed), for_level("medium", seed)]
    while not game.is_over:
        view, bot = game.view(game.turn), rng.choice(bots)
        if rng.random() < SHARE_OF_VIEWS_STUDIED and len(view.legal_moves) < MOST_MOVES_STUDIED:
            assert_sound(game)
            study(view, rng)
            if game.spec.search:
                bot = SearchBot(seed, playouts=20)
        move = bot.choose(view)
        assert move in view.legal_moves
        game.play(game.turn, move)
    assert_sound(game)


def study(view, rng):
    assert load_view(json.dumps(view.to_dict())) == view
    assert describe(view, rng.choice(LANGUAGES)) and describe(view.legal_moves, "zh", view=view)
    assert sorted(map(str, hints(view))) == sorted(map(str, view.legal_moves))
    if view.game != "joker":
        [sample] = sample_games(view, 1, seed=rng.randrange(2**32))
        assert sample.legal_moves() == view.legal_moves
        assert_sound(sample)


def assert_stored(game):
    seen = everything(game)
    assert everything(load_game(game.to_json())) == seen
    assert everything(pickle.loads(pickle.dumps(game))) == seen
    assert load_game(game.export()).scores == game.scores


def try_batch(name, options, rng):
    """The batch's arrays must be those that the views of its tables' games give."""
    options = {option: options[option] for option in options.keys() - NOT_FOR_A_BATCH}
    seed, opponents = rng.randrange(2**32), rng.choice([None, {1: "rule"}, {0: "random"}])
    shape = {"history": rng.choice([0, 4]), "pad": rng.choice([None, 8])}
    env = vector_env(name, 3, seed=seed, opponents=opponents, **shape, **options)
    env.reset()
    for _ in range(rng.randrange(1, STEPS_OF_A_BATCH)):
        obs, *_ = env.step(env.bot_choices(rng.choice(["rule", "random"])))
    games = [env.game(table) for table in range(3)]
    encoded = encode([game.view(game.turn) for game in games], **shape)
    assert all(np.array_equal(obs[field], encoded[field]) for field in obs)
    if name != "hokm" or options["players"] == 4:
        played = {option: options[option] for option in options.keys() - {"target", "no_trump"}}
        scores = np.asarray(simulate(name, 10, seed=seed, threads=1, **played).scores)
        assert not scores.sum(axis=1).any() if name == "doudizhu" else scores.any(axis=1).all()
