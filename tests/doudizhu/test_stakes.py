"""DouDizhu's bidding, showing and doubling, and what they make of the stake."""

import json
import random

import pytest

from cardrules import Rank, Reason, doudizhu, list_games, load_game, new_game
from cardrules.doudizhu import TABLES, Factors
from games import filled
from support import DECK

STRAIGHT = "3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac"
SHORT_DECK = [card for card in DECK if str(card)[0] not in "34"]


def say(game, moves):
    for move in filter(None, moves.split(",")):
        game.play(game.turn, move)
    return game


def dealt(*wanted, kitty="", wild=None, **options):
    kitty, *hands = filled(DECK, [3, 17, 17, 17], kitty, *wanted)
    deal = {"hands": hands, "kitty": kitty} | ({} if wild is None else {"wild": wild})
    return new_game("doudizhu", deal=deal, **options)


def easy_win(**options):
    """Seat 0, as landlord, can go out by `EASY_WIN`, with no bomb and no spring."""
    return dealt(f"{STRAIGHT} 3d 2c 2d 2h 5d", "4d", kitty="5h LJ 6d", **options)


EASY_WIN = "3,4,pass,LJ,pass,pass,3456789TJQKA,pass,pass,22255,pass,pass,6"


def legal(game):
    return [str(move) for move in game.legal_moves()]


def at_random(game, seed):
    rng = random.Random(seed)
    while not game.is_over:
        game.play(game.turn, rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    ("options", "moves", "landlord", "stake"),
    [
        ({"bidding": "once"}, "bid 1,pass,pass", 0, 1),
        ({"bidding": "once"}, "pass,bid 1,bid 2", 2, 2),
        ({"bidding": "once"}, "pass,pass,bid 1", 2, 1),
        ({"bidding": "once"}, "bid 1,bid 3", 1, 3),
        ({"all_pass": "opener", "first": 1}, "pass,pass,pass", 1, 1),
        ({"all_pass": "opener", "players": 2}, "pass,pass", 0, 1),
    ],
)
def test_who_becomes_landlord(options, moves, landlord, stake):
    view = say(new_game("doudizhu", seed=1, **options), moves).view(None)
    assert (view.phase, view.landlord, view.stake, view.spared) == ("play", landlord, stake, 0)


def test_a_bid_said_once_must_still_be_higher():
    game = say(new_game("doudizhu", seed=1, bidding="once"), "bid 2")
    assert game.check(1, "bid 2").reason is Reason.BID_TOO_LOW


@pytest.mark.parametrize("strong", ["LJ BJ", "2c 2d 2h 2s"])
@pytest.mark.parametrize(("bidding", "bid"), [("points", "bid 1"), ("rob", "call")])
def test_a_strong_hand_must_bid_until_somebody_has(strong, bidding, bid):
    game = dealt(f"{STRAIGHT} 3d 4d 5d 6d 7d", strong, must_bid=True, bidding=bidding)
    forced = say(game.copy(), "pass")
    assert "pass" not in legal(forced)
    assert forced.check(1, "pass").reason is Reason.MUST_BID
    assert "pass" in legal(say(game, bid))


def test_a_contest_round_with_a_redouble_two_bombs_and_an_anti_spring():
    game = dealt("3d", f"{STRAIGHT[3:]} 2c 2d 2h 2s LJ BJ", **TABLES["contest"])
    say(game, "bid 3,double,pass,redouble")
    assert game.view(None).stakes == (15, 12, 3)
    say(game, "3,2222,pass,pass,LJ BJ,pass,pass,456789TJQKA")
    assert game.scores == (-120, 96, 24)
    result = game.view(None).last_round
    assert (result.stake, result.stakes) == (24, (120, 96, 24))
    assert result.factors == Factors(
        bid=3, bombs=(2, 2), spring=2, peasants=(1, 2, 1), landlord=(1, 2, 1)
    )
    assert str(result) == (
        "The peasants won. Stake 24: bid 3, x2 for a bomb, x2 for a bomb, x2 for an anti-spring."
        " Seat 1 won 96: x2 for doubling, x2 for the landlord's double."
    )


@pytest.mark.parametrize(("cap", "scores"), [(None, (10, -8, -2)), (4, (6, -4, -2))])
def test_each_peasant_settles_its_own_doubles_and_then_the_cap(cap, scores):
    game = say(easy_win(doubling="app", landlord=0, max_stake=cap), "double,super,pass")
    view = game.view(2)
    assert (view.stake, view.doubling) == (1, ("double", "super", "pass"))
    assert view.stakes == tuple(map(abs, scores))
    assert say(game, EASY_WIN).scores == scores
    assert ("capped" in str(game.view(None).last_round)) == (cap is not None)


def test_a_contest_shows_the_kitty_only_after_the_doubles():
    game = say(new_game("doudizhu", seed=1, **TABLES["contest"]), "bid 3")
    assert (game.view(0).kitty, game.view(0).hand_sizes) == ((), (17, 17, 17))
    assert game.events(0)[-1].kitty == ()
    assert legal(game) == ["double", "pass"]
    say(game, "pass,pass")
    assert [event.type for event in game.events(0)[-2:]] == ["doubles_shown", "kitty_shown"]
    assert (game.view(0).phase, game.view(0).hand_sizes) == ("play", (20, 17, 17))


