"""Whole matches of DouDizhu."""

import pytest

from cardrules import Reason, doudizhu, load_game, new_game
from games import filled, play, play_on
from support import DECK, texts

LOW = "3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc 4d 5d 6d 7d 8d 9d"


def dealt(*wanted, kitty="", **options):
    kitty, *hands = filled(DECK, [3, 17, 17, 17], kitty, *wanted)
    return new_game("doudizhu", deal={"hands": hands, "kitty": kitty}, **options)


@pytest.mark.parametrize(
    ("bidding", "moves", "landlord", "stake"),
    [
        ("points", "bid 3", 0, 3),
        ("points", "bid 1,pass,pass", 0, 1),
        ("points", "pass,pass,bid 1,pass,pass", 2, 1),
        ("points", "pass,bid 1,pass,bid 2,pass,pass", 0, 2),
        ("rob", "call,pass,pass", 0, 1),
        ("rob", "pass,pass,call", 2, 1),
        ("rob", "pass,call,pass", 1, 1),
        ("rob", "pass,call,rob,rob", 1, 4),
        ("rob", "call,rob,pass,pass", 1, 2),
        ("rob", "call,rob,rob,pass", 2, 4),
        ("rob", "call,rob,rob,rob", 0, 8),
    ],
)
def test_bidding(bidding, moves, landlord, stake):
    game = dealt(kitty="LJ BJ 2s", bidding=bidding)
    for move in moves.split(","):
        assert (game.view(0).phase, game.view(0).kitty, game.view(0).landlord) == ("bid", (), None)
        play(game, move)
    view = game.view(None)
    assert (view.landlord, view.to_move, view.stake) == (landlord, landlord, stake)
    assert (texts(view.kitty), view.hand_sizes[landlord]) == (["LJ", "BJ", "2s"], 20)


@pytest.mark.parametrize("bidding", ["points", "rob"])
def test_ten_passed_deals_end_the_round_with_no_score(bidding):
    game, hands = new_game("doudizhu", seed=1, bidding=bidding, max_rounds=2), set()
    for deal in range(10):
        assert (game.to_move, game.view(0).round) == (deal % 3, 1)
        hands.add(game.view(0).hand)
        play(game, "pass", "pass", "pass")
    view = game.view(0)
    assert (len(hands), view.round, view.to_move, view.last_round.points) == (10, 2, 1, (0, 0, 0))
    assert play(game, *["pass"] * 30).is_over and game.winners == ()


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "hello", Reason.UNREADABLE_MOVE),
        ([], "333D", Reason.UNREADABLE_MOVE),
        ([], "3", Reason.WRONG_PHASE),
        ([], "bid 4", Reason.INVALID_MOVE),
        ([], "call", Reason.INVALID_MOVE),
        (["bid 2", "pass"], "bid 2", Reason.BID_TOO_LOW),
        (["bid 3"], "bid 4", Reason.WRONG_PHASE),
        (["bid 3"], "3c 3c", Reason.DUPLICATE_CARD),
        (["bid 3"], "3h", Reason.NOT_IN_HAND),
        (["bid 3"], "ＰＡＳＳ", Reason.MUST_LEAD),
        (["bid 3"], "34", Reason.INVALID_PATTERN),
        (["bid 3", "K"], "3", Reason.DOES_NOT_BEAT),
    ],
)
def test_refusals(before, move, reason):
    game = play(dealt(LOW, "3h", kitty="Td Jd Qd"), *before)
    assert game.check(game.to_move, move).reason is reason


def test_a_plain_win():
    game = play(dealt(LOW, "Ah", kitty="2c 2d 2h"), "bid 1", "pass", "pass")
    play(game, "3", "A", "pass", "2", "pass", "pass", "456789TJQK", "pass", "pass")
    play(game, "456789", "pass", "pass", "22")
    assert (game.scores, game.winners) == ((2, -1, -1), (0,))


@pytest.mark.parametrize(("spring", "stake"), [(2, 4), (1, 2), (3, 6)])
def test_a_spring(spring, stake):
    game = play(dealt(LOW, kitty="Td Jd Qd", spring=spring), "bid 2", "pass", "pass")
    play(game, "3456789TJQK", "pass", "pass", "456789TJQ")
    assert game.scores == (2 * stake, -stake, -stake)


def test_an_anti_spring():
    game = play(dealt("3h", LOW, kitty="2c 2d 2h"), "bid 2", "pass", "pass")
    play(game, "3", "4", "pass", "pass", "3456789TJQK", "pass", "pass", "56789")
    assert (game.scores, game.winners) == ((-8, 4, 4), (1, 2))
    assert "x2 for an anti-spring" in str(game.view(0).last_round)


def test_bombs_and_the_rocket_double_but_four_with_two_does_not():
    fours = " ".join(rank + suit for rank in "3456" for suit in "cdhs")
    game = dealt(fours + " 9c", kitty="LJ BJ 9d", landlord=0)
    for move, stake in ("3333", 2), ("4444 99", 2), ("LJ BJ", 4):
        assert play(game, move, "pass", "pass").view(1).stake == stake
    verdict = game.check(0, "55556666")
    assert (verdict.reason, len(verdict.options)) == (Reason.AMBIGUOUS_PATTERN, 2)
    play(game, "5c 5d 5h 5s 6c 6d 6h 6s as four_two_pair")
    assert load_game(game.to_json()).scores == game.scores == (16, -8, -8)


def test_named_suits_are_the_cards_played():
    game = dealt(LOW, landlord=0)
    for given, card in ("4c", "4c"), ("4♦", "4d"), (game.view(0).hand[-1], None):
        twin = game.copy()
        move = twin.play(0, given)
        assert move in game.legal_moves()
        for table in twin, load_game(twin.to_json()), play(game.copy(), move):
            assert texts(table.view(1).table) == [card or str(given)]


def test_a_fixed_landlord_leads_every_round_and_first_moves_on():
    game = play_on(doudizhu.Game(seed=1, landlord=2, max_rounds=3))
    events = game.events(None)
    assert [event.first for event in events if event.type == "round_started"] == [0, 1, 2]
    assert [(event.seat, event.stake) for event in events if event.type == "landlord_chosen"] == [
        (2, 1)
    ] * 3


def test_a_moves_text_follows_its_own_tables_rules():
    fours = " ".join(rank + suit for rank in "KQ" for suit in "cdhs")
    for rules, declared in (
        ("open", " as four_two_pair"),
        ("classic", ""),
        ("open", " as four_two_pair"),
    ):
        assert f"K-K-K-K-Q-Q-Q-Q{declared}" in texts(
            dealt(fours, landlord=0, rules=rules).legal_moves()
        )
