"""DouDizhu's checks and solver with wild ranks, and its solver for two players."""

from cardrules import doudizhu, reference

from .checks import bare, note_verdict
from .chooser import RANKS, Chooser
from .studies import note_solutions
from .tables import clumped_deck, without_their_kinds

TRIES = 6


def wild_ranks_in(cards, count, chooser):
    """Ranks that these cards hold, as far as they go."""
    held = [rank for rank in RANKS if any(card[0] == rank for card in cards)]
    spare = [rank for rank in RANKS if rank not in held]
    return "".join((chooser.shuffled(held) + spare)[:count])


def run_wild_checks(log, seed, rules, count):
    chooser = Chooser("wild checks", seed)
    cards = clumped_deck(chooser)
    # Every other card of a clumped deck makes chains, and its neighbours make bombs.
    hand = cards[: 28 : chooser.between(1, 2)][: chooser.between(6, 13)]
    rival = cards[28:41]
    table = {"rules": rules, "wild": wild_ranks_in(hand + rival[:1], count, chooser)}
    leads = doudizhu.legal_plays(hand, **table)
    rival_leads = doudizhu.legal_plays(bare(rival), **table)
    log.text("plays", f"{hand} under {table} leads {', '.join(map(str, leads))}")
    for _ in range(TRIES):
        play, other = chooser.pick(leads), chooser.pick(rival_leads)
        to_beat = chooser.pick([other, str(other), doudizhu.normalize(other)])
        log.value("plays", "a lead", (play, play.take(hand), play.indices(hand)))
        log.json("plays", "wild play", play.to_dict())
        log.call("plays", "read back", doudizhu.Play, str(play), **table)
        answers = doudizhu.legal_plays(hand, to_beat, **table)
        log.text("plays", f"over {to_beat}: {', '.join(map(str, answers))}")
        near = bare(hand[chooser.below(len(hand)) :][: chooser.between(1, 10)])
        for module in doudizhu, reference:
            log.call("plays", f"patterns of {near}", module.patterns, near, **table)
            log.call("plays", "beats", module.beats, str(play), to_beat, **table)
        tried = chooser.pick([str(play), doudizhu.normalize(play), near, *map(str, answers[-1:])])
        note_verdict(log, "wild check", doudizhu.check_play, hand, tried, str(other), **table)
    for text in chooser.some(without_their_kinds(leads), 3, 3):
        lead = doudizhu.check_play(hand, text, **table)
        log.value("verdicts", f"{text} as a lead", (lead.reason, lead.move, len(lead.options)))


def run_wild_solver(log, seed, seats, count):
    chooser = Chooser("wild solver", seed)
    cards = clumped_deck(chooser)
    hands = [cards[seat :: seats + 1][: chooser.between(3, 6)] for seat in range(seats)]
    options = {"landlord": chooser.below(seats), "rules": chooser.pick(["open", "classic"])}
    if count:
        options["wild"] = wild_ranks_in(hands[0] + hands[1], count, chooser)
    if seats == 2:
        options["spared"] = chooser.below(3)
    if chooser.one_in(2):
        options["to_beat"] = bare(cards[-1:])
    log.text("solutions", f"{hands} {options}")
    note_solutions(log, "doudizhu", doudizhu.solve, list(map(bare, hands)), **options)
