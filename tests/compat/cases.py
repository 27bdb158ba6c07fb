"""The cases that the next pin will hold: those that no older pin has.

A pin stores its own, so this list may change freely.
"""

import shlex
from dataclasses import dataclass
from itertools import count

import cardrules

from .chooser import FACES, JOKERS, Chooser
from .matches import advance, open_table
from .outside import sample_outside_record
from .records import ENDINGS, pledged_match, sample_proof, sample_record
from .refusals import sample_check, sample_refusals

NAMED_TABLES = ["app", "wild", "double_wild", "no_shuffle", "contest", "two_player"]
FACTORS = {"soft": 3, "hard": 5, "wild": 7, "long": 11, "rocket": 13}
SEEDS_FOR_A_TABLE = 10

TABLES = {
    "doudizhu": [
        {},
        *({"table": name} for name in NAMED_TABLES),
        {"bidding": "once", "all_pass": "opener", "reveal_hands": True, "max_rounds": 2},
        {"bidding": "rob", "all_pass": "opener", "must_bid": True, "stacked": True},
        {"must_bid": True, "clumped": True, "max_stake": 10, "first": 1},
        {"kitty_bonus": True, "stacked": True, "bomb_factors": {"hard": 3, "rocket": 5}},
        {"kitty_bonus": True, "doubling": "contest", "open_hands": True, "wild_ranks": 1},
        {"landlord": 1, "doubling": "app", "open_hands": True, "shuffler": "clumped"},
        {"wild_ranks": 1, "stacked": True, "rules": "pagat", "bomb_factors": FACTORS},
        {"wild_ranks": 2, "stacked": True, "bomb_factors": FACTORS},
        {"players": 2, "stacked": True, "wild_ranks": 2, "reveal_hands": True},
        {"players": 2, "clumped": True, "doubling": "contest", "max_rounds": 2},
        {"players": 2, "landlord": 1, "doubling": "app", "open_hands": True},
    ],
    "hokm": [
        {"first_hakem": "ace", "no_trump": True, "reveal_hands": True, "max_rounds": 1},
        {"players": 3, "first_hakem": "ace", "redeal": True, "max_rounds": 1},
        {"players": 2, "first_hakem": "ace", "redeal": True, "bam": True, "max_rounds": 1},
        {"stacked": True, "redeal": True, "max_rounds": 1},
        {"stacked": True, "kot_points": [4, 9], "max_rounds": 1},
        {"stacked": True, "bam": True, "max_rounds": 2},
        {"players": 3, "stacked": True, "bam": True, "kot_points": [1, 5], "max_rounds": 1},
    ],
    "pasur": [
        {"claims": True, "target": 15, "reveal_hands": True},
        {"players": 4, "claims": True, "scores": [55, 52, 55, 52]},
        {"stacked": True, "jack_sur": 10, "max_rounds": 1},
        {"players": 3, "stacked": True, "jack_sur": 7, "last_deal_surs": True, "max_rounds": 1},
        {"players": 4, "last_deal_surs": True, "max_rounds": 2},
    ],
    "joker": [
        {"odd_card": "queen", "pairs": "rank", "reveal_hands": True},
        {"odd_card": "hidden", "pairs": "rank", "players": 3, "max_rounds": 2},
        {"odd_card": "queen", "players": 2, "stacked": True},
        {"odd_card": "hidden", "players": 2, "stacked": True},
        {"odd_card": "hidden", "players": 3, "opening": "no_pairs"},
    ],
}

RECORDED = {
    "doudizhu": [
        {"table": "double_wild", "max_rounds": 4},
        {"table": "contest", "kitty_bonus": True, "max_stake": 20, "max_rounds": 3, "first": 2},
        {"players": 2, "stacked": True, "wild_ranks": 1, "bomb_factors": FACTORS, "max_rounds": 4},
        {"table": "no_shuffle", "must_bid": True, "all_pass": "opener", "max_rounds": 4},
    ],
    "hokm": [
        {"first_hakem": "ace", "redeal": True, "reveal_hands": True},
        {"players": 3, "stacked": True, "bam": True, "kot_points": [1, 5]},
        {"players": 2, "shuffler": "own", "redeal": True},
    ],
    "pasur": [
        {"claims": True, "target": 25},
        {"players": 3, "stacked": True, "jack_sur": 10, "last_deal_surs": True},
    ],
    "joker": [
        {"odd_card": "hidden", "pairs": "rank", "max_rounds": 4},
        {"odd_card": "queen", "players": 2, "stacked": True, "max_rounds": 4},
    ],
}

