"""The functions that need no game: rule checks, card text, decks and shufflers."""

import copy
import pickle
from collections import Counter

import cardrules
from cardrules import doudizhu, hokm, joker, pasur, reference

from .chooser import FACES, JOKERS, Chooser
from .tables import clumped_deck, make_shuffler, spaced, without_their_kinds

TRIES = 10
TRUMPS = ["c", "d", "h", "s", "saras", "naras", "taknaras"]
SYMBOLS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def bare(cards):
    return " ".join(card if card in JOKERS else card[0] for card in cards)


def note_verdict(log, sort, check, *arguments, **keywords):
    verdict = log.call("verdicts", f"{sort} {arguments}", check, *arguments, **keywords)
    if verdict is not None:
        log.json("verdicts", sort, verdict.to_dict())


def run_doudizhu_checks(log, seed, rules):
    chooser = Chooser("doudizhu checks", seed)
    if isinstance(rules, dict):
        rules = doudizhu.Rules(**rules)
    log.json("rules", "kicker rules", doudizhu.Rules.preset(rules).to_dict())
    cards = clumped_deck(chooser)
    hand, rival = cards[: chooser.between(8, 20)], cards[20:40]
    leads = doudizhu.legal_plays(hand, rules=rules)
    rival_leads = doudizhu.legal_plays(bare(rival), rules=rules)
    log.text("plays", f"{hand} leads {', '.join(map(str, leads))}")
    for _ in range(TRIES):
        play, other = chooser.pick(leads), chooser.pick(rival_leads)
        to_beat = chooser.pick([other, str(other), doudizhu.normalize(other)])
        taken = [str(card) for card in play.take(hand)]
        log.value("plays", "a lead", (play, play.take(bare(hand)), play.indices(hand), taken))
        log.json("plays", "play", play.to_dict())
        log.call("plays", f"over {to_beat}", doudizhu.legal_plays, hand, to_beat, rules=rules)
        log.call("plays", "beats", doudizhu.beats, taken, to_beat, rules=rules)
        start = chooser.below(len(hand))
        near = hand[start : start + chooser.between(1, 12)]
        tried = chooser.pick([taken, bare(taken), near, bare(near), rival[:1], "", hand[:1] * 2])
        log.call("plays", f"patterns of {near}", doudizhu.patterns, near, rules=rules)
        log.call("plays", "as a Play", doudizhu.Play, bare(taken), rules=rules)
        note_verdict(
            log, "doudizhu check", doudizhu.check_play, hand, tried, str(other), rules=rules
        )
        lead = doudizhu.check_play(hand, tried, rules=rules)
        log.value("verdicts", "as a lead", (lead.reason, lead.move, len(lead.options)))
    for text in without_their_kinds(leads)[:2]:
        note_verdict(log, "doudizhu check", doudizhu.check_play, hand, text, rules=rules)
    for notation in "rlcard", "douzero", "onestraw":
        for given in hand, bare(hand):
            text = log.call("notations", notation, doudizhu.to_notation, given, notation)
            log.call("notations", "read back", doudizhu.parse, text, notation)
    for play in leads[:: len(leads) // TRIES + 1]:
        action = log.call("notations", f"{play}", cardrules.envs.to_rlcard_action, play)
        if action is not None:
            log.call("notations", "read back", cardrules.envs.from_rlcard_action, action)


def run_hokm_checks(log, seed):
    chooser = Chooser("hokm checks", seed)
    for _ in range(TRIES):
        cards = chooser.shuffled(FACES)
        players = chooser.between(2, 4)
        hand = cards[: chooser.between(1, 13)]
        trick = list(enumerate(cards[20 : 20 + chooser.between(0, players)]))
        card = chooser.pick([*hand, *hand, cards[30], None, "xx", spaced(cards[:2])])
        seat = chooser.pick([None, chooser.below(players), len(trick) % players])
        note_verdict(log, "hokm check", hokm.check_play, hand, card, trick, seat, players=players)
        suit = chooser.pick([None, *"cdhs"])
        for legal_cards in hokm.legal_cards, reference.legal_cards:
            log.call("plays", f"{hand} after {suit}", legal_cards, [None, *hand], suit)
        for trump in TRUMPS:
            log.call("plays", f"{trick} under {trump}", hokm.trick_winner, trick, trump)


def run_pasur_checks(log, seed):
    chooser = Chooser("pasur checks", seed)
    for _ in range(TRIES):
        card, stray, *table = chooser.some(FACES, 2, 14)
        options = log.call("plays", f"{card} on {table}", pasur.capture_options, card, table)
        log.call("plays", "by the reference", reference.capture_options, card, table)
        wrong = ["", stray, spaced(table[:1] * 2), spaced(chooser.some(table, 1, 3))]
        for selection in chooser.pick(wrong), chooser.pick([*map(spaced, options), None]):
            note_verdict(log, "pasur check", pasur.check_capture, card, table, selection)


def run_cards(log, seed):
    chooser = Chooser("cards", seed)
    faces = chooser.some(FACES, 1, 12)
    spellings = [
        chooser.pick([face, face.lower(), face.upper(), face.replace("T", "10"), symbolic(face)])
        for face in faces
    ]
    text = chooser.pick([" ", ",", "-", "; ", "、", "\n"]).join(spellings)
    cards = log.call("cards", repr(text), cardrules.parse_cards, text)
    log.value("cards", "faces", [(card.rank, card.suit, repr(card)) for card in cards])
    for game in doudizhu, hokm, pasur, joker:
        log.value("cards", "sorted", sorted(cards, key=game.sort_key))
    for wrong in "xx", "7", "1h", 7:
        log.call("cards", f"{wrong!r}", cardrules.parse_cards, wrong)

    deck = cardrules.Deck(cardrules.DeckDefinition.standard(jokers=seed % 3))
    for _ in range(2):
        log.call("decks", "draw", deck.draw)
        deck.shuffle(cardrules.FisherYates(seed))
        log.call("decks", "draw_many", deck.draw_many, chooser.between(0, 60))
        log.value("decks", "left", (len(deck), deck.try_draw(), deck.drawn, deck.remaining))
        deck.reset()
    log.call("decks", "DouDizhu's deal", doudizhu.deal, cardrules.FisherYates(seed))


def symbolic(face):
    return face[0] + SYMBOLS[face[1]]


def run_shuffler(log, seed, name):
    chooser = Chooser("shuffler", seed)
    if name == "dotnet":
        key = chooser.below(2**32) - 2**31
    else:
        key = [seed, -(seed**30), f"种子 {seed}", bytes(range(seed))][seed % 4]
    shuffler = make_shuffler(name, key, players=2 + seed % 7)
    for _ in range(3):
        size = chooser.pick([0, 1, 2, 10, 52, 54, 300])
        items = [*FACES, "BJ"] if name == "no_pairs" else list(range(size))
        shuffler.shuffle(items)
        log.text("orders", f"{items} after {shuffler.calls} calls")
        shuffler = chooser.pick([copy.copy(shuffler), pickle.loads(pickle.dumps(shuffler))])


def run_bad_options(log, seed, game, choices):
    log.call("errors", f"{choices[seed]}", cardrules.new_game, game, **choices[seed])


def run_notations(log, seed):
    chooser = Chooser("notations", seed)
    cards = chooser.some(FACES + JOKERS, 1, 20)
    for notation, given in ("botzone", cards), ("chat", cards), ("chat", bare(cards)):
        written = log.call("notations", notation, doudizhu.to_notation, given, notation)
        log.call("notations", "read back", doudizhu.parse, written, notation)
    suit_first = spaced(card[1].upper() + card[0] for card in cards if card not in JOKERS)
    log.call("notations", suit_first, doudizhu.parse, suit_first, "rlcard")
    log.call("notations", "a Counter", doudizhu.normalize, Counter(bare(cards).split()))


def run_clumped_shuffle(log, seed):
    shuffler = doudizhu.ClumpedShuffle([seed, f"种子 {seed}", bytes(range(seed))][seed % 3])
    log.call("orders", "a deal", doudizhu.deal, shuffler)
    shuffler = pickle.loads(pickle.dumps(shuffler))
    for_two = list(cardrules.parse_cards([face for face in FACES + JOKERS if face[0] not in "34"]))
    shuffler.shuffle(for_two)
    log.text("orders", f"{spaced(for_two)} after {shuffler.calls} calls")
