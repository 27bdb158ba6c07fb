"""Fixed deals that bring about what a fair one seldom does."""

from .chooser import FACES
from .tables import HOKM_RANKS, clumped_deck


def stacked_deal(game, options, chooser):
    makers = {"doudizhu": with_bombs, "hokm": with_a_kot, "pasur": with_jacks, "joker": with_odd}
    return makers[game](options, chooser)


def with_bombs(options, chooser):
    cards = clumped_deck(chooser)
    if options.get("players") == 2:
        cards = [card for card in cards if card[0] not in "34"]
    # Cutting the deck moves the jokers, which are last.
    cut = chooser.below(len(cards))
    cards = cards[cut:] + cards[:cut]
    deal = {"kitty": cards[:3], "hands": [cards[3:20], cards[20:37]]}
    if options.get("players") == 2:
        deal["stock"] = cards[37:]
    else:
        deal["hands"].append(cards[37:])
    if options.get("wild_ranks") and chooser.one_in(2):
        deal["wild"] = "".join(chooser.shuffled("56789TJQKA2")[: options["wild_ranks"]])
    return deal


def with_a_kot(options, chooser):
    """One of three or four seats has the highest cards, and another none with a picture."""
    players = options.get("players", 4)
    cards = sorted(FACES, key=lambda face: HOKM_RANKS.index(face[0]))
    if players == 3:
        cards.remove("2d")
    for _ in range(chooser.below(4)):
        cards.append(cards.pop(chooser.below(len(cards))))
    size = len(cards) // players
    return {"hands": chooser.shuffled([cards[seat * size :][:size] for seat in range(players)])}


def with_jacks(options, chooser):
    """All the jacks are in the first hands."""
    players = options.get("players", 2)
    jacks = [face for face in FACES if face[0] == "J"]
    numerals = chooser.shuffled([face for face in FACES if face[0] not in "JQK"])
    rest = chooser.shuffled(numerals[4:] + [face for face in FACES if face[0] in "QK"])
    cards = jacks + rest
    return {"table": numerals[:4], "hands": [cards[seat::players] for seat in range(players)]}


def with_odd(options, chooser):
    players, cards = options.get("players", 4), chooser.shuffled(FACES)
    piles = {}
    if options["odd_card"] == "hidden":
        piles["odd"] = cards.pop()
    else:
        cards.remove("Qc")
    return {"hands": [cards[seat::players] for seat in range(players)], **piles}