# The last three were given what `verify` refuses.
PLEDGED = [
    ("doudizhu", {"table": "double_wild", "max_rounds": 3}),
    ("doudizhu", {"table": "two_player", "clumped": True, "max_rounds": 3}),
    ("hokm", {}),
    ("hokm", {"players": 3, "first_hakem": "ace", "redeal": True}),
    ("pasur", {"players": 4}),
    ("joker", {"odd_card": "hidden", "pairs": "rank", "max_rounds": 2}),
    ("joker", {}),
    ("hokm", {"first": 1}),
    ("pasur", {"stacked": True}),
    ("doudizhu", {"shuffler": "own"}),
]

SIMULATED = {
    "doudizhu": [
        *({"table": name} for name in NAMED_TABLES),
        {"kitty_bonus": True, "max_stake": 6},
        {"wild_ranks": 2, "clumped": True, "bomb_factors": FACTORS, "rules": "pagat"},
        {"players": 2, "wild_ranks": 1, "stacked": True},
    ],
    "hokm": [{"kot_points": [4, 9], "first_hakem": "ace"}, {"bam": True, "stacked": True}],
    "pasur": [{"jack_sur": 10, "stacked": True}, {"players": 3, "last_deal_surs": True}],
}

# A game, its options, and the least and the most moves before it is solved.
SOLVED = [
    ("hokm", {"max_rounds": 1}, [15, 35]),
    ("hokm", {"max_rounds": 1, "no_trump": True}, [15, 35]),
    ("hokm", {"max_rounds": 1, "no_trump": True, "players": 2}, [26, 38]),
    ("pasur", {"max_rounds": 1, "jack_sur": 10, "last_deal_surs": True}, [30, 44]),
    ("pasur", {"max_rounds": 1, "players": 4, "last_deal_surs": True}, [34, 44]),
]

LAYOUTS = {
    "doudizhu": [
        *({"table": name} for name in NAMED_TABLES if name != "no_shuffle"),
        {"version": 2, "rules": "rlcard", "kitty_bonus": True, "scores": [300, -300, 0]},
        {"bidding": "once", "clumped": True, "max_stake": 10, "rules": "pagat"},
    ],
    "hokm": [
        {"version": 2, "players": 2, "max_rounds": 1},
        {"version": 2, "players": 3, "no_trump": True, "max_rounds": 2},
        {"redeal": True, "stacked": True, "max_rounds": 1},
        {"redeal": True, "stacked": True, "max_rounds": 1, "players": 3},
        {"bam": True, "first_hakem": "ace", "max_rounds": 1},
    ],
    "pasur": [
        {"claims": True, "target": 15},
        {"players": 3, "jack_sur": 10, "stacked": True, "max_rounds": 1},
        {"version": 2, "players": 4, "max_rounds": 1},
    ],
    "joker": [{"version": 2}, {"version": 2, "players": 2, "odd_card": "hidden"}],
}

BATCHES = {
    "doudizhu": [
        {},
        {"rules": "douzero", "features": "douzero"},
        {"rules": "classic", "history": 6, "pad": 16, "reward": "margin", "skip_forced": True},
        {"wild_ranks": 2, "history": 2, "kitty_bonus": True, "reward": "win"},
        {"players": 2, "clumped": True},
    ],
    "hokm": [
        {},
        {"players": 3, "no_trump": True, "history": 4, "reward": "margin", "first": 2},
        {"bam": True, "kot_points": [4, 9], "pad": 17, "skip_forced": True},
    ],
    "pasur": [
        {},
        {"players": 3, "history": 4, "reward": "win", "jack_sur": 10},
        {"players": 4, "pad": 4, "last_deal_surs": True, "reward": "margin"},
    ],
}
ONE_SEAT = {"doudizhu": [{}, {"clumped": True, "seat": 1}], "hokm": [{}], "pasur": [{"seat": 1}]}

OUTSIDE_TABLES = [{}, {"target": 4, "shuffle": "insertion"}, {"secret_bets": True, "first": 2}]

# None of these is a value or a combination that a later release may learn to take.
BAD_OPTIONS = {
    "doudizhu": [
        *({name: "xx"} for name in ("all_pass", "must_bid", "doubling", "open_hands", "clumped")),
        {"wild_ranks": -1},
        {"max_stake": -1},
        {"bomb_factors": {"xx": 2}},
        {"players": 2, "landlord": 2},
    ],
    "hokm": [{"first_hakem": "xx"}, {"kot_points": [-1, 3]}, {"bam": "xx"}, {"redeal": "xx"}],
    "pasur": [{"claims": "xx"}, {"jack_sur": -1}, {"last_deal_surs": "xx"}],
    "joker": [{"odd_card": "xx"}, {"reveal_hands": "xx"}],
}

