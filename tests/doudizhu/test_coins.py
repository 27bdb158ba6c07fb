"""The base stake, purses, and what a resignation pays."""

import json
import math
import pickle
import random

import pytest

import cardrules
from cardrules import describe, doudizhu, load_game, load_view, new_game, reference
from cardrules.bots import SearchBot
from cardrules.doudizhu import TABLES, Rules
from stored import NEW_IN_FORMAT_3, resealed

OPENING = "pass pass pass call rob pass pass show double super pass"


def doubled(**options):
    game = new_game("doudizhu", seed=1, **TABLES["app"], **options)
    for word in OPENING.split():
        game.play(game.turn, word)
    return game


@pytest.mark.parametrize(
    ("options", "stakes"),
    [
        ({}, (8, 40, 32)),
        ({"base": 10}, (80, 400, 320)),
        ({"base": 10, "max_stake": 100}, (80, 180, 100)),
        ({"base": 10, "purses": (1000, 200, 100)}, (80, 180, 100)),
        ({"base": 10, "purses": (1000, 90, 100)}, (40, 90, 50)),
        ({"base": 10, "purses": (1000, 10, 100)}, (4, 9, 5)),
    ],
)
def test_stakes(options, stakes):
    assert doubled(**options).view(None).stakes == stakes


@pytest.mark.parametrize(
    ("options", "seat", "scores"),
    [
        ({}, 1, (8, -40, 32)),
        ({}, 0, (-40, 40, 0)),
        ({"base": 10, "purses": (1000, 200, 100)}, 2, (0, 100, -100)),
        ({"resign_pays": False}, 1, (0, 0, 0)),
    ],
)
def test_a_resignation_settles_the_deal(options, seat, scores):
    game = doubled(**options, reveal_hands=True)
    game.resign(seat)
    view = game.view(0)
    assert game.scores == view.scores == game.events(0)[-1].scores == scores
    paid = ["round_ended"] if any(scores) else []
    assert [event.type for event in game.events(0, 11)] == ["resigned", *paid, "match_ended"]
    copies = load_game(game.to_json()), load_game(game.export()), pickle.loads(pickle.dumps(game))
    assert all(copy.view(0) == view for copy in copies)
    assert load_view(view.to_dict()) == view
    assert next(iter(cardrules.sample_games(view, 1))).scores == scores


def test_resigning_is_free_until_there_is_a_landlord():
    game = new_game("doudizhu", seed=1)
    game.play(game.turn, "bid 1")
    game.resign(0)
    assert game.scores == (0, 0, 0)


def test_a_resignation_stored_by_0_2_0_stays_free():
    game = doubled()
    game.resign(1)
    record = json.loads(game.to_json())
    for option in "base", "purses", "resign_pays":
        del record["options"][option]
    opened = load_game(resealed(record, NEW_IN_FORMAT_3, format_version=2, cut=False))
    assert opened.scores == load_game(opened.to_json()).scores == (0, 0, 0)


def test_an_abandoned_deal_pays_nothing():
    game = doubled()
    game.abandon()
    assert game.scores == (0, 0, 0)


@pytest.mark.parametrize("table", TABLES)
def test_coins_are_kept_and_nobody_goes_into_debt(table):
    chance = random.Random(table)
    for seed in range(8):
        players = TABLES[table].get("players", 3)
        purses = [chance.choice([1, 7, 60, 500]) for _ in range(players)]
        game = new_game("doudizhu", seed=seed, base=3, purses=purses, max_rounds=6, **TABLES[table])
        while not game.is_over:
            if chance.random() < 0.004:
                game.resign(chance.randrange(players))
            else:
                game.play(game.turn, chance.choice(game.legal_moves()))
            holdings = [purse + score for purse, score in zip(purses, game.scores, strict=True)]
            assert sum(game.scores) == 0
            assert min(holdings) > 0 or (min(holdings) == 0 and game.is_over)
        view = game.view(0)
        assert min(holdings) == 0 or view.round == 6 or view.resigned is not None
        assert load_view(view.to_dict()) == view == load_game(game.to_json()).view(0)


