"""The cases that the next pin will hold. A pin stores its own, so this list may change freely."""

from dataclasses import dataclass

from .records import sample_record

PRESETS = ["open", "classic", "douzero", "rlcard", "openspiel", "pagat"]
CUSTOM_RULES = [
    {"own_rank": False, "max_repeat": 2, "twin_pairs": False},
    {"both_jokers": False, "adjacent_trio": False, "four_with_two": False},
]
SHUFFLERS = ["own", "fisher_yates", "dotnet", "insertion"]
SEEDS_FOR_A_TABLE = 32

TABLES = {
    "doudizhu": [
        {},
        *({"rules": rules, "deal": "made"} for rules in PRESETS + CUSTOM_RULES),
        {"bidding": "rob"},
        {"bidding": "rob", "first": 2, "spring": 3, "max_rounds": 2, "rules": "classic"},
        {"landlord": 0, "rules": "rlcard", "spring": 1, "players": None, "max_rounds": None},
        {"landlord": 2, "first": 1, "max_rounds": 2, "deal": "made"},
        {"players": 3, "bidding": "points", "scores": [5, -9, 4], "max_rounds": 3},
        {"spring": 1000, "first": 1, "deal": "made"},
        *({"shuffler": name} for name in SHUFFLERS),
        {"shuffler": "own", "deal": "made", "max_rounds": 2},
    ],
    "hokm": [
        *({"players": players, "target": 2} for players in (2, 3, 4)),
        *({"players": players, "no_trump": True, "max_rounds": 1} for players in (2, 3, 4)),
        *({"players": players, "deal": "made", "target": 1} for players in (2, 3, 4)),
        {"scores": [5, 6, 5, 6], "players": None, "max_rounds": None},
        {"players": 3, "first": 2, "scores": [0, 3, 1], "max_rounds": 2},
        {"players": 2, "first": 1, "scores": [6, 4], "no_trump": False, "max_rounds": 1},
        {"first": 3, "max_rounds": 3, "target": 3, "no_trump": True},
        *({"shuffler": name, "max_rounds": 1} for name in SHUFFLERS),
    ],
    "pasur": [
        *({"players": players, "target": 15} for players in (2, 3, 4)),
        *({"players": players, "deal": "made", "max_rounds": 1} for players in (2, 3, 4)),
        {"scores": [49, 50], "players": None, "max_rounds": None},
        {"players": 4, "scores": [55, 40, 55, 40], "first": 3},
        {"players": 3, "scores": [50, 55, 45], "first": 1, "sur_points": 10},
        {"cancel_surs": False, "max_rounds": 2},
        {"cancel_surs": True, "sur_limit": None, "target": 200, "max_rounds": 4},
        {"players": 4, "cancel_surs": False, "sur_points": 100, "max_rounds": 1},
        {"sur_limit": None, "scores": [52, 52], "first": 1},
        {"sur_limit": 0, "max_rounds": 1},
        {"sur_limit": 8, "sur_points": 0, "max_rounds": 2},
        *({"shuffler": name, "max_rounds": 1} for name in SHUFFLERS),
    ],
    "joker": [
        {},
        *({"players": players} for players in (2, 3, 8)),
        *({"players": players, "pairs": "rank"} for players in (2, 4, 5)),
        {"players": 6, "pairs": "color", "opening": "discard"},
        {"players": 2, "opening": "no_pairs"},
        {"players": 7, "pairs": "rank", "opening": "discard", "first": 5},
        {"players": 3, "pairs": "rank", "scores": [-1, 0, -2], "max_rounds": 3},
        {"players": 4, "deal": "made"},
        {"players": 3, "shuffler": "no_pairs"},
        {"players": 3, "shuffler": "own", "max_rounds": 2},
    ],
}

# Whole matches are long, so they get few seeds.
WHOLE_MATCHES = [(game, {"players": count}) for game in ("hokm", "pasur") for count in (2, 3, 4)]

RECORDED = {
    "doudizhu": [
        {},
        {"bidding": "rob", "max_rounds": 3, "first": 1},
        {"rules": CUSTOM_RULES[0], "deal": "made", "max_rounds": 2, "spring": 3},
        {"landlord": 1, "rules": "rlcard", "scores": [2, -4, 2], "max_rounds": 4},
        {"shuffler": "own", "max_rounds": 3},
    ],
    "hokm": [
        {},
        {"players": 2, "no_trump": True},
        {"players": 3, "deal": "made", "scores": [1, 0, 2]},
        {"shuffler": "dotnet", "target": 1, "first": 2},
    ],
    "pasur": [
        {},
        {"players": 3, "sur_limit": None, "sur_points": 10, "shuffler": "insertion"},
        {"players": 4, "cancel_surs": False, "deal": "made", "first": 1},
        {"scores": [50, 58], "max_rounds": 1},
    ],
    "joker": [
        {},
        {"players": 3, "pairs": "rank", "max_rounds": 5},
        {"players": 6, "opening": "discard", "first": 4, "max_rounds": 2},
    ],
}

SIMULATED = {
    "doudizhu": [
        {},
        *({"rules": rules} for rules in PRESETS[1:] + CUSTOM_RULES),
        {"spring": 5, "first": 1},
        {"deal": "made"},
    ],
    "hokm": [{}, {"first": 3}, {"players": 4, "deal": "made", "first": 1}],
    "pasur": [
        {},
        {"players": 3, "first": 2},
        {"players": 4, "cancel_surs": False, "sur_points": 10},
        {"scores": [50, 10]},
        {"scores": [50, 10], "sur_limit": None},
        {"deal": "made", "first": 1},
    ],
}

