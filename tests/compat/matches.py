"""Plays one seeded match as `games.py` does, with the tables and the calls that 0.2.0 added."""

import json

import cardrules
from cardrules import doudizhu

from . import games
from .checks import bare
from .chooser import Chooser
from .deals import stacked_deal
from .observing import note_observed_table, without_suits
from .tables import choose_move, clumped_deck, in_some_form, live_options
from .words import in_words, note_move_words

MOST_MOVES = 400
# About how many moves pass between two close looks, and between two detours.
LOOK_EVERY = 70
DETOUR_EVERY = 70
# What is said before the card play differs most between tables.
TALK_LOOK_EVERY = 9
TALK_PHASES = ["show", "bid", "double", "trump"]
# These are seldom legal, so they are often made when they are.
RARE_MOVES = ["redeal", "claim", "redouble"]
RARE_BOMBS = ["mixed", "pure"]
COMMON_EVENTS = ["moved", "cards_dealt", "cards_played", "card_drawn", "pair_discarded"]
THOROUGH_EVERY = 8
NEW_WORDS = ["show", "double", "super", "redouble", "redeal", "claim"]


def table_options(game, options, seed):
    """Besides what `live_options` takes, these may name a "table" and a "stacked" deal."""
    options = dict(options)
    if "table" in options:
        options = {**doudizhu.TABLES[options.pop("table")], **options}
    is_stacked = options.pop("stacked", False)
    options = live_options(game, options, seed)
    if is_stacked:
        options["deal"] = stacked_deal(game, options, Chooser("stacked", seed))
    return options


def open_table(game, options, seed):
    options = table_options(game, options, seed)
    if seed % 2:
        return cardrules.new_game(game, seed=seed, **options)
    return getattr(cardrules, game).Game(seed=f"seed {seed}", **options)


def is_rare(move):
    if isinstance(move, doudizhu.Move) and move.kind == "play":
        return move.play.bomb in RARE_BOMBS
    return move.kind in RARE_MOVES


def pick_move(game, chooser, style):
    moves = game.legal_moves()
    rare = [move for move in moves if is_rare(move)]
    if rare and chooser.one_in(2):
        return rare[0]
    return choose_move(game, moves, chooser, style)


def advance(game, chooser, count):
    """Makes that many moves, unless the match ends first."""
    for _ in range(count):
        if not game.is_over:
            game.play(game.turn, pick_move(game, chooser, chooser.pick(["uniform", "greedy"])))


def run_match(log, seed, game, options):
    match, chooser = open_table(game, options, seed), Chooser("match", game, seed)
    style, words_tried = games.STYLES[seed % len(games.STYLES)], set()
    for _ in range(MOST_MOVES):
        if match.is_over:
            break
        is_talk = match.view(None).phase in TALK_PHASES
        if chooser.one_in(TALK_LOOK_EVERY if is_talk else LOOK_EVERY):
            look_closely(log, match, chooser)
        note_move_words(log, match, words_tried)
        play_one(log, match, chooser, style)
        if chooser.one_in(DETOUR_EVERY):
            match = take_detour(log, match, chooser)
    note_state(log, match)
    look_closely(log, match, chooser)
    seat = chooser.below(match.players)
    events = log.known_events(match.events(seat))
    log.text("events", ", ".join(f"{event.type} {event.version}" for event in events))
    for event in events:
        if event.type not in COMMON_EVENTS or getattr(event, "phase", None) in TALK_PHASES:
            log.json("events", f"{game} {event.type}", event.to_dict())
    if seed % THOROUGH_EVERY == 0:
        games.note_events(log, "events", match, seat, None)
        games.note_view(log, "copies", cardrules.load_game(match.to_json()).view(seat))
        note_export(log, match, round=1)


def play_one(log, game, chooser, style):
    seat, version, moves, scores = game.turn, game.version, game.legal_moves(), game.scores
    move = pick_move(game, chooser, style)
    made = game.play(seat, in_any_form(game, move, chooser))
    log.text("moves", f"version {version}, seat {seat}: {made} of {', '.join(map(str, moves))}")
    if game.scores != scores:
        log.value("scores", f"version {game.version}", (game.scores, game.view(None).last_round))


