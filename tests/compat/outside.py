"""Runs the game of `outside_game.py` on the public engine."""

import cardrules

from .chooser import Chooser
from .learning import play_episode
from .matches import note_state

WRONG_TEXTS = ["bet 1", "bet 7", "bet x", "As", "9c", "Kh", "As Ks", "xx"]
MOVES_IN_A_SAMPLE = 30


def registered():
    # The first release has no engine to import, and `show` must still run under it.
    from .outside_game import SPEC

    cardrules.engine.register_game(SPEC)
    return SPEC.name


def sample_outside_record(options, seed):
    game, chooser = cardrules.new_game(registered(), seed=seed, **options), Chooser("sample", seed)
    while game.version < MOVES_IN_A_SAMPLE and not game.is_over:
        game.play(game.turn, chooser.pick(game.legal_moves()))
    return game.to_json()


def run_outside_game(log, seed, tables, texts):
    """Even seeds go on with a stored match, and odd ones start their own."""
    name, chooser, place = registered(), Chooser("outside", seed), seed // 2 % len(tables)
    if seed % 2:
        game = cardrules.new_game(name, seed=seed, **tables[place])
    else:
        game = cardrules.load_game(texts[place])
    while not game.is_over:
        view = game.view(game.turn)
        verdict = game.check(game.turn, chooser.pick(WRONG_TEXTS))
        log.value("verdicts", f"version {game.version}", (verdict.reason, verdict.move))
        if chooser.one_in(10):
            look_closely(log, game, view)
        move = chooser.pick(view.legal_moves)
        made = game.play(game.turn, chooser.pick([move, str(move), *move.cards]))
        log.text("moves", f"{made} of {', '.join(map(str, view.legal_moves))}")
        if chooser.one_in(20):
            game = game.copy()
            game.undo()
    note_state(log, game)
    for event in game.events(0):
        if event.type == "peeked" or log.known_events([event]):
            log.json("events", f"outside {event.type}", event.to_dict())
    log.json("views", "outside view", cardrules.load_game(game.export()).view(0).to_dict())


def look_closely(log, game, view):
    log.json("views", "outside view", view.to_dict())
    log.value("views", "it loads back", cardrules.load_view(view.to_dict()) == view)
    log.value("views", "side and hands", (game.side_of(0), cardrules.engine.round_of(game).hands))
    # The spec decides these choices, so they are not free.
    bots = cardrules.bots.RuleBot(), cardrules.bots.SearchBot(playouts=3)
    log.value("bots", "choices", ([bot.choose(view) for bot in bots], cardrules.hints(view)))


def run_outside_layout(log, seed):
    env = cardrules.envs.pettingzoo_env(registered())
    log.text("layout", f"{env.metadata['name']} {env.observation_layout}")
    play_episode(log, env, seed)
