"""Sentences whose wording depends on where a name stands, or on how a match stands."""

import pytest

from cardrules import describe, doudizhu, new_game
from cardrules._describe.describe import described
from cardrules.cli._terminal import Screen
from cardrules.events import MatchEnded, Resigned
from games import play, play_on


def test_the_terminal_writes_you_without_a_capital_in_mid_sentence():
    screen = Screen("en", you=0)
    started = new_game("hokm", first=0).events(0)[0]
    assert described(started, screen) == "Round 1, dealt from you."
    assert screen.say("cli.record_ends", seat=0) == "The record ends with you to move."
    assert described(Resigned(1, seat=0), screen) == "You resigned."
    passes = tuple((seat, doudizhu.Move("pass")) for seat in (1, 0))
    said = described(doudizhu.DoublesShown(1, turns=passes), screen)
    assert said == "Seat 2 did not double. You did not double."


@pytest.mark.parametrize(
    ("hand", "typed", "chinese"),
    [
        ("9TJQ2", "910JQ2当910JQK", "9 10 J Q 2当9 10 J Q K"),
        ("TTT3", "TTT3", "10 10 10 3"),
        ("34567", "34567", "34567"),
    ],
)
def test_chinese_spaces_a_play_with_a_ten_and_reads_it_back(hand, typed, chinese):
    made = doudizhu.check_play(hand, typed, wild="2").move
    assert describe(made, "zh") == chinese
    assert doudizhu.check_play(hand, chinese, wild="2").move == made


@pytest.mark.parametrize(
    ("winners", "words"), [((1,), "Bob"), ((0, 2), "Ann and Cy"), ((0, 1, 2), "Ann, Bob and Cy")]
)
def test_winners_are_listed_with_one_and(winners, words):
    ended = MatchEnded(1, winners=winners, scores=(0, 0, 0))
    assert describe(ended, names=["Ann", "Bob", "Cy"]) == f"The match is over. {words} won."


def test_a_finished_view_has_nothing_to_beat():
    game = new_game("doudizhu", seed=1, landlord=0, max_rounds=1)
    play_on(game, 1, seed=1)
    assert "To beat" in describe(game.view(0))
    play_on(game, 500, seed=1)
    assert game.is_over and "To beat" not in describe(game.view(0))


def test_showing_is_a_choice_and_a_resignation_then_speaks_of_no_bid():
    game = new_game("doudizhu", seed=1, first=0, open_hands=True)
    assert describe(game.view(0), "zh").endswith("轮到你选择是否明牌。")
    assert describe(game.view(1), "zh").endswith("轮到1号玩家选择是否明牌。")
    game.resign(0)
    assert "bid" not in describe(game.view(0))


def test_the_landlords_number_is_called_the_bid():
    game = play(new_game("doudizhu", seed=1, first=0), "bid 3")
    [chosen] = [event for event in game.events(0) if event.type == "landlord_chosen"]
    assert describe(chosen).startswith("Seat 1 became landlord with a bid of 3, and took ")


def test_jokers_turn_and_move_have_one_word():
    game = new_game("joker", seed=1)
    assert describe(game.view(game.turn), "zh").endswith("轮到你抽牌。")
    assert describe(game.legal_moves()[0], "zh").startswith("抽牌")


@pytest.mark.parametrize("name", ["\u200d", "\u200c \u200d"])
def test_a_name_of_only_joiners_is_no_name(name):
    assert describe(Resigned(1, seat=0), names=[name]) == "Seat 1 resigned."


def test_a_refused_claim_says_when_the_other_side_must_be_passed():
    game = new_game("pasur", seed=1, claims=True, scores=(62, 62), first=0)
    assert describe(game.check(0, "claim")).endswith("must pass the other side's 62.")
    game = new_game("pasur", seed=1, claims=True, first=0)
    assert describe(game.check(0, "claim")).endswith("it has 0 of 62 points.")


@pytest.mark.parametrize("language", ["en", "zh", "fa"])
def test_a_result_alone_does_not_end_in_a_heading(language):
    game = play_on(new_game("pasur", players=2, seed=1), 48)
    assert not describe(game.view(0).last_round, language).endswith((":", "："))
