"""Verdicts' details. A pin stores the keys that each example had, so any may gain more."""

import cardrules

from .chooser import Chooser
from .games import doubtful_moves
from .matches import NEW_WORDS, advance, open_table

# This holds a game's name as a sentence writes it.
FREE_DETAILS = {"game"}
MOVES_SEARCHED = 60
SEEDS_SEARCHED = 6


def keys_of(verdict):
    return sorted(verdict.details.keys() - FREE_DETAILS)


def note_details(log, verdict, keys):
    details = {key: verdict.details.get(key, "<gone>") for key in keys}
    log.text("details", f"{verdict.reason} {details}")


def sample_refusals(game, tables):
    """One example of each reason with each set of details that a search of the tables finds."""
    found = {}
    for options in tables:
        for seed in range(SEEDS_SEARCHED):
            for made, match in positions(game, options, seed):
                for question in questions(match, Chooser("doubts", seed, made)):
                    verdict = match.check(**question)
                    example = {"options": options, "seed": seed, "made": made}
                    example |= {"question": question, "keys": keys_of(verdict)}
                    found.setdefault((verdict.reason, *example["keys"]), example)
    return list(found.values())


def positions(game, options, seed):
    match, chooser = open_table(game, options, seed), Chooser("refusals", seed)
    for made in range(MOVES_SEARCHED):
        yield made, match
        advance(match, chooser, 1)


def questions(match, chooser):
    seat = match.to_move or 0
    texts = [*map(str, doubtful_moves(match, seat, chooser)), *NEW_WORDS, "pass"]
    yield from ({"seat": seat, "move": text} for text in texts if len(text) < 100)
    yield {"seat": (seat + 1) % match.players, "move": "pass"}
    yield {"seat": seat, "move": "pass", "version": match.version + 1}


def run_game_details(log, seed, game, examples):
    example = examples[seed]
    steps = positions(game, example["options"], example["seed"])
    match = next(match for made, match in steps if made == example["made"])
    note_details(log, match.check(**example["question"]), example["keys"])


def check_verdict(game, arguments, keywords):
    module = getattr(cardrules, game)
    check = module.check_capture if game == "pasur" else module.check_play
    return check(*arguments, **keywords)


def sample_check(game, *arguments, **keywords):
    call = {"game": game, "arguments": arguments, "keywords": keywords}
    return {"call": call, "keys": keys_of(check_verdict(**call))}


def run_check_details(log, seed, examples):
    note_details(log, check_verdict(**examples[seed]["call"]), examples[seed]["keys"])