@pytest.mark.parametrize(
    ("purses", "cause"),
    [
        ((5, 5), "one number for each of the 3 seats"),
        ((5, 0, 5), "a purse must be"),
        ((5, 1.5, 5), "a purse must be"),
        ((5, True, 5), "a purse must be"),
        (5, "purses must be a list"),
        ("555", "purses must be a list"),
    ],
)
def test_bad_purses(purses, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        new_game("doudizhu", purses=purses)


def values_at(game):
    return [
        value for _, value in SearchBot(1, playouts=60).evaluate(game.view(game.turn), points=True)
    ]


@pytest.mark.parametrize("landlord", [None, 0])
@pytest.mark.parametrize("wild_ranks", [0, 1])
def test_the_bots_count_in_coins(landlord, wild_ranks):
    def table(**options):
        return new_game("doudizhu", seed=3, landlord=landlord, wild_ranks=wild_ranks, **options)

    assert max(map(abs, values_at(table(base=1000)))) > 50
    assert max(map(abs, values_at(table(base=1000, purses=(20, 20, 20))))) <= 20
    assert all(map(math.isfinite, values_at(table(purses=(1, 1, 1)))))


def test_robs_and_doubles_are_told_as_players_say_them():
    game = doubled(base=10)
    while not game.is_over:
        game.play(game.turn, game.legal_moves()[0])
    text = describe(game.view(0).last_round, "zh", names=["阿强", "老王", "小红"])
    assert "底分10，抢地主×2，明牌×2" in text
    assert "小红超级加倍×4，" in text


def test_a_table_is_each_callers_own():
    for name, options in TABLES.items():
        assert json.loads(json.dumps(options)) == pickle.loads(pickle.dumps(options)) == options
        options["rules"] = "pagat"
        assert TABLES[name] != options
    TABLES["double_wild"]["rules"].clear()
    assert new_game("doudizhu", **TABLES["double_wild"]).view(0).rules.rules.mixed_wilds


@pytest.mark.parametrize("module", [doudizhu, reference])
@pytest.mark.parametrize(("cards", "kind"), [("79", "pair"), ("779", "trio"), ("799", "trio")])
def test_mixed_wilds_are_of_the_higher_rank(module, cards, kind):
    table = {"rules": Rules(mixed_wilds=True), "wild": "79"}
    assert module.patterns(cards, wild="79") == ()
    assert module.patterns(cards, **table) == doudizhu.patterns("9" * len(cards))
    assert module.beats(cards, "8" * len(cards), **table)
    assert not module.beats(cards, "T" * len(cards), **table)
    [play] = module.legal_plays(cards, "8" * len(cards), **table)
    assert (play.pattern.kind, "".join(map(str, play.stands_for))) == (kind, "9" * len(cards))
    assert pickle.loads(pickle.dumps(play)) == play


def test_a_mixed_pair_is_nothing_to_beat_where_the_rules_have_none():
    [pair] = doudizhu.legal_plays("79", to_beat="33", rules=Rules(mixed_wilds=True), wild="79")
    for to_beat in pair, "79":
        with pytest.raises(cardrules.InvalidCards):
            doudizhu.legal_plays("KK", to_beat=to_beat, wild="79")


@pytest.mark.parametrize(
    "options",
    [
        {"doubling": "app", "purses": [50] * 3, "base": 100, "wild_ranks": 1},
        {"doubling": "app", "purses": [50] * 3, "bomb_factors": {"hard": 100, "rocket": 100}},
        {"players": 2, "purses": [50, 50], "base": 100},
    ],
)
def test_no_word_is_valued_at_more_than_the_purse(options):
    for seed in range(10, 25):
        game = new_game("doudizhu", seed=seed, **options)
        while (view := game.view(game.turn)).phase != "play":
            values = SearchBot(1, playouts=100).evaluate(view, points=True)
            assert abs(dict(values)[doudizhu.Move("pass")]) <= 50.001 >= values[0][1]
            game.play(view.seat, values[0][0])
