"""Any JSON gives a view that the bots take, or a `ValueError`."""

import copy
import json
import random
import sys

import atheris

with atheris.instrument_imports(include=["cardrules"]):
    from cardrules import doudizhu, list_games, load_view, new_game
    from cardrules.bots import RuleBot, SearchBot

    list_games()

TABLES = [
    *[("doudizhu", options) for options in [{}, *doudizhu.TABLES.values()]],
    *[("hokm", {"players": players, "target": 2, "redeal": True}) for players in (2, 3, 4)],
    *[("pasur", {"players": players, "target": 9, "claims": True}) for players in (2, 4)],
    ("shelem", {"max_rounds": 2}),
    ("guandan", {"max_rounds": 2, "ace_tries": 2, "scores": [12, 3, 12, 3]}),
    *[("joker", {"players": players, "reveal_hands": True}) for players in (2, 5)],
]
MOVES_BETWEEN_VIEWS = 5


def real_views():
    rng = random.Random(0)
    for name, options in TABLES:
        game = new_game(name, **options, seed=0)
        while not game.is_over:
            if game.version % MOVES_BETWEEN_VIEWS == 0:
                yield game.view(game.turn).to_dict()
            game.play(game.turn, rng.choice(game.legal_moves()))
        yield game.view(None).to_dict()


VIEWS = list(real_views())


def pick_slot(view, source):
    """A list or a dict somewhere in the view, and one of its keys."""
    holder = view
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = keys[source.ConsumeIntInRange(0, len(keys) - 1)]
        if not holder[key] or not isinstance(holder[key], list | dict) or source.ConsumeBool():
            return holder, key
        holder = holder[key]


def edited(source):
    """Random bytes are hardly ever a view, so they say how to edit a real one."""
    view = copy.deepcopy(source.PickValueInList(VIEWS))
    for _ in range(source.ConsumeIntInRange(1, 3)):
        holder, key = pick_slot(view, source)
        match source.ConsumeIntInRange(0, 4):
            case 0:
                del holder[key]
            case 1:
                holder[key] = source.ConsumeInt(source.PickValueInList([1, 4, 8, 20]))
            case 2:
                holder[key] = source.ConsumeUnicode(8)
            case 3:
                holder[key] = source.PickValueInList([None, True, 0, 1, 2, 3, 0.5, [], {}])
            case 4:
                donor, donor_key = pick_slot(source.PickValueInList(VIEWS), source)
                holder[key] = copy.deepcopy(donor[donor_key])
    return json.dumps(view)


def try_view(data):
    for text in data, edited(atheris.FuzzedDataProvider(data)):
        try:
            view = load_view(text)
        except ValueError:
            continue
        assert load_view(view.to_dict()) == view
        if view.legal_moves:
            assert RuleBot(0).choose(view) in view.legal_moves
            assert SearchBot(0, playouts=2).choose(view) in view.legal_moves


atheris.Setup(sys.argv, try_view)
atheris.Fuzz()
