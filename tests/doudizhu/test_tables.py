"""Each of DouDizhu's tables works wherever the game does."""

import random

import pytest

from cardrules import IllegalMove, InvalidCards, new_game, observe, simulate
from cardrules.bots import RuleBot, SearchBot
from cardrules.cli import main
from cardrules.doudizhu import TABLES
from cardrules.testing import check_game
from support import slow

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


@pytest.mark.parametrize(
    "options",
    [random_mix(0), *map(slow, [*TABLES.values(), random_mix(1), random_mix(2)])],
    ids=str,
)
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


def test_simulate_plays_the_options_of_the_card_play_and_refuses_the_rest():
    def stakes(**options):
        scores = simulate("doudizhu", 500, seed=1, threads=1, **options).scores.tolist()
        assert all(sum(row) == 0 for row in scores)
        return sorted(abs(row[1]) for row in scores)

    assert stakes(clumped=True, max_stake=3)[-1] == 3
    for option in "clumped", "kitty_bonus":
        assert sum(stakes(**{option: True})) > 1.1 * sum(stakes())
    assert len(stakes(players=2, wild_ranks=2, clumped=True)) == 500
    with pytest.raises(ValueError, match="takes no landlord"):
        stakes(landlord=1)


STRONG, WEAK = "BJ LJ 2222 AAA KKK 56789", "55 66 88 99 JJ QQ K T 7 A 5"
each_bot = pytest.mark.parametrize("bot", [RuleBot(1), SearchBot(1, playouts=300)], ids=type)


@each_bot
@pytest.mark.parametrize(
    ("hand", "moves", "options", "word"),
    [
        (STRONG, [], {"open_hands": True}, "pass"),
        (STRONG, [], {"players": 2}, "call"),
        (STRONG, [], {"bidding": "rob", "wild_ranks": 1, "clumped": True}, "call"),
        (WEAK, [], {"bidding": "rob", "wild_ranks": 1, "clumped": True}, "pass"),
        (WEAK, ["call"], {"players": 2, "first": 1}, "pass"),
        (STRONG, [], {"doubling": "app", "landlord": 0, "kitty": "TJQ"}, "super"),
        (WEAK, [], {"doubling": "app", "landlord": 0, "kitty": "334"}, "pass"),
        (STRONG, [], {"doubling": "contest", "landlord": 2}, "double"),
        (WEAK, [], {"doubling": "contest", "landlord": 2}, "pass"),
        (STRONG, ["double", "pass"], {"doubling": "contest", "landlord": 0}, "redouble"),
        (STRONG, ["pass"] * 3, {"open_hands": True, "landlord": 0, "kitty": "TJQ"}, "show"),
        (WEAK, ["pass"] * 3, {"open_hands": True, "landlord": 0, "kitty": "334"}, "pass"),
    ],
)
def test_bots_raise_the_stake_on_strong_hands_alone(bot, hand, moves, options, word):
    assert str(bot.choose(observe("doudizhu", 0, hand, moves, **options))) == word


@each_bot
def test_a_bot_that_must_bid_a_poor_hand_bids_the_least(bot):
    view = observe("doudizhu", 0, "LJ BJ 33 44 66 77 99 JJ Q K 8", must_bid=True)
    assert str(bot.choose(view)) == "bid 1"


@pytest.mark.parametrize(
    "bot", [RuleBot(1), SearchBot(1, playouts=20), slow(SearchBot(1, playouts=300))], ids=type
)
@pytest.mark.parametrize("seed", range(16))
def test_bots_speak_and_lead_on_any_table(bot, seed):
    game, rng = new_game("doudizhu", seed=seed, **random_mix(seed)), random.Random(seed)
    for _ in range(12):
        if not game.is_over:
            assert bot.choose(game.view(game.turn)) in game.legal_moves()
            game.play(game.turn, rng.choice(game.legal_moves()))
