"""Seeded matches on every kind of table, and all the values that leave them."""

import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from cardrules import doudizhu, engine
from games import TABLES, start, table_id, viewers

SPADES_SOURCE = Path(__file__).parents[1] / "examples" / "spades" / "src"
_FURTHER_TABLES = [
    *[("doudizhu", dict(options)) for options in doudizhu.TABLES.values()],
    ("doudizhu", {"must_bid": True, "clumped": True, "all_pass": "opener", "kitty_bonus": True}),
    ("doudizhu", {"max_stake": 4, "bomb_factors": {"hard": 3}, "reveal_hands": True}),
    (
        "hokm",
        {"first_hakem": "ace", "redeal": True, "bam": True, "kot_points": (3, 4), "target": 2},
    ),
    ("hokm", {"players": 2, "reveal_hands": True, "max_rounds": 2}),
    ("pasur", {"claims": True, "jack_sur": 10, "last_deal_surs": True, "target": 15}),
    ("pasur", {"players": 4, "claims": True, "target": 5, "reveal_hands": True}),
    ("joker", {"odd_card": "queen", "reveal_hands": True}),
    ("joker", {"players": 3, "odd_card": "hidden"}),
    ("spades", {"max_rounds": 2}),
]
ALL_TABLES = {table_id(table): table for table in TABLES + _FURTHER_TABLES}
every_table = pytest.mark.parametrize("table", ALL_TABLES)


class Sample(NamedTuple):
    game: str
    views: list
    moves: list
    events: list
    verdicts: list


def register_spades():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(SPADES_SOURCE)
        from cardrules_spades import Game
    engine.register_game(Game)


def sample(table, seed=0, every=12):
    """From one match: the views and verdicts at every so many moves, and of each way to end."""
    register_spades()
    return _sample(table, seed, every)


@cache
def _sample(table, seed, every):
    game, rng = start(ALL_TABLES[table], seed), random.Random(seed)
    views, verdicts, events, phase = [], [], [], None
    while not game.is_over:
        seat, move = game.turn, rng.choice(game.legal_moves())
        view = game.view(seat)
        if game.version % every == 0 or view.phase != phase:
            others = [viewer for viewer in viewers(game) if viewer != seat]
            views += [view, game.view(rng.choice(others))]
            verdicts += [game.check(seat, tried) for tried in (move, "As Ks", "?")]
            if rng.random() < 0.3:
                stopped = game.copy()
                stopped.resign(seat) if rng.random() < 0.5 else stopped.abandon()
                views.append(stopped.view(rng.choice(viewers(game))))
                events += stopped.events(None, since=game.version)
        phase = view.phase
        game.play(seat, move)
    views += [game.view(0), game.view(None)]
    verdicts.append(game.check(0, "pass"))
    events = list(dict.fromkeys([*events, *game.events(0), *game.events(None)]))
    moves = list(dict.fromkeys(event.move for event in events if event.type == "moved"))
    return Sample(game.name, views, moves, events, verdicts)
