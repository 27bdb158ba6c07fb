"""Makes a sample of records for a pin, and opens the stored ones."""

import json

import cardrules

from .chooser import Chooser
from .games import note_events, note_everything, note_view, play_on
from .matches import advance, note_state, open_table, table_options

# Enough to reach a deal that the record does not hold.
MOVES_AFTER_LOADING = 150
ENDINGS = ["in play", "resigned", "abandoned", "export", "export of a round"]
WORDS = ["rain", "", "苹果", "انار", "42", "é", "e\u0301", " two words "]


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


def sample_record(game, options, seed, ending):
    """A match left at some point, with moves undone on the way and sometimes at the end."""
    match, chooser = open_table(game, options, seed), Chooser("record", game, seed)
    if ending.startswith("export"):
        finish_round(match, chooser)
    if ending == "export of a round":
        finish_round(match, chooser)
        last = sum(event.type == "round_ended" for event in match.events(None))
        return match.export(round=last)
    for _ in range(chooser.between(1, 4)):
        advance(match, chooser, chooser.between(2, 20))
        match.undo()
    advance(match, chooser, chooser.below(3))
    if not match.is_over and (ending == "resigned" or (ending == "export" and seed % 2)):
        match.resign(chooser.below(match.players))
    elif not match.is_over and ending == "abandoned":
        match.abandon()
    is_shareable = match.is_over or match.view(None).last_round
    return match.export() if ending == "export" and is_shareable else match.to_json()


def finish_round(match, chooser):
    number = match.view(None).round
    while not match.is_over and match.view(None).round == number:
        advance(match, chooser, 4)


def run_stored_match(log, seed, texts):
    text, chooser = texts[seed], Chooser("loaded", seed)
    record = json.loads(text)
    game = cardrules.load_game([text, record, text.encode(), text.encode("utf-16")][seed % 4])
    seat = seed % game.players
    note_state(log, game)
    note_view(log, "views", game.view(seat))
    note_events(log, "events", game, seat, None)
    note_view(log, "copies", cardrules.load_game(game.to_json()).view(None))
    edited = record | {"first": 1 - min(record["first"], 1)}
    log.call("verdicts", "an edited record", cardrules.load_game, edited)
    is_export = record["seed"] is None
    if not is_export:
        for _ in range(3):
            log.call("copies", "undo", game.undo)
        note_state(log, game)
        advance(game, chooser, MOVES_AFTER_LOADING)
        note_view(log, "moves", game.view(seat))


def pledged_match(game, options, seed):
    """A short match from a pledge, with its secret and words."""
    chooser = Chooser("pledge", game, seed)
    secret = bytes(chooser.below(256) for _ in range(32)).hex()
    options = table_options(game, options, seed)
    words = [chooser.pick(WORDS) for _ in range(cardrules.new_game(game, **options).players)]
    match = cardrules.new_game(game, seed=cardrules.Pledge(secret).seed(words), **options)
    advance(match, chooser, chooser.between(20, 90))
    if not match.is_over:
        match.abandon()
    return match, secret, words


def sample_proof(game, options, seed):
    match, _, _ = pledged_match(game, options, seed)
    return {"game": game, "options": options, "export": match.export()}


def run_fair_deal(log, seed, proofs):
    proof = proofs[seed]
    match, secret, words = pledged_match(proof["game"], proof["options"], seed)
    pledge, other = cardrules.Pledge(secret), cardrules.Pledge("00" * 32)
    log.value("seeds", f"{words}", (pledge.secret, pledge.commitment, pledge.seed(words).hex()))
    note_view(log, "views", match.view(0))
    for label, *claims in [
        ("stored", proof["export"], pledge.commitment, secret, words),
        ("new", match.export(), pledge.commitment, secret, words),
        ("another word", proof["export"], pledge.commitment, secret, ["snow", *words[1:]]),
        ("another commitment", proof["export"], other.commitment, secret, words),
        ("another pledge", proof["export"], other.commitment, other.secret, words),
    ]:
        log.call("verdicts", label, cardrules.verify, *claims)
