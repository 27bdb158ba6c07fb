"""`SearchBot` makes no move in card play that would lose a player's trust."""

import pytest

from cardrules import doudizhu, hokm, new_game, observe
from cardrules.bots import RuleBot, SearchBot
from games import play_on

STRAIGHT = "3456789TJQKA"
PASSES = ["pass", "pass"]


@pytest.fixture(params=[{"think_ms": 1e-6}, {"playouts": 30}, {"playouts": 400}], ids=str)
def choices(request):
    """The different moves that a few seeds lead to, with each budget."""
    bots = [SearchBot(seed, **request.param) for seed in range(4)]
    return lambda view: {str(bot.choose(view)) for bot in bots}


def landlord_view(hand, moves, kitty="5 LJ BJ", **options):
    return observe("doudizhu", 0, hand, moves, kitty=kitty, landlord=0, **options)


def before_the_last_bomb(**options):
    moves = [STRAIGHT, *PASSES, "LJ", *PASSES, "BJ", *PASSES]
    return landlord_view(f"{STRAIGHT} 2222 5", moves, **options)


def test_it_takes_a_certain_win(choices):
    moves = [STRAIGHT, *PASSES, "3", "2", "pass"]
    assert choices(landlord_view(f"{STRAIGHT} 3 88 55", moves, kitty="8 LJ BJ")) == {"BJ-LJ"}


def test_of_two_certain_wins_it_takes_the_one_at_the_higher_stake(choices):
    assert choices(before_the_last_bomb()) == {"2-2-2-2"}


def test_points_count_the_stake_and_the_usual_values_do_not():
    bot, view = SearchBot(1, playouts=200), before_the_last_bomb(spring=3)
    usual, points = (
        {str(move): value for move, value in bot.evaluate(view, points=in_points)}
        for in_points in (False, True)
    )
    assert usual["2-2-2-2"] == 1 and usual["2-2-2-2-5-5"] == pytest.approx(1)
    assert points["2-2-2-2"] == pytest.approx(12) and points["2-2-2-2-5-5"] == pytest.approx(6)


def test_it_does_not_open_by_spending_a_bomb_on_kickers(choices):
    view = observe("doudizhu", 0, "3344 7 88 99 T JJ QQ AA 2", ["bid 3"], kitty="A A 2")
    assert not any("A-A-A-A" in move for move in choices(view))


def test_it_feeds_a_partner_who_holds_one_card(choices):
    moves = "3,pass,4,pass,pass,3456789TJQKA,pass,pass,55,pass,pass,7,pass,2,pass,pass".split(",")
    view = observe("doudizhu", 1, "4 6789T JJ QQ KK AA 22 BJ", moves, landlord=0, kitty="334")
    assert view.hand_sizes[2] == 1 and choices(view) == {"4"}


def test_with_a_wild_card_it_runs_out_and_does_not_dawdle(choices):
    moves = "8 pass Q A pass LJ BJ pass pass 33 JJ pass KK 22 pass pass 4 7 A pass pass".split()
    options = {"landlord": 0, "wild_ranks": 1, "wild": "9", "rules": "classic"}
    view = observe("doudizhu", 0, "335678899TJQKKKAA22 BJ", moves, **options)
    assert all("Q-J-T-9" in move and "8-7-6" in move for move in choices(view))


def test_it_stops_a_rival_who_leads_a_bomb_with_few_cards_left():
    moves = "9 J 2 pass pass 88 pass pass 99 pass pass KK pass pass AA pass pass QQQQ".split()
    view = observe("doudizhu", 0, "34456667899TJJJKA2 LJ BJ", moves, landlord=0)
    assert {str(SearchBot(seed, playouts=400).choose(view)) for seed in range(8)} == {"BJ-LJ"}


def test_it_gives_up_no_bomb_for_a_certain_win_that_it_hardly_needs(choices):
    view = observe("doudizhu", 0, "BJ LJ 2222 AAA K TTTT 6666 33", landlord=0)
    assert choices(view) == {str(RuleBot().choose(view))} == {"A-A-A-K"}


def test_the_lowest_card_goes_under_a_lost_trick(choices):
    hand = "2d 6d Jd Qd Kd 2c 3c 4c 2h 3h 2s 3s 4s"
    assert choices(observe("hokm", 3, hand, ["trump h", "Ad", "7d", "4d"])) == {"2d"}


def test_it_cashes_the_sure_tricks_that_make_seven(choices):
    moves = "Ac 2c 3c 4c Kc 5c 6c 7c Qc 8c 9c Tc Ad 2d 3d 4d Kd 5d 6d 7d".split()
    view = observe("hokm", 0, "Ac Kc Qc Ad Kd Ah Kh Qd As 2s 3s 4s 5s", ["trump h", *moves])
    assert choices(view) == {"Kh"}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("doudizhu", {"landlord": 0}),
        ("doudizhu", doudizhu.TABLES["two_player"]),
        ("doudizhu", {"landlord": 0, "wild_ranks": 1}),
        ("hokm", {}),
        ("hokm", {"players": 3}),
    ],
)
def test_it_chooses_the_move_that_it_values_most_on_either_scale(name, options):
    for moves in range(12):
        game = play_on(new_game(name, seed=moves, **options), moves)
        view, bot = game.view(game.to_move), SearchBot(1, playouts=80)
        assert bot.choose(view) == bot.evaluate(view)[0][0]
        assert bot.choose(view) == bot.evaluate(view, points=True)[0][0]


def test_no_card_is_wasted_on_a_hokm_trick_that_it_cannot_change():
    chances = 0
    for seed in range(25):
        game, bot = new_game("hokm", seed=seed, max_rounds=1), SearchBot(seed, playouts=5)
        while not game.is_over:
            view = game.view(game.turn)
            move = bot.choose(view)
            if view.trick:
                (card,), is_last = move.cards, len(view.trick) == 3
                lower = [other for other in view.hand if is_lower(other, card)]
                alike = [other for other in lower if takes(view, other) == takes(view, card)]
                assert not alike or (takes(view, card) and not is_last), (seed, game.version)
                chances += len(view.legal_moves) > 2
            game.play(view.seat, move)
    assert chances > 200


def is_lower(card, other):
    return card.suit == other.suit and hokm.sort_key(card) < hokm.sort_key(other)


def takes(view, card):
    return hokm.trick_winner([*view.trick, (view.seat, card)], view.trump) == view.seat


def test_even_in_a_hurry_it_names_trump_as_well_as_the_rule_bot():
    for seed in range(50):
        view = new_game("hokm", seed=seed, first=0).view(0)
        assert SearchBot(think_ms=1e-6).choose(view) == RuleBot().choose(view)


@pytest.mark.parametrize("kot_points", [(2, 3), (5, 7)])
def test_a_sure_kot_is_worth_about_the_tables_points_and_no_more(kot_points):
    hand = "Ah Kh Qh Jh Th 9h 8h 7h 6h 5h As Ks Ad"
    view = observe("hokm", 0, hand, ["trump h"], kot_points=kot_points)
    _, value = SearchBot(1, playouts=100).evaluate(view)[0]
    assert 0.85 * kot_points[0] < value <= kot_points[0]


def test_a_subclass_steers_the_choice_by_its_own_values():
    class Contrary(SearchBot):
        def evaluate(self, view):
            return super().evaluate(view)[::-1]

    view = before_the_last_bomb()
    assert Contrary(1, playouts=9).choose(view) == SearchBot(1, playouts=9).evaluate(view)[-1][0]