def in_any_form(game, move, chooser):
    if chooser.one_in(4):
        return in_words(move, chooser)
    is_plain_play = game.name == "doudizhu" and move.kind == "play" and " as " not in str(move)
    if is_plain_play and chooser.one_in(4):
        return chooser.pick([list(move.play.ranks), move.play.take(game.view(game.turn).hand)])
    return in_some_form(game, move, chooser)


def take_detour(log, game, chooser):
    """Ends the match early and takes that back, or takes one of the older detours."""
    if game.is_over or chooser.one_in(2):
        return games.take_detour(log, game, chooser)
    seat, version = chooser.below(game.players), game.version
    log.call("endings", "a stale resignation", game.resign, seat, version=version + 1)
    if chooser.one_in(3):
        game.abandon(version=version)
    else:
        game.resign(seat)
    note_state(log, game)
    games.note_view(log, "endings", game.view(seat))
    games.note_events(log, "endings", game, None, version)
    log.call("endings", "a second resignation", game.resign, seat)
    log.call("endings", "turn", getattr, game, "turn")
    note_export(log, game)
    game.undo()
    note_state(log, game)
    return game


def note_state(log, game):
    state = game.to_move, game.is_over, game.version, game.scores, game.winners, game.resigned
    log.value("scores", "state", state)


def note_export(log, game, **which):
    """The format of a new record is free, so this notes what it opens as."""
    try:
        shared = cardrules.load_game(game.export(**which))
    except ValueError:
        log.text("exports", "there is nothing to export")
    else:
        log.json("exports", f"{game.name} view", shared.view(0).to_dict())


def look_closely(log, game, chooser):
    seat = chooser.pick([game.to_move, game.to_move, None, *range(game.players)])
    view = game.view(seat)
    games.note_view(log, "views", view)
    log.json("views", f"{game.name} view", view.to_dict(history=False))
    log.value("views", "sides", [game.side_of(other) for other in range(game.players)])
    log.value("views", "unseen", [str(card) for card in cardrules.unseen(view)])
    games.note_events(log, "events", game, seat, game.version - chooser.between(0, 4))
    games.note_verdicts(log, game, chooser)
    for word in NEW_WORDS:
        log.value("verdicts", word, game.check(game.to_move or 0, word).reason)
    data = view.to_dict() | {"a field from the future": 1}
    loaded = cardrules.load_view(chooser.pick([data, json.dumps(data)]))
    log.value("views", "it loads back", loaded == view)
    if view.legal_moves:
        hints = sorted(map(str, cardrules.hints(view)))
        log.value("views", "all moves are hinted", hints == sorted(map(str, view.legal_moves)))
        move, lang = chooser.pick(view.legal_moves), chooser.pick(["en", "zh", "fa"])
        said = cardrules.describe(move, lang, view=view)
        log.value("words", f"{move} reads back from {lang}", game.check(seat, said).move == move)
    if game.name != "joker" and not game.is_over:
        note_observed_table(log, game, chooser)


def run_named_table(log, seed, names):
    name = names[seed]
    log.json("options", f"table {name}", dict(doudizhu.TABLES[name]))


def run_log(log, seed):
    """A round of DouDizhu from a log that has no suits. Those that are made up are free."""
    chooser, landlord = Chooser("log", seed), seed % 3
    cards = clumped_deck(chooser)
    hands = [cards[:17], cards[17:34], cards[34:51]]
    deal = {"kitty": bare(cards[51:])}
    if seed % 2:
        hands[landlord] += cards[51:]
        deal = {}
    deal["hands"] = [bare(hand) for hand in hands]
    game = cardrules.new_game("doudizhu", seed=seed, landlord=landlord, deal=deal)
    advance(game, chooser, chooser.between(0, 40))
    log.json("views", "doudizhu view", without_suits(game.view(landlord).to_dict()))