PLAIN_PLAYS = """
    王炸, 火箭, 双王, 大小王, 出34567, 对3, 一对3, 三个4, 四个K, 对尖, 3到7, 10到A, 333带4, 333+4,
    三个4带对5, 333444带56, 3333带45, 出勾圈K尖10, 3 单张, 33 对子, 333 三张, 3334 三带一,
    33344 三带二, 34567 顺子, 334455 连对, 333444 飞机, 33334444 飞机带单, 3334445566 飞机带对,
    333345 四带二, 33334444 四带两对, 3333 炸弹, 3333 硬炸, 小王大王 王炸, 10 10 10 3,
    3 تکی, 33 جفت, 333 سه\u200cتایی, 3334 سه\u200cتایی با تکی, 33344 سه تایی با جفت, 34567 ردیف,
    334455 ردیف جفت, 333444 هواپیما, 33334444 هواپیما با تکی, 3334445566 هواپیما با جفت,
    333345 چهارتایی با تکی, 33334444 چهارتایی با جفت, 3333 بمب, LJ BJ موشک, 333带3, 3333 顺子
"""
PLAYS_WITH_WILD_QUEENS = """
    4567Q当34567, 4567Q当45678, 999Q 炸弹, 999Q 软炸, QQQQ 纯癞子炸, 999Q 三带一, 999带Q,
    4567Q 顺子 从3起, 4567Q به\u200cجای 34567, 4567Q به\u200cعنوان 45678, 4567Q ردیف از ۳, 999Q بمب,
    4567Q (as 34567), 999Q (as bomb), 999Q as bomb, 4567Q as solo_chain_5 from 3, 4567Q, 999Q
"""

# Each comes with how much of its output is pinned.
COMMANDS = [
    ("check doudizhu 4567Q 4567Q --wild Q --json", "json"),
    ("check doudizhu 999Q 999Q --to-beat 6665 --wild Q7 --json --lang fa", "json"),
    ("check doudizhu 3399KK 对3 --to-beat 88 --lang zh", "nothing"),
    *((f"deal doudizhu --table {name} --seed 7 --json", "json") for name in NAMED_TABLES[3:]),
    ("deal joker --seed 7 -o odd_card=hidden --json", "json"),
    ("deal hokm --seed 7 -o first_hakem=ace --json", "json"),
    ("solve doudizhu 3455Q 66KK --wild Q --threads 2 --json", "json"),
    ("solve doudizhu 3455KK 345522 --spared 2 --landlord 1 --json", "json"),
    ("solve doudizhu 3455KK 345522 --first-move --json", "keys"),
    ("solve hokm @hokm --json", "json"),
    ("solve hokm --seed 7 --first-move", "nothing"),
    ("simulate doudizhu --table wild --rounds 50 --seed 1 --json", "keys"),
    ("compare doudizhu easy medium --table contest --deals 2 --seed 1 --json", "keys"),
    ("tournament hokm random easy --deals 2 --json", "keys"),
    ("tournament pasur random rule --deals 2 --svg @picture", "nothing"),
    ("review @joker --json", "keys"),
    ("review @joker --seat 0 --names A B C D --html @page --lang fa", "nothing"),
    ("replay @export --lang zh", "nothing"),
    ("play doudizhu --table two_player --watch --level easy --seed 1 --save @saved", "nothing"),
    ("schema pasur", "nothing"),
]


@dataclass(frozen=True)
class Plan:
    runner: str
    name: str
    seeds: range
    arguments: dict


def planned_cases():
    yield from planned_tables()
    yield from planned_records()
    yield from planned_checks()
    yield from planned_studies()
    yield planned_commands()


def each_of(runner, name, **listed):
    """A case with a seed for each item of its last argument."""
    *_, items = listed.values()
    return Plan(runner, name, range(len(items)), listed)


def planned_tables():
    for runner, tables, size in [
        ("matches", TABLES, SEEDS_FOR_A_TABLE),
        ("table_simulations", SIMULATED, 2),
        ("layouts", LAYOUTS, 2),
        ("batches", BATCHES, 2),
        ("one_seat", ONE_SEAT, 1),
    ]:
        pairs = [(game, options) for game in tables for options in tables[game]]
        for place, (game, options) in enumerate(pairs):
            # No two tables share a seed, and so a deal.
            seeds = range(place * size, (place + 1) * size)
            yield Plan(runner, name_of(game, options), seeds, {"game": game, "options": options})
    yield each_of("named_tables", "all", names=NAMED_TABLES)
    yield Plan("logs", "all", range(12), {})
    for game, choices in BAD_OPTIONS.items():
        yield each_of("bad_options", game, game=game, choices=choices)
    texts = [sample_outside_record(options, seed) for seed, options in enumerate(OUTSIDE_TABLES)]
    yield Plan("outside_game", "all", range(12), {"tables": OUTSIDE_TABLES, "texts": texts})
    yield Plan("outside_layout", "all", range(2), {})


