"""Whole matches of Pasur."""

import pytest

from cardrules import Reason, new_game, parse_cards
from games import Stacked, filled, play, play_on
from support import PLAIN, texts


def dealt(table, *wanted, players=2, **options):
    table, *hands = filled(PLAIN, [4] + [48 // players] * players, table, *wanted)
    return new_game("pasur", players=players, deal={"hands": hands, "table": table}, **options)


def stacked(table_and_next):
    top = list(parse_cards("2c 3c 4c 5c 6c 7c 8c 9c " + table_and_next))
    return Stacked(top + [card for card in PLAIN if card not in top])


def test_a_lone_jack_goes_to_the_bottom():
    game = new_game("pasur", shuffler=stacked("2d Jd 3d 4d 5d"))
    assert texts(game.view(None).table) == ["2d", "5d", "3d", "4d"]
    assert "Jd" in texts(play_on(game, 40).view(1).hand)


@pytest.mark.parametrize("top", ["Jd Jh 3d 4d", "Jd 2d 3d 4d Jh", "Qd Qh Qs 4d", "Kd Kh Jd 4d Ks"])
def test_a_shuffler_that_never_gives_a_fit_table(top):
    with pytest.raises(ValueError, match="1,000"):
        new_game("pasur", shuffler=stacked(top))


def test_a_fixed_table_is_taken_as_given():
    assert texts(dealt("Jc Jd Jh Js").view(None).table) == ["Jc", "Jd", "Jh", "Js"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("7h x", Reason.UNREADABLE_MOVE),
        ("7h x zz", Reason.UNREADABLE_MOVE),
        ("8h x BJ", Reason.INVALID_CARD),
        ("8h x 4c 4c", Reason.DUPLICATE_CARD),
        ("4c", Reason.NOT_IN_HAND),
        ("8h x 4d", Reason.NOT_IN_HAND),
        ("7h x 4d", Reason.NOT_ON_TABLE),
        ("7h", Reason.MUST_CAPTURE),
        ("7h x 9d", Reason.INVALID_CAPTURE),
        ("7♥ × 3♦ A♣", None),
        ("Qs", None),
    ],
)
def test_verdicts(move, reason):
    assert dealt("Ac 3d 4c 9d", "7h Qs Qh Ks").check(0, move).reason is reason


SUR = ["Ac 2c 3c 4c", "Ad 6d Jd Kc", "5h 6h Kh Qh"]


@pytest.mark.parametrize(
    ("options", "after_one", "after_two"),
    [
        ({}, (1, 0), (1, 0)),
        ({"scores": [49, 0]}, (1, 0), (1, 0)),
        ({"scores": [50, 0]}, (0, 0), (0, 0)),
        ({"scores": [50, 0], "sur_limit": None}, (1, 0), (1, 0)),
    ],
)
def test_a_sur_needs_a_side_under_the_limit_and_no_jack(options, after_one, after_two):
    game = dealt(*SUR, **options)
    assert play(game, "Ad x Ac 2c 3c 4c").view(None).surs == after_one
    assert play(game, "5h", "Jd x 5h").view(None).surs == after_two


@pytest.mark.parametrize(
    ("options", "surs"),
    [({}, (0, 0)), ({"cancel_surs": False}, (1, 1)), ({"scores": [0, 50]}, (1, 0))],
)
def test_a_sur_cancels_the_other_sides(options, surs):
    game = dealt("Ac 2c 3c 4c", "Ad 2d 3d Kc", "4h 4s 9s Kh", **options)
    play(game, "Ad x Ac 2c 3c 4c", "4h", "3d", "4s x 4h 3d")
    assert game.view(None).surs == surs


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rounds_score_twenty_and_the_surs_outside_the_last_deal(players):
    sides, surs = 3 if players == 3 else 2, 0
    for seed in range(60):
        game = play_on(
            new_game("pasur", players=players, seed=seed, max_rounds=1, cancel_surs=False),
            seed=seed,
        )
        view, made = (
            game.view(None),
            [event for event in game.events(None) if event.type == "sur_made"],
        )
        assert sum(game.scores[:sides]) == 20 + 5 * len(made)
        assert all(event.version <= 48 - 4 * players for event in made)
        assert sum(map(len, view.captured)) == 52
        assert view.last_capture == [seat for seat, move in view.history if move.captured][-1]
        surs += len(made)
    assert surs > 5


def test_a_tie_at_the_top_means_another_round():
    scores = play_on(new_game("pasur", seed=4, max_rounds=1, sur_points=0)).scores
    game = play_on(
        new_game("pasur", seed=4, sur_points=0, scores=[62 - score for score in scores]), 48
    )
    assert (game.scores, game.is_over, game.to_move) == ((62, 62), False, 1)
    assert len(play_on(game).winners) == 1
