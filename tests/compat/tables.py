"""Sets a table up from its stored options, and plays its moves in every form that a game takes."""

import cardrules
from cardrules import doudizhu, joker

from .chooser import FACES, JOKERS, Chooser

HOKM_RANKS = "23456789TJQKA"


def start_game(game, options, seed):
    options = live_options(game, options, seed)
    options["seed"] = [seed, f"seed {seed}", b"%d" % seed, -seed * 2**70][seed % 4]
    if seed % 3:
        return cardrules.new_game(game, **options)
    return getattr(cardrules, game).Game(**options)


def live_options(game, options, seed):
    """Stored options are JSON, so a shuffler, a deal and a `Rules` are named and made here."""
    options = dict(options)
    players = options.get("players") or cardrules.list_games()[game][0]
    if "shuffler" in options:
        options["shuffler"] = make_shuffler(options["shuffler"], seed, players)
    if "deal" in options:
        options["deal"] = make_deal(game, players, Chooser("deal", seed))
    if isinstance(options.get("rules"), dict) and seed % 2:
        options["rules"] = doudizhu.Rules(**options["rules"])
    return options


def make_shuffler(name, seed, players=4):
    makers = {
        "own": Chooser,
        "fisher_yates": cardrules.FisherYates,
        "dotnet": cardrules.FisherYates.dotnet,
        "insertion": cardrules.InsertionShuffle,
        "reference": cardrules.reference.FisherYates,
        "clumped": lambda seed: doudizhu.ClumpedShuffle(seed),
        "no_pairs": lambda seed: joker.NoOpeningPairs(players, seed=seed),
    }
    return makers[name](seed)


def clumped_deck(chooser):
    """DouDizhu's deck with most of a rank together: fair deals seldom have planes or bombs."""
    ranks = chooser.shuffled(sorted({face[0] for face in FACES}))
    cards = [rank + suit for rank in ranks for suit in chooser.shuffled("cdhs")] + JOKERS
    for _ in range(chooser.between(3, 20)):
        cards.append(cards.pop(chooser.below(len(cards))))
    return cards


def make_deal(game, players, chooser):
    if game == "doudizhu":
        cards = clumped_deck(chooser)
        return {"hands": [cards[0:17], cards[17:34], cards[34:51]], "kitty": cards[51:]}
    cards = chooser.shuffled([*FACES, "BJ"] if game == "joker" else FACES)
    piles = {}
    if game == "pasur":
        piles["table"], cards = cards[:4], cards[4:]
    elif game == "hokm" and players == 2:
        piles["stock"], cards = cards[:42], cards[42:]
    elif game == "hokm" and players == 3:
        cards.remove("2d")
    return {"hands": [" ".join(cards[seat::players]) for seat in range(players)], **piles}


def choose_move(game, moves, chooser, style):
    """Uniform play hardly ever makes a redeal, a spring, a kot or a sur, so some games lean."""
    if style == "timid" and not chooser.one_in(8):
        moves = [move for move in moves if move.kind == "pass"] or moves
    elif style == "greedy" and game.name == "hokm":
        if moves[0].kind == "play":
            best = max if game.to_move % 2 else min
            return best(moves, key=lambda move: HOKM_RANKS.index(move.cards[0].rank.value))
    elif style == "greedy":
        sizes = [len(move.captured if game.name == "pasur" else move.cards) for move in moves]
        most = max(sizes)
        moves = [move for move, size in zip(moves, sizes, strict=True) if size == most]
    return chooser.pick(moves)


def in_some_form(game, move, chooser):
    """The move as a `Move`, its text, a `Card`, a `Play` or text that names the suits."""
    form = chooser.below(8)
    if form < 4:
        return move
    if form == 4 and game.name == "doudizhu" and move.kind == "play":
        return with_suits(move, game.view(game.to_move).hand, chooser)
    if form == 5 and game.name == "doudizhu" and move.kind == "play":
        return move.play
    if form == 5 and game.name != "doudizhu" and move.kind in ("play", "lay"):
        return move.cards[0]
    if form == 6 and move.kind == "capture":
        return f"{move.cards[0]} x {spaced(reversed(move.captured))}"
    return str(move)


def with_suits(move, hand, chooser):
    _, separator, kind = str(move).partition(" as ")
    held = chooser.shuffled(hand)
    cards = []
    for rank in move.play.ranks:
        cards.append(next(card for card in held if card.rank == rank and card not in cards))
    return spaced(cards) + separator + kind


def without_their_kinds(plays):
    """The bare cards of those plays that can be read as several kinds."""
    return [text.partition(" as ")[0] for text in map(str, plays) if " as " in text]


def spaced(items):
    return " ".join(map(str, items))
