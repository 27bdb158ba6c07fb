"""What Spades gets from the engine, for an observer, an encoder and three catalogues."""

import pytest

from cardrules import IllegalMove, describe, load_view, observe, sample_games
from cardrules.bots import RuleBot, SearchBot
from cardrules_spades import Game

HAND = "2c 5c 9c Kc 3d 8d Qd 4h 7h Jh 6s Ts As"
BIDS = ["bid 3"] * 4


def positions(seed, every):
    game, bot = Game(seed=seed, max_rounds=2), RuleBot()
    while not game.is_over:
        game.play(game.turn, bot.choose(game.view(game.turn)))
        if game.version % every == 0 or game.is_over:
            yield game


@pytest.mark.parametrize("seed", range(3))
def test_each_view_loads_and_is_sampled(seed):
    for game in positions(seed, every=9):
        for view in game.view(seed), game.view(None):
            assert load_view(view.to_dict()) == view
            [sample] = sample_games(view, 1, seed=1)
            assert sample.view(view.seat) == view


def test_an_edited_view_is_refused():
    data = next(positions(1, every=20)).view(0).to_dict()
    with pytest.raises(ValueError, match=r"view\.tricks"):
        load_view(data | {"tricks": [13, 0, 0, 0]})


def test_what_the_moves_show_of_a_hand_is_kept_to():
    view = observe("spades", 2, HAND, [*BIDS, "Ac", "2h"], bags=(3, 4))
    assert view.bags == (3, 4)
    hands = [game.view(1).hand for game in sample_games(view, 50, seed=1)]
    assert {card.suit for hand in hands for card in hand} == {"d", "h", "s"}
    with pytest.raises(IllegalMove, match="failed to follow"):
        observe("spades", 2, HAND, [*BIDS, "Ac", "2h", "2c", "3c", "Ad", "4c"])
    # It would have to hold thirteen spades, and this seat has three.
    with pytest.raises(IllegalMove, match="No deal"):
        observe("spades", 2, HAND, [*BIDS, "2s"])


def test_a_seeded_search_values_every_move_alike_each_time():
    for game in positions(2, every=45):
        if not game.is_over:
            view = game.view(game.turn)
            values = SearchBot(1, playouts=20).evaluate(view)
            assert {move for move, _ in values} == set(view.legal_moves)
            assert values == SearchBot(1, playouts=20).evaluate(view)


def test_the_last_card_is_valued_at_what_the_round_scores():
    game = Game(seed=3, max_rounds=1)
    while game.version < 55:
        game.play(game.turn, RuleBot().choose(game.view(game.turn)))
    seat = game.turn
    [(move, worth)] = SearchBot(1, playouts=4).evaluate(game.view(seat))
    game.play(seat, move)
    assert worth == game.scores[seat] - game.scores[seat - 1] != 0


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_accepts_it():
    api_test = pytest.importorskip("pettingzoo.test").api_test
    from cardrules.envs import pettingzoo_env

    env = pettingzoo_env("spades", max_rounds=2)
    api_test(env, num_cycles=200)
    env.reset(seed=1)
    assert sorted(env.legal_actions) == list(range(52, 66))


@pytest.mark.parametrize(("lang", "nil"), [("en", "nil"), ("zh", "零墩"), ("fa", "نیل")])
def test_it_is_described_in_its_own_words_which_read_back(lang, nil):
    game = Game(seed=1)
    assert describe(game.legal_moves()[0], lang) == nil
    for move in game.legal_moves():
        assert game.check(game.turn, describe(move, lang)).move == move
    refusal = game.check(game.turn, "bid 14")
    assert "地主" not in describe(game.view(0), lang) + describe(game.check(game.turn, "As"), lang)
    *_, game = positions(1, every=50)
    told = "".join(describe(thing, lang) for thing in (refusal, game.view(0), *game.events(0)))
    assert "spades." not in told and ("Seat" in told) == (lang == "en")
