"""Joker with a queen or a hidden card left out in place of the joker."""

import pytest

from cardrules import Card, new_game
from cardrules.testing import check_game
from games import cards_in, play_on, viewers
from piles import assert_sound
from support import PLAIN, slow

FORMS = ["queen", "hidden"]


@pytest.mark.parametrize(
    "options",
    [
        {"odd_card": "queen", "players": 3, "pairs": "rank"},
        slow({"odd_card": "hidden", "players": 4, "max_rounds": 2}),
        {"odd_card": "hidden", "players": 5, "pairs": "rank", "opening": "no_pairs"},
    ],
    ids=str,
)
def test_the_new_forms_conform(options):
    check_game("joker", **options)


@pytest.mark.parametrize("pairs", ["color", "rank"])
@pytest.mark.parametrize("odd_card", FORMS)
def test_the_loser_holds_the_match_of_the_card_left_out(odd_card, pairs):
    for seed in range(30):
        options = {"odd_card": odd_card, "pairs": pairs, "players": 2 + seed % 7}
        game = new_game("joker", seed=seed, reveal_hands=True, **options)
        assert game.view(0).rules.opening == "discard"
        assert_sound(play_on(game))
        result = game.view(None).last_round
        [[last]] = [hand for hand in result.hands if hand]
        assert result.hands[result.loser] == (last,) and last.rank is result.odd.rank
        assert odd_card == "hidden" or result.odd == Card("Qc")
        assert str(result.odd) in str(result)


@pytest.mark.parametrize("odd_card", FORMS)
def test_the_new_forms_can_be_dealt_with_no_pairs(odd_card):
    for seed in range(20):
        game = new_game("joker", seed=seed, odd_card=odd_card, opening="no_pairs")
        assert game.view(None).discarded == () and sum(game.view(None).hand_sizes) == 51


def test_nobody_sees_the_hidden_card_until_the_result():
    odd, *rest = PLAIN
    deal = {"hands": [rest[seat::4] for seat in range(4)], "odd": [odd]}
    game = new_game("joker", odd_card="hidden", deal=deal, seed=1)
    while not game.is_over:
        for seat in viewers(game):
            assert odd not in cards_in([game.view(seat), game.events(seat)])
        play_on(game, 1)
    assert game.view(None).last_round.odd == odd


def test_bad_input_names_the_cause():
    with pytest.raises(ValueError, match="choose from joker, queen, hidden"):
        new_game("joker", odd_card="king")
    with pytest.raises(ValueError, match="odd"):
        new_game("joker", odd_card="hidden", deal={"hands": [PLAIN[seat::4] for seat in range(4)]})
