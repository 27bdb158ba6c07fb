"""Makes a sample of records for a pin, and opens the stored ones."""

import cardrules

from .chooser import Chooser
from .games import note_events, note_everything, note_view, play_on
from .tables import choose_move, in_some_form, start_game

# Enough to reach a deal that the record does not hold.
MOVES_AFTER_LOADING = 150


def sample_record(game, options, seed):
    """A match left at some point, with moves undone on the way and sometimes at the end."""
    match = start_game(game, options, seed)
    chooser = Chooser("record", game, seed)
    for _ in range(chooser.between(10, 110)):
        if match.is_over:
            break
        move = choose_move(match, match.legal_moves(), chooser, "greedy")
        match.play(match.to_move, in_some_form(match, move, chooser))
        has_new_deal = not match.view(None).history
        if chooser.one_in(2 if has_new_deal else 25):
            match.undo()
            if has_new_deal and chooser.one_in(2):
                break
    return match.to_json()


def run_record(log, seed, texts):
    game = cardrules.load_game(texts[seed])
    note_everything(log, game)
    note_view(log, "copies", cardrules.load_game(game.to_json()).view(0))
    unwound = game.copy()
    for _ in range(5):
        log.call("copies", "undo", unwound.undo)
    note_view(log, "copies", unwound.view(0))
    version = game.version
    game = play_on(log, game, Chooser("loaded", seed), "greedy", MOVES_AFTER_LOADING)
    note_events(log, "events", game, 0, version)
    log.call("verdicts", "a cut record", cardrules.load_game, texts[seed][:-20])
    edited = texts[seed].replace('"first": 0', '"first": 1')
    if edited != texts[seed]:
        log.call("verdicts", "an edited record", cardrules.load_game, edited)
