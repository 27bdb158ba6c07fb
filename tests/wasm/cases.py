"""Seeded calls of the rule checks, as `(game, function, arguments, keywords)`."""

import random

from cardrules import doudizhu, guandan, new_game, pasur
from games import play_on
from support import DECK, PLAIN, PRESETS, texts

JUNK = ["", "xx", "7", "7h 7h", "LJ", "pass", "王炸", "۱۰♥", "３３", "33 as trio", "B", "3h 4", "🂡"]
NOTATIONS = ["rlcard", "douzero", "onestraw", "botzone", "chat"]
RANKS = "3456789TJQKA2"


def as_given(rng, cards):
    """As a list or as text, and now and then as something else."""
    if rng.random() < 0.04:
        return rng.choice(JUNK)
    return texts(cards) if rng.random() < 0.5 else " ".join(texts(cards))


def doudizhu_calls(rng):
    # Hands of neighbouring ranks are rich in planes and bombs.
    start = rng.randrange(len(RANKS))
    near = [card for card in DECK if str(card.rank) in [*RANKS[start : start + 7], "LJ", "BJ"]]
    pool = rng.choice([DECK, near])
    cards = rng.sample(pool, min(len(pool), 2 * rng.choice([3, 5, 8, 8, 12, 12, 17, 20])))
    hand, other = cards[::2], cards[1::2]
    table = {
        "rules": rng.choice(
            [*PRESETS, {"max_repeat": 2, "twin_pairs": False, "mixed_wilds": True}]
        ),
        "wild": rng.sample(RANKS, rng.choice([0, 0, 1, 1, 2])),
    }
    lead = rng.choice(doudizhu.legal_plays(other, **table))
    to_beat = rng.choice([None, str(lead), str(lead), as_given(rng, lead.take(other))])
    plays = doudizhu.legal_plays(hand, lead, **table) or doudizhu.legal_plays(hand, **table)
    play = rng.choice(plays)
    tries = [str(play), *(as_given(rng, some) for some in (play.take(hand), cards[:3], hand[:4]))]
    for tried in tries:
        yield "check_play", [as_given(rng, hand), tried, to_beat], table
    yield "patterns", [rng.choice(tries)], table
    yield "beats", [rng.choice(tries), str(lead)], table
    if to_beat or len(hand) <= 8 or not table["wild"]:
        yield "legal_plays", [as_given(rng, hand), to_beat], table
    notation = rng.choice(NOTATIONS)
    yield rng.choice(
        [
            ("normalize", [rng.choice(tries)], {}),
            ("to_notation", [rng.choice(tries), notation], {}),
            ("parse", [doudizhu.to_notation(hand, notation), rng.choice([notation, "chat"])], {}),
        ]
    )


def guandan_calls(rng):
    start = rng.randrange(len(RANKS))
    near = [card for card in DECK if str(card.rank) in [*RANKS[start : start + 6], "LJ", "BJ"]]
    pool, table = rng.choice([DECK, near]) * 2, {"level": rng.choice(RANKS[start:])}
    cards = rng.sample(pool, min(len(pool), 2 * rng.choice([3, 8, 12, 16])))
    hand, other = cards[::2], cards[1::2]
    lead = rng.choice(guandan.legal_plays(other, **table))
    to_beat = rng.choice([None, str(lead), as_given(rng, lead.cards)])
    play = rng.choice(
        guandan.legal_plays(hand, lead, **table) or guandan.legal_plays(hand, **table)
    )
    ranks = [card.rank for card in play.cards]
    tries = [str(play), *(as_given(rng, some) for some in (play.cards, ranks, cards[:3]))]
    for tried in tries:
        yield "check_play", [as_given(rng, hand), tried, to_beat], table
    yield "patterns", [rng.choice(tries)], table
    yield "beats", [rng.choice(tries), str(lead)], table
    yield rng.choice(
        [
            ("legal_plays", [as_given(rng, hand), to_beat], table),
            ("to_notation", [as_given(rng, hand), "njupt"], {}),
            ("parse", [guandan.to_notation(hand, "njupt"), rng.choice(["njupt", "chat"])], {}),
        ]
    )


def hokm_calls(rng):
    cards = rng.sample(PLAIN, 17)
    hand, seats = cards[: rng.randint(1, 13)], rng.sample(range(4), rng.randint(0, 4))
    trick = [[seat, str(card)] for seat, card in zip(seats, cards[12:], strict=False)]
    card = as_given(rng, rng.sample([*hand, cards[-1]], rng.choice([1, 1, 1, 1, 2])))
    seat, table = rng.choice([None, rng.randrange(4)]), {"players": rng.choice([3, 4, 4, 4])}
    yield "check_play", [as_given(rng, hand), card, trick, seat], table
    yield "legal_cards", [as_given(rng, hand), rng.choice([*"cdhs♥x", None])], {}
    yield "trick_winner", [trick, rng.choice([*"cdhs", "saras", "naras", "taknaras", "x"])], {}


def pasur_calls(rng):
    card, *table = rng.sample(PLAIN, rng.randint(1, 13))
    taken = rng.choice([*pasur.capture_options(card, table), (), table[:2], rng.sample(PLAIN, 1)])
    played = as_given(rng, [rng.choice([card] * 9 + table[:1])])
    yield "check_capture", [played, as_given(rng, table), as_given(rng, taken)], {}
    yield "capture_options", [rng.choice([str(card)] * 30 + JUNK), as_given(rng, table)], {}


def checks(count):
    rng, calls = random.Random(1), []
    makers = {
        "doudizhu": doudizhu_calls,
        "guandan": guandan_calls,
        "hokm": hokm_calls,
        "pasur": pasur_calls,
    }
    while len(calls) < count:
        calls += [(game, *call) for game, make in makers.items() for call in make(rng)]
    return calls


def views_in_play(count):
    """Each is of the seat to move, in the card play."""
    tables = [("doudizhu", {"landlord": 0, "wild_ranks": wild}) for wild in (0, 1, 2)]
    tables += [("hokm", {"players": 3}), ("hokm", {}), ("pasur", {}), ("guandan", {"level": "lot"})]
    for seed in range(count):
        name, options = tables[seed % len(tables)]
        game = play_on(new_game(name, seed=seed, **options), seed % 23, seed)
        if (view := game.view(game.to_move)).phase == "play":
            yield view