def test_a_contests_first_double_is_secret_until_both_have_spoken():
    start = say(new_game("doudizhu", seed=1, **TABLES["contest"]), "bid 3")
    doubled, passed = say(start.copy(), "double"), say(start.copy(), "pass")
    for seat in 0, 2, None:
        assert doubled.view(seat) == passed.view(seat)
        assert doubled.events(seat) == passed.events(seat)
        assert doubled.view(seat).history[-1].move.kind == "hidden"
        assert doubled.view(seat).doubling == (None, "hidden", None)
    for seat in 0, 2:
        for text in "double", "redouble", "pass", "hidden", "3":
            assert doubled.check(seat, text) == passed.check(seat, text)
    assert doubled.view(1).doubling == (None, "double", None)
    told = doubled.events(0)
    say(doubled, "pass")
    assert doubled.events(0)[: len(told)] == told
    assert str(doubled.events(0)[-1]) == "Seat 1 doubled. Seat 2 did not double."
    assert [str(move) for _, move in doubled.view(0).history] == ["bid 3", "double", "pass"]
    doubled.undo()
    assert doubled.view(0).history[-1].move.kind == "hidden"


def test_the_first_to_show_opens_and_is_landlord_if_all_pass():
    game = new_game("doudizhu", seed=1, open_hands=True)
    assert (game.view(0).phase, game.view(0).hand, legal(game)) == ("show", (), ["show", "pass"])
    say(game, "pass,show,show")
    assert (game.turn, game.view(0).phase) == (1, "bid")
    view = say(game, "pass,pass,pass").view(None)
    assert (view.phase, view.landlord, view.stake) == ("play", 1, 5)
    assert view.shown == ((), game.view(1).hand, game.view(2).hand)
    game.play(1, game.legal_moves()[0])
    assert game.view(0).shown[1] == game.view(1).hand != view.shown[1]


@pytest.mark.parametrize(("blind", "stake"), [("pass", 6), ("show", 15)])
def test_only_the_largest_show_counts(blind, stake):
    game = say(new_game("doudizhu", seed=1, open_hands=True), f"pass,pass,{blind}")
    say(game, "pass,bid 3" if blind == "show" else "bid 3")
    assert (game.turn, game.view(0).phase) == (0, "show")
    view = say(game, "show").view(1)
    assert (view.stake, len(view.shown[0])) == (stake, 20)


@pytest.mark.parametrize(
    ("kitty", "factor"),
    [
        ("3c 5d 9h", 1),
        ("3c 3d 9h", 1),
        ("Kc Ad 2h", 1),
        ("Ac 2d 3h", 1),
        ("3c 9c LJ", 2),
        ("Ac 2c BJ", 2),
        ("3c 5c 9c", 3),
        ("Kc Ac 2c", 3),
        ("Qc Ad Kh", 3),
        ("3c LJ BJ", 4),
        ("2c 2d 2h", 4),
        ("5h 3h 4h", 4),
    ],
)
def test_the_kitty_bonus_counts_once_the_kitty_is_shown(kitty, factor):
    game = say(dealt(kitty=kitty, kitty_bonus=True, doubling="contest"), "bid 3")
    assert game.view(0).stake == 3
    view = say(game, "pass,pass").view(0)
    assert (view.stake, view.factors.kitty_bonus) == (3 * factor, factor)


@pytest.mark.parametrize(
    ("moves", "landlord", "stake", "spared"),
    [
        ("call,pass", 0, 1, 1),
        ("pass,call,rob,pass", 0, 2, 2),
        ("call,rob,rob,pass", 0, 4, 3),
        ("call,rob,rob,rob", 1, 8, 4),
    ],
)
def test_two_players_call_and_rob(moves, landlord, stake, spared):
    view = say(new_game("doudizhu", seed=1, players=2), moves).view(None)
    assert (view.phase, view.landlord, view.stake, view.spared) == ("play", landlord, stake, spared)


def test_the_peasant_of_two_players_wins_on_holding_its_spared_cards():
    peasant = "5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2c 2d 2h BJ LJ"
    kitty, stock, *hands = filled(SHORT_DECK, [3, 9, 17, 17], "", "", "5d", peasant)
    game = new_game("doudizhu", players=2, deal={"hands": hands, "kitty": kitty, "stock": stock})
    say(game, "call,rob,rob,pass,5,BJ,pass,56789TJQKA,pass")
    assert not say(game.copy(), "22").is_over
    say(game, "222")
    assert (game.view(None).hand_sizes, game.scores) == ((19, 3), (-8, 8))


def test_two_players_who_both_pass_are_dealt_again():
    game = say(new_game("doudizhu", seed=1, players=2), "pass,pass")
    assert (game.turn, game.view(1).history) == (1, ())
    assert list_games()["doudizhu"] == (3, 2)


