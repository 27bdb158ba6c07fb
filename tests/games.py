"""Every table that the conformance suite plays, and helpers for playing one."""

import dataclasses
import functools
import json
import random

from cardrules import Card, doudizhu, new_game, parse_cards

TABLES = [
    ("doudizhu", {"max_rounds": 2}),
    ("doudizhu", {"bidding": "rob", "rules": "rlcard", "spring": 3}),
    ("doudizhu", {"landlord": 1, "rules": "pagat"}),
    *[
        ("hokm", {"players": players, "target": 2, "no_trump": players != 3})
        for players in (2, 3, 4)
    ],
    *[("pasur", {"players": players, "target": 18}) for players in (2, 3, 4)],
    ("shelem", {"max_rounds": 2}),
    (
        "shelem",
        {"max_rounds": 2, "target": 150, "ace_points": 15, "score": "bid", "double_loss": False},
    ),
    ("guandan", {"max_rounds": 2}),
    ("guandan", {"max_rounds": 2, "tribute": False, "ace_tries": 1, "level": "lot"}),
    *[("joker", {"players": players, "max_rounds": 2}) for players in range(2, 9)],
    ("joker", {"players": 4, "pairs": "rank", "opening": "no_pairs"}),
    ("joker", {"players": 3, "pairs": "rank"}),
]

# A Pasur deal from Baghal, arXiv 2508.06559.
PAPER_DEAL = {
    "table": "Ac As 9d Kd",
    "hands": [
        "4c 4d 7d Qc  6c 6d 9h Jc  5d 9c Th Kc  2c 3c Js Qs  4h 4s 7h Jh  Ah 3s Tc Qd",
        "3d 3h 5c Ks  6h 7c Jd Kh  Ad 6s 8c 8s  7s 8d 8h Qh  2d 5h 9s Ts  2h 2s 5s Td",
    ],
}


class Stacked:
    """A shuffler that always gives these cards' order."""

    def __init__(self, cards):
        self.cards = cards

    def shuffle(self, items):
        items.sort(key=self.cards.index)


def table_id(table):
    name, options = table
    return "-".join([name, *(f"{key}={value}" for key, value in options.items())])


def start(table, seed, **more):
    name, options = table
    return new_game(name, **(options | more), seed=seed)


def play_on(game, moves=10**5, seed=0):
    """Plays random moves, and returns the game."""
    rng = random.Random(seed)
    for _ in range(moves):
        if game.is_over:
            break
        game.play(game.to_move, rng.choice(game.legal_moves()))
    return game


def play(game, *moves):
    for move in moves:
        game.play(game.to_move, move)
    return game


def viewers(game):
    return [*range(game.players), None]


def everything(game):
    """All that anyone can see of a game."""
    views = [game.view(seat) for seat in viewers(game)]
    ids = [card.id for view in views for card in view.hand]
    events = [game.events(seat) for seat in viewers(game)]
    return json.dumps([view.to_dict() for view in views]), ids, events


def but_for_version(game):
    views, ids, events = everything(game)
    return [{**view, "version": 0} for view in json.loads(views)], ids, events


def cards_in(value):
    """Every card anywhere in a value."""
    if isinstance(value, Card):
        return [value]
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    return (
        [card for part in value for card in cards_in(part)]
        if isinstance(value, list | tuple)
        else []
    )


def filled(deck, sizes, *wanted):
    """Piles of these sizes that start with the wanted cards, and share out the rest of the deck."""
    piles = [list(parse_cards(cards)) for cards in [*wanted, *[""] * (len(sizes) - len(wanted))]]
    rest = iter([card for card in deck if not any(card in pile for pile in piles)])
    return [
        pile + [next(rest) for _ in range(size - len(pile))]
        for pile, size in zip(piles, sizes, strict=True)
    ]


def pasur_minimax(game, move):
    """By brute force: the mover's points for the round, less the other side's, after `move`."""
    seat, game = game.to_move, game.copy()
    game.play(seat, move)
    if game.is_over:
        points = game.view(None).last_round.points
        return points[seat] - points[seat - 1]
    return -max(pasur_minimax(game, reply) for reply in game.legal_moves())


def doudizhu_winning_moves(hands, to_beat, *, landlord, played_by=None, spared=0, **table):
    """The texts of seat 0's winning moves, by plain minimax on the rule checks."""

    def options(hand, to_beat):
        return [*doudizhu.legal_plays(hand, to_beat, **table), *([None] if to_beat else [])]

    @functools.cache
    def landlord_wins(hands, turn, to_beat, by, move):
        following = (turn + 1) % len(hands)
        if move:
            gone = move.indices(hands[turn])
            rest = tuple(rank for at, rank in enumerate(hands[turn]) if at not in gone)
            if len(rest) <= (0 if turn == landlord else spared):
                return turn == landlord
            hands, to_beat, by = (*hands[:turn], rest, *hands[turn + 1 :]), move, turn
        elif following == by:
            to_beat = None
        replies = options(hands[following], to_beat)
        ends = (landlord_wins(hands, following, to_beat, by, reply) for reply in replies)
        return any(ends) if following == landlord else all(ends)

    return [
        str(move or "pass")
        for move in options(hands[0], to_beat)
        if landlord_wins(hands, 0, to_beat, played_by or len(hands) - 1, move) == (landlord == 0)
    ]