def planned_records():
    seeds = count()
    for game, tables in RECORDED.items():
        texts = [
            sample_record(game, options, next(seeds), ending)
            for options in tables
            for ending in ENDINGS
        ]
        yield each_of("stored_matches", game, texts=texts)
    proofs = [sample_proof(game, options, seed) for seed, (game, options) in enumerate(PLEDGED)]
    yield each_of("fair_deals", "all", proofs=proofs)


def planned_checks():
    tables = [("open", 1), ("open", 2), ("classic", 1), ("rlcard", 2), ("pagat", 1)]
    for place, (rules, wild) in enumerate(tables):
        seeds = range(place * 12, (place + 1) * 12)
        yield Plan("wild_checks", f"{rules},{wild}", seeds, {"rules": rules, "count": wild})
    yield Plan("notations", "all", range(30), {})
    yield Plan("clumped", "all", range(24), {})
    yield each_of("card_words", "all", faces=FACES + JOKERS)
    for name, wild, texts in ("plain", None, PLAIN_PLAYS), ("wild", "Q", PLAYS_WITH_WILD_QUEENS):
        yield each_of("play_words", name, plays=[[text.strip(), wild] for text in texts.split(",")])
    for game, tables in TABLES.items():
        yield each_of("game_details", game, game=game, examples=sample_refusals(game, tables))
    yield each_of("check_details", "all", examples=sample_checks())


def sample_checks():
    return [
        *(sample_check("doudizhu", "3399KK", text, "88") for text in ("33", "99", "44", "39", "")),
        sample_check("doudizhu", "3s 3h", "3s 3s"),
        sample_check("doudizhu", "3s 3h", "xx"),
        sample_check("doudizhu", "KKKKQQQQ", "KKKKQQQQ"),
        sample_check("doudizhu", "999Q", "999Q", "6665", wild="Q"),
        *(
            sample_check("hokm", "2h Ks", card, [[0, "9h"]])
            for card in ("2h", "Ks", "As", "xx", "2h Ks", None)
        ),
        sample_check("hokm", "2h Ks", "2h", [[0, "9h"]], 0),
        sample_check("hokm", "2h Ks", "2h", [[0, "9h"], [1, "3h"]], players=2),
        *(sample_check("pasur", "7h", "4c 9d", text) for text in ("4c", "", "9d", "4d", "4c 4c")),
        sample_check("pasur", "Kh", "4c 9d", ""),
    ]


def planned_studies():
    for place, (seats, wild) in enumerate([(3, 1), (3, 2), (2, 0), (2, 1), (2, 2)]):
        seeds = range(place * 24, (place + 1) * 24)
        yield Plan("wild_solver", f"{seats},{wild}", seeds, {"seats": seats, "count": wild})
    for place, (game, options, moves) in enumerate(SOLVED):
        arguments = {"game": game, "options": options, "moves": moves}
        seeds = range(place * 20, (place + 1) * 20)
        yield Plan("match_solver", name_of(game, options), seeds, arguments)
    for game in TABLES:
        yield Plan("reports", game, range(1), {"game": game})


def planned_commands():
    files = {}
    for game in "hokm", "joker":
        match = open_table(game, {}, 1)
        advance(match, Chooser("commands"), 20)
        files[game] = match.to_json()
    match, secret, words = pledged_match("hokm", {}, 0)
    files["export"] = match.export()
    pledge = f"verify @export --secret {secret} --commitment {cardrules.Pledge(secret).commitment}"
    lines = [
        *COMMANDS,
        (f"{pledge} --word {shlex.join(words)}", "nothing"),
        (f"{pledge} --word a --word b --word c --word d", "nothing"),
        (pledge.replace("@export", "@missing") + " --word a", "nothing"),
    ]
    return each_of("command_files", "all", files=files, lines=lines)


def name_of(game, options):
    """A name that a shell takes without quotes."""
    return ",".join([game, *(f"{name}={label_of(given)}" for name, given in options.items())])


def label_of(given):
    if isinstance(given, dict):
        given = list(given.values())
    return "_".join(map(str, given)) if isinstance(given, list) else str(given)