def test_a_wild_rank_is_secret_until_it_is_shown():
    one, other = (dealt(wild=wild, wild_ranks=2) for wild in ("Q7", "Q8"))
    for game in one, other:
        say(game, "bid 1,pass")
    for seat in 0, 1, 2, None:
        assert one.view(seat).wild == (Rank.QUEEN,)
        assert (one.view(seat), one.events(seat)) == (other.view(seat), other.events(seat))
    assert say(one, "pass").view(None).wild == (Rank.QUEEN, Rank.SEVEN)
    assert load_game(one.to_json()).view(0) == one.view(0)
    assert dealt(wild="Q", wild_ranks=1).view(0).wild == ()


@pytest.mark.parametrize(
    ("bomb", "factor"),
    [("999Q", 2), ("3333", 4), ("QQ77", 4), ("QQQQ", 4), ("3333Q", 4), ("LJ BJ", 4)],
)
def test_each_sort_of_bomb_has_its_factor(bomb, factor):
    hand = "3c 3d 3h 3s 9c 9d 9h Qc Qd Qh Qs 7c 7d LJ BJ"
    text = bomb if bomb == "LJ BJ" else f"{bomb} as bomb"
    view = say(dealt(hand, wild="Q7", wild_ranks=2, landlord=0), text).view(1)
    assert (view.stake, view.bombs, view.factors.bombs) == (factor, 1, (factor,))


def test_bomb_factors_may_be_changed_one_at_a_time():
    game = dealt("3c 3d 3h 3s LJ BJ", landlord=0, bomb_factors={"rocket": 7})
    view = say(game, "3333,pass,pass,LJ BJ").view(1)
    assert (view.stake, view.factors.bombs) == (14, (2, 7))
    assert json.dumps(view.rules.to_dict()["bomb_factors"]) == (
        '{"soft": 2, "hard": 2, "wild": 2, "long": 2, "rocket": 7}'
    )


def test_named_wild_cards_play_as_declared():
    game = dealt("4c 5c 6c 7c Qc Qh", wild="Q", wild_ranks=1, landlord=0)
    assert game.check(0, "4567Q").move.play.pattern.weight == 1
    move = game.play(0, "4c 5c 6c 7c Qh as solo_chain_5 from 3")
    assert move.play.pattern.weight == 0
    assert "Qh" in map(str, game.view(1).table)
    assert load_game(game.to_json()).view(1) == game.view(1)


@pytest.mark.parametrize("table", TABLES)
def test_scores_sum_to_zero_even_at_the_ceiling(table):
    huge = dict.fromkeys(["soft", "hard", "wild", "long", "rocket"], 100)
    for seed in range(40):
        extra = {"bomb_factors": huge, "spring": 1000, "clumped": True} if seed % 2 else {}
        game = new_game("doudizhu", seed=seed, kitty_bonus=True, **TABLES[table] | extra)
        view = at_random(game, seed).view(None)
        assert sum(game.scores) == 0
        assert view.last_round.stakes == tuple(map(abs, game.scores))
        assert max(view.last_round.stakes) <= 2 * 10**9


def test_resigning_gives_the_match_to_the_other_side():
    game = new_game("doudizhu", seed=1)
    before = game.copy()
    before.resign(1)
    say(game, "bid 3").resign(1)
    assert (before.winners, game.winners) == ((0, 2), (0,))


def test_an_option_is_checked_even_if_an_equal_value_of_another_type_was_good():
    new_game("doudizhu", must_bid=True, wild_ranks=1)
    with pytest.raises(TypeError, match="must_bid"):
        new_game("doudizhu", must_bid=1, wild_ranks=1)


def test_the_tables_are_read_only():
    with pytest.raises(TypeError):
        TABLES["mine"] = {}
    assert doudizhu.Game(**TABLES["two_player"]).players == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 2, "bidding": "once"}, "players=2.*bidding"),
        ({"players": 2, "bidding": "points"}, "players=2.*bidding"),
        ({"players": 2, "landlord": 2}, "landlord.*players=2"),
        ({"landlord": 0, "must_bid": True}, "must_bid.*landlord"),
        ({"landlord": 0, "all_pass": "opener"}, "all_pass.*landlord"),
        ({"doubling": "yes"}, "app, contest"),
        ({"wild_ranks": 3}, "0 to 2"),
        ({"max_stake": 0}, "max_stake"),
        ({"bomb_factors": {"huge": 2}}, "soft, hard"),
        ({"bomb_factors": {"soft": 0}}, "soft.*1 to 100"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("doudizhu", **options)


@pytest.mark.parametrize(
    ("wild", "ranks", "cause"),
    [
        ("BJ", 1, "joker"),
        ("Q73", 2, "3 ranks"),
        ("Q", 2, "one rank, but wild_ranks is 2"),
        ("Q", 0, "wild_ranks is 0"),
        ("QQ", 2, "differ"),
        ("?", 1, "wild cannot be read"),
    ],
)
def test_a_deals_bad_wild_ranks_are_named(wild, ranks, cause):
    with pytest.raises(ValueError, match=cause):
        dealt(wild=wild, wild_ranks=ranks)
