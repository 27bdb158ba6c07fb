"""Each of DouDizhu's tables works wherever the game does."""

import random

import pytest

from cardrules import IllegalMove, InvalidCards, new_game, observe
from cardrules.cli import main
from cardrules.doudizhu import TABLES
from cardrules.testing import check_game

HAND = "3456789TJQKA 33 44 5"


def random_mix(seed):
    rng = random.Random(seed)
    players = rng.choice([2, 3, 3])
    return {
        "players": players,
        "bidding": "rob" if players == 2 else rng.choice(["points", "once", "rob"]),
        "all_pass": rng.choice(["redeal", "opener"]),
        "doubling": rng.choice([None, "app", "contest"]),
        "wild_ranks": rng.randrange(3),
        "max_stake": rng.choice([None, 16]),
        **{
            name: rng.random() < 0.5
            for name in ("must_bid", "open_hands", "kitty_bonus", "clumped")
        },
    }


@pytest.mark.parametrize("options", [*TABLES.values(), *map(random_mix, range(3))], ids=str)
def test_the_table_keeps_the_engines_promises(options):
    check_game("doudizhu", **options)


def facts(view):
    names = "phase to_move hand_sizes landlord stake stakes factors doubling wild spared history"
    ranks = [[card.rank for card in hand] for hand in view.shown]
    return ranks, view.legal_moves, [getattr(view, name) for name in names.split()]


@pytest.mark.parametrize("seed", range(24))
def test_observe_rebuilds_every_view(seed):
    options, rng = random_mix(seed), random.Random(seed)
    game = new_game("doudizhu", seed=seed, **options)
    seat, hand, shown = rng.randrange(game.players), (), {}
    while not game.is_over and (view := game.view(seat)).first == 0 and len(view.history) < 25:
        hand = hand or tuple(card for card in view.hand if card not in view.kitty)
        shown = {other: cards for other, cards in enumerate(view.shown) if cards} | shown
        seen = {"kitty": view.kitty, "wild": view.wild, "shown": shown}
        assert facts(observe("doudizhu", seat, hand, view.history, **seen, **options)) == facts(
            view
        )
        game.play(game.turn, rng.choice(game.legal_moves()))


def test_observe_takes_a_hidden_double_only_while_it_is_hidden():
    view = observe("doudizhu", 2, HAND, ["bid 3", "hidden"], **TABLES["contest"])
    assert (view.to_move, view.doubling) == (2, (None, "hidden", None))
    with pytest.raises(IllegalMove, match="give what seat 1 said"):
        observe("doudizhu", 2, HAND, ["bid 3", "hidden", "pass"], **TABLES["contest"])


def test_observe_lets_another_seat_pass_where_some_hands_must_bid():
    assert observe("doudizhu", 2, HAND, ["pass", "pass"], must_bid=True).to_move == 2


@pytest.mark.parametrize(
    ("moves", "options", "error", "cause"),
    [
        ([], {"wild_ranks": 2}, ValueError, "wild lacks a rank"),
        ([], {"wild": "Q"}, ValueError, "wild_ranks is 0"),
        (["pass", "show", "pass"], {"open_hands": True}, InvalidCards, "shown lacks.*seat 1"),
        ([], {"open_hands": True, "shown": {1: "222"}}, InvalidCards, "has 3 cards"),
        ([], {"open_hands": True, "shown": "222"}, TypeError, "shown must be a dict"),
        (["bid 3"], {"kitty_bonus": True, "kitty": "29K"}, InvalidCards, "suits"),
    ],
)
def test_observe_names_what_it_lacks(moves, options, error, cause):
    with pytest.raises(error, match=cause):
        observe("doudizhu", 0, HAND, moves, **options)


@pytest.mark.parametrize(
    "options", [{"players": 2}, {"wild_ranks": 1}, {"doubling": "app"}, {"open_hands": True}]
)
def test_a_version_1_environment_refuses_what_it_cannot_show(options):
    pytest.importorskip("pettingzoo")
    from cardrules.envs import pettingzoo_env

    with pytest.raises(ValueError, match=next(iter(options))):
        pettingzoo_env("doudizhu", **options)


@pytest.mark.parametrize("table", TABLES)
def test_bots_play_the_table_at_the_terminal(table, capsys):
    assert main(["play", "doudizhu", "--table", table, "--watch", "--seed", "1"]) == 0
    assert "won. Stake" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("game", "table", "cause"),
    [("hokm", "app", "is for doudizhu"), ("doudizhu", "x", "no_shuffle")],
)
def test_a_bad_table_is_named(game, table, cause, capsys):
    assert main(["deal", game, "--table", table]) == 2
    assert cause in capsys.readouterr().err
