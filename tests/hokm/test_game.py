"""Whole matches of Hokm."""

import collections
import json

import pytest

from cardrules import Card, Reason, new_game
from games import play, play_on
from support import PLAIN, texts

SUITS = [list(PLAIN[at : at + 13]) for at in range(0, 52, 13)]


class Unshuffled:
    def shuffle(self, items):
        pass


def one_suit_each(**options):
    return new_game("hokm", first=0, deal={"hands": SUITS}, **options)


def finish_round(game):
    while game.view(None).last_round is None:
        play(game, game.legal_moves()[-1])
    return game.view(None)


def test_only_the_hakem_has_cards_before_trump():
    game = new_game("hokm", first=2, shuffler=Unshuffled())
    assert game.view(0).hand_sizes == (0, 0, 5, 0) and set(game.view(2).hand) == set(PLAIN[:5])
    play(game, "trump Hearts")
    assert set(game.view(3).hand) == {*PLAIN[5:10], *PLAIN[24:28], *PLAIN[40:44]}
    assert (game.to_move, game.view(None).trump) == (2, "h")


@pytest.mark.parametrize(
    ("trump", "scores", "hakem"),
    [("c", (2, 0, 2, 0), 0), ("h", (2, 0, 2, 0), 0), ("d", (0, 3, 0, 3), 1)],
)
def test_a_kot_stops_at_seven_tricks(trump, scores, hakem):
    view = finish_round(play(one_suit_each(), f"trump {trump}"))
    assert (view.scores, view.hakem, sum(view.last_round.tricks)) == (scores, hakem, 7)


def test_a_match_is_won_with_the_target_or_more():
    game = one_suit_each(scores=[0, 5, 0, 5])
    finish_round(play(game, "trump d"))
    assert (game.scores, game.winners) == ((0, 8, 0, 8), (1, 3))


def test_partners_tricks_add_up():
    hands = [
        "Ac Kc Qc 2d 3d 4d 5d 2h 3h 2s 3s 4s 5s",
        "2c 3c 4c 6d 7d 8d 9d Ah Kh 6s 7s 8s 9s",
        "5c 6c 7c Ad Kd Qd Jd 4h 5h Ts Js Qs Ks",
        "8c 9c Tc Jc Td 6h 7h 8h 9h Th Jh Qh As",
    ]
    game = play(new_game("hokm", first=0, no_trump=True, deal={"hands": hands}), "trump saras")
    tricks = "2h Ah 4h 6h Kh 5h 7h 3h 2c 5c 8c Ac Kc 3c 6c 9c Qc 4c 7c Tc"
    play(game, *f"{tricks} 2d 6d Ad Td Kd 8h 3d 7d Qd 9h 4d 8d Jd Th 5d 9d".split())
    view = game.view(None)
    assert (view.last_round.tricks, view.scores, view.hakem) == ((3, 2, 4, 0), (1, 0, 1, 0), 0)


@pytest.mark.parametrize(("trump", "scores"), [("c", (2, 0, 0)), ("h", (0, 3, 0))])
def test_three_players_first_seven_tricks(trump, scores):
    clubs, diamonds, hearts, spades = SUITS
    low = [card for card in diamonds if card != Card("2d")]
    hands = [low[:4] + clubs, low[4:8] + hearts, low[8:] + spades]
    game = play(new_game("hokm", players=3, first=0, deal={"hands": hands}), f"trump {trump}")
    while game.view(None).last_round is None:
        play(game, max(game.legal_moves(), key=lambda move: move.cards[0].suit != "d"))
    assert (game.scores, sum(game.view(0).last_round.tricks)) == (scores, 7)


def test_the_two_player_draw():
    hands = ["2c 3c 4c 5c 6c", "7c 8c 9c Tc Jc"]
    stock = [*PLAIN[13:], "Qc", "Kc", "Ac"]
    game = play(
        new_game("hokm", players=2, first=0, deal={"hands": hands, "stock": stock}), "trump c"
    )
    for text, reason in [
        ("discard", Reason.NO_CARD),
        ("discard 2c 3c", Reason.INVALID_MOVE),
        ("discard As 3c BJ", Reason.INVALID_CARD),
        ("discard BJ BJ 2c", Reason.INVALID_CARD),
        ("discard As 3c 3c", Reason.DUPLICATE_CARD),
        ("discard 2c 3c 7c", Reason.NOT_IN_HAND),
        ("keep", Reason.WRONG_PHASE),
    ]:
        assert game.check(0, text).reason is reason
    play(game, "discard 4c 2c 3c", "discard 7c 8c")
    assert [game.view(seat).offered for seat in (0, 1, None)] == [Card("Ad"), None, None]
    play(game, "keep", "skip")
    assert [texts(game.view(seat).hand) for seat in (0, 1)] == [
        "5c 6c Ad".split(),
        "9c Tc Jc 4d".split(),
    ]
    assert texts(game.view(1).discards) == "7c 8c 3d".split()
    assert [str(move) for _, move in game.view(1).history[1:3]] == ["discard", "discard 7c 8c"]
    view = play(game, *["keep"] * 19).view(0)
    assert (view.phase, view.to_move, view.hand_sizes, view.stock_size) == ("play", 0, (13, 13), 0)


def test_refusals():
    game = one_suit_each()
    for text, reason in ("trump naras", Reason.INVALID_MOVE), ("2c", Reason.WRONG_PHASE):
        assert game.check(0, text).reason is reason
    game = play(new_game("hokm", first=0, shuffler=Unshuffled()), "trump s", "2c")
    assert game.check(1, "Qd").reason is Reason.MUST_FOLLOW_SUIT
    assert game.check(1, "BJ").reason is Reason.INVALID_CARD


def test_the_first_hakem_is_drawn_by_lot():
    firsts = collections.Counter(new_game("hokm", seed=seed).to_move for seed in range(400))
    assert len(firsts) == 4 and min(firsts.values()) > 70


def test_max_rounds_ends_the_match_early():
    game = play_on(new_game("hokm", seed=2, max_rounds=1, scores=[4, 0, 4, 0]))
    assert (game.winners, len(json.loads(game.to_json())["deals"])) == ((0, 2), 1)
