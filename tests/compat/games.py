"""Plays one seeded match, and looks closely at a sample of its positions."""

import pickle

import cardrules

from .chooser import FACES, Chooser
from .observing import note_observed
from .tables import choose_move, in_some_form, spaced, start_game, without_their_kinds

STYLES = ["uniform", "greedy", "uniform", "timid", "greedy"]
MOST_MOVES = 2000
# One seed in this many is seen from every seat, with all its events.
THOROUGH_EVERY = 16
# About how many moves pass between two close looks, and between two undos or copies.
LOOK_EVERY = 90
DETOUR_EVERY = 120
# Bids, trump calls and discards are few, so a match's first moves are looked at more often.
OPENING_MOVES = 4
OPENING_LOOK_EVERY = 10
# A sample of positions would miss these, so all are noted.
RARE_EVENTS = ["round_started", "landlord_chosen", "sur_made", "leftovers_taken", "round_ended"]

# Nothing here is a word that a later release may learn to read.
NONSENSE = ["", " ", "xx", "?", "7h 7h", "LJ", "3" * 5000]
WRONG_TEXTS = {
    "doudizhu": "pass,PASS,call,rob,bid 0,bid 1,bid 2,bid 3,bid 4,3,2,33,34,2222,LJ BJ,33333,34567",
    "hokm": "keep,skip,trump h,trump ♠,trump clubs,trump naras,trump x,discard 2c,As,2d,As Ks",
    "pasur": "7h x,7h x 4c,Js,Js x Qd,Kd x Kc,As Ks,2c x 9d 9d",
    "joker": "draw 0,DRAW 1,draw 5,draw 13,draw 99,draw -1,draw x,As",
}


def run_game(log, seed, game, options):
    match = start_game(game, options, seed)
    chooser = Chooser(game, seed)
    match = play_on(log, match, chooser, STYLES[seed % len(STYLES)], MOST_MOVES)
    look_closely(log, match, chooser)
    events = log.known_events(match.events(None))
    log.text("events", ", ".join(f"{event.type} {event.version}" for event in events))
    log.value("events", "the rare ones", [event for event in events if event.type in RARE_EVENTS])
    if seed % THOROUGH_EVERY == 0:
        note_everything(log, match)
        note_view(log, "copies", cardrules.load_game(match.to_json()).view(0))


def play_on(log, game, chooser, style, most_moves):
    """Returns the game, since play may have gone on in a copy."""
    for _ in range(most_moves):
        if game.is_over:
            break
        if chooser.one_in(OPENING_LOOK_EVERY if game.version < OPENING_MOVES else LOOK_EVERY):
            look_closely(log, game, chooser)
        play_one(log, game, chooser, style)
        if chooser.one_in(DETOUR_EVERY):
            game = take_detour(log, game, chooser)
    state = game.name, game.players, game.to_move, game.is_over, game.version
    log.value("scores", "at the end", (*state, game.scores, game.winners))
    return game


def play_one(log, game, chooser, style):
    seat, version, moves = game.to_move, game.version, game.legal_moves()
    scores = game.scores
    given = in_some_form(game, choose_move(game, moves, chooser, style), chooser)
    made = game.play(seat, given, version=version if version % 2 else None)
    log.text("moves", f"version {version}, seat {seat}: {made} of {', '.join(map(str, moves))}")
    if game.scores != scores:
        log.value("scores", f"version {game.version}", (game.scores, game.view(None).last_round))


def take_detour(log, game, chooser):
    """Undoes some moves, or leaves a game for its copy or its pickle."""
    if chooser.one_in(2):
        for _ in range(chooser.pick([1, 1, 2, 5])):
            log.call("copies", "undo", game.undo)
        log.value("copies", "after undo", (game.version, game.to_move, game.scores))
        note_events(log, "copies", game, None, game.version - 8)
        return game
    twin = pickle.loads(pickle.dumps(game)) if chooser.one_in(4) else game.copy()
    log.value("copies", "a copy's view is equal", twin.view(0) == game.view(0))
    if not game.is_over:
        game.play(game.to_move, game.legal_moves()[0])
    return twin


def look_closely(log, game, chooser):
    seat = chooser.pick([game.to_move, game.to_move, None, *range(game.players)])
    view = game.view(seat)
    note_view(log, "views", view)
    note_events(log, "events", game, seat, game.version - chooser.between(0, 4))
    note_verdicts(log, game, chooser)
    if game.name != "joker" and not game.is_over and chooser.one_in(3):
        note_observed(log, game, chooser)


def note_everything(log, game):
    for seat in [None, *range(game.players)]:
        view = game.view(seat)
        note_view(log, "views", view)
        twin = pickle.loads(pickle.dumps(view))
        log.value("views", "it pickles", twin == view and hash(twin) == hash(view))
        note_events(log, "events", game, seat, None)


def note_view(log, aspect, view):
    log.value(aspect, "view", view)
    log.json(aspect, f"{view.game} view", view.to_dict())


def note_events(log, aspect, game, seat, since):
    for event in log.known_events(game.events(seat, since=since)):
        log.value(aspect, f"for {seat} since {since}", event)
        log.json(aspect, f"{game.name} {event.type}", event.to_dict())


def note_verdicts(log, game, chooser):
    mover = 0 if game.is_over else game.to_move
    for move in doubtful_moves(game, mover, chooser):
        seat = chooser.below(game.players) if chooser.one_in(8) else mover
        version = game.version + chooser.between(-1, 1) if chooser.one_in(8) else None
        verdict = game.check(seat, move, version=version)
        label = f"seat {seat} tries {str(move)[:60]!r} for version {version}"
        log.value("verdicts", label, (bool(verdict), verdict.ok, verdict.reason, verdict.move))
        log.text("verdicts", f"options: {', '.join(map(str, verdict.options))}")
        if chooser.one_in(12):
            log.json("verdicts", f"{game.name} verdict", verdict.to_dict())
            if not verdict:
                log.call("verdicts", "playing it", game.play, seat, move, version=version)


def doubtful_moves(game, seat, chooser):
    """Moves that are mostly wrong, each in its own way."""
    view = game.view(seat)
    moves = [chooser.pick(NONSENSE), *chooser.some(WRONG_TEXTS[game.name].split(","), 2, 2)]
    moves += [turn.move for turn in view.history[-2:-1] if turn.move.kind != "discard"]
    moves += view.legal_moves[-1:]
    if game.name == "joker" or not view.hand:
        return moves
    card = chooser.pick(view.hand)
    several = chooser.some(view.hand, 2, 4)
    moves += [card, str(chooser.pick(view.hand)), chooser.pick(FACES), spaced(several)]
    # The same face with the id that it has in a match's first deal.
    fresh = cardrules.Deck(cardrules.DeckDefinition.standard(2)).remaining
    moves.append(fresh[fresh.index(card)])
    if game.name == "doudizhu":
        start = chooser.below(len(view.hand))
        neighbours = view.hand[start : start + chooser.between(1, 8)]
        moves += [spaced(held.rank for held in neighbours), f"{card.rank} as pair"]
        moves += without_their_kinds(view.legal_moves)[:1]
    elif game.name == "hokm":
        moves += [f"discard {spaced(several)}", f"discard {card} {card}"]
    else:
        moves += [f"{card} x {spaced(chooser.some(view.table, 1, 3))}", f"{card} x {several[0]}"]
    return moves