ENVIRONMENTS = {
    "doudizhu": [
        {},
        {"rules": "rlcard", "landlord": 0},
        {"rules": "pagat", "bidding": "rob", "max_rounds": 2, "scores": [300, -300, 0]},
    ],
    "hokm": [{"players": count, "target": 2, "no_trump": count < 4} for count in (2, 3, 4)],
    "pasur": [{"players": count, "max_rounds": 2} for count in (2, 3, 4)],
    "joker": [{}, {"players": 2, "max_rounds": 2}, {"players": 8, "pairs": "rank"}],
}

BAD_FOR_ALL = [
    {"players": 9},
    {"players": "4"},
    {"first": 8},
    {"first": -1},
    {"max_rounds": 0},
    {"scores": [0]},
    {"scores": "00"},
    {"seed": 1.5},
    {"shuffler": 3},
    {"deal": {"hands": []}},
    {"deal": "cards"},
]
BAD_OPTIONS = {
    "doudizhu": [{"rules": "xx"}, {"bidding": "xx"}, {"landlord": 3}, {"spring": 0}, {"xx": 1}],
    "hokm": [{"target": 0}, {"no_trump": "no"}, {"scores": [1, 0, 2, 0]}, {"xx": 1}],
    "pasur": [{"sur_points": 101}, {"sur_limit": -1}, {"scores": [62, 0]}, {"xx": 1}],
    "joker": [{"pairs": "xx"}, {"players": 3, "pairs": "rank", "opening": "no_pairs"}, {"xx": 1}],
}

COMMANDS = [
    "check doudizhu '33 999 KK' '999 33' --to-beat 88844 --rules rlcard",
    "check doudizhu 3KKKKQQQQ KKKKQQQQ",
    "check doudizhu '3s 3h 9d' 9d --to-beat K",
    "check doudizhu 33333 3",
    "check hokm '2h Ks As' Ks --trick 9h",
    "check hokm '2h Ks As' 2h --trick '9h 3c' --players 3",
    "check hokm '2h Ks As' 2h --trick '9h 3c' --players 2",
    "check pasur 7h '4c 9d'",
    "check pasur 7h 'Ac 3d 4s' '3d Ac'",
    "check pasur Js 'Ac Qd Jh' Ac",
    "deal --seed 7",
    "deal doudizhu --seed words --rules pagat -o first=2",
    *(f"deal {game} --players {count} --seed 7" for game in ("hokm", "pasur") for count in (2, 3)),
    "deal hokm --seed -3",
    "deal joker --players 5 --seed 1 --option pairs=rank",
    "deal hokm --players 9",
    "solve doudizhu 3455KK 345522",
    "solve doudizhu 3399A 44TT2 55JQ --to-beat 88 --played-by 1 --landlord 1 --rules classic",
    "solve doudizhu 3 22 --to-beat 4 --max-nodes 100000",
    "solve pasur --seed 7",
    "simulate doudizhu --rounds 500 --seed 1 -o rules=rlcard",
    "simulate hokm --rounds 500 --seed 1 --threads 2",
    "simulate pasur --rounds 500 --seed 1 --players 3 -o cancel_surs=False",
    "simulate joker --rounds 5",
    "compare hokm rule random --deals 2 --seed 1 --workers 2",
    "compare pasur search rule --deals 2 --seed 1 --playouts 5",
]


@dataclass(frozen=True)
class Plan:
    runner: str
    name: str
    seeds: range
    arguments: dict


def planned_cases():
    for runner, tables, count in [
        ("games", TABLES, SEEDS_FOR_A_TABLE),
        ("simulations", SIMULATED, 2),
        ("environments", ENVIRONMENTS, 3),
    ]:
        pairs = [(game, options) for game in tables for options in tables[game]]
        for place, (game, options) in enumerate(pairs):
            # No two tables share a seed, and so a deal.
            seeds = range(place * count, (place + 1) * count)
            yield Plan(runner, name_of(game, options), seeds, {"game": game, "options": options})
    for game, options in WHOLE_MATCHES:
        yield Plan("games", name_of(game, options), range(1, 4), {"game": game, "options": options})
    for game, tables in RECORDED.items():
        texts = [sample_record(game, options, seed) for seed, options in enumerate(tables * 2)]
        yield Plan("records", game, range(len(texts)), {"texts": texts})
    for place, rules in enumerate(PRESETS + CUSTOM_RULES):
        seeds = range(place * 15, (place + 1) * 15)
        yield Plan("doudizhu_checks", label_of(rules), seeds, {"rules": rules})
    for place, rules in enumerate(["open", "rlcard", "pagat"]):
        yield Plan("doudizhu_solver", rules, range(place * 80, (place + 1) * 80), {"rules": rules})
    for options in [{}, {"players": 4}, {"cancel_surs": False}, {"scores": [50, 20]}]:
        yield Plan("pasur_solver", name_of("pasur", options), range(30), {"options": options})
    for runner in "hokm_checks", "pasur_checks", "cards":
        yield Plan(runner, "all", range(60), {})
    for name in "fisher_yates", "dotnet", "insertion", "reference", "no_pairs":
        yield Plan("shufflers", name, range(28), {"name": name})
    for game, own in BAD_OPTIONS.items():
        choices = BAD_FOR_ALL + own
        yield Plan("bad_options", game, range(len(choices)), {"game": game, "choices": choices})
    yield Plan("commands", "all", range(len(COMMANDS)), {"lines": COMMANDS})


def name_of(game, options):
    """A name that a shell takes without quotes."""
    return ",".join([game, *(f"{name}={label_of(given)}" for name, given in options.items())])


def label_of(given):
    if isinstance(given, dict):
        return f"custom{CUSTOM_RULES.index(given)}"
    if isinstance(given, list):
        return "_".join(map(str, given))
    return str(given)
