"""DouDizhu's rule bot, hints and bidding make no move that would lose a player's trust."""

from collections import Counter

import pytest

from cardrules import doudizhu, hints, new_game, observe
from cardrules.bots import RuleBot, SearchBot
from support import texts

BIDDERS = pytest.mark.parametrize(
    "bot", [RuleBot(), SearchBot(1, playouts=200)], ids=["rule", "search"]
)
STRONG = "33 5 66 8 99 JQKA 222 LJ BJ"
WEAK = "33 4 55 66 77 89TJQ KK A"


def choice(view):
    return str(RuleBot().choose(view))


def views_between_rule_bots(seeds, **options):
    for seed in seeds:
        game = new_game("doudizhu", seed=seed, **options)
        while not game.is_over:
            view = game.view(game.turn)
            move = RuleBot().choose(view)
            yield view, move
            game.play(view.seat, move)


@BIDDERS
@pytest.mark.parametrize("options", [{}, {"bidding": "once"}, {"bidding": "rob"}], ids=str)
def test_it_bids_on_control_and_not_on_shape(bot, options):
    assert str(bot.choose(observe("doudizhu", 0, STRONG, **options))) != "pass"
    assert str(bot.choose(observe("doudizhu", 0, WEAK, **options))) == "pass"


def test_it_makes_low_bids_too_and_almost_none_without_a_2_or_a_joker():
    said, said_with_nothing = Counter(), Counter()
    for seed in range(1000):
        view = new_game("doudizhu", seed=seed, first=0).view(0)
        said[choice(view)] += 1
        if not {"2", "LJ", "BJ"} & {str(card.rank) for card in view.hand}:
            said_with_nothing[choice(view)] += 1
    assert all(said[word] > 30 for word in ("pass", "bid 1", "bid 2", "bid 3")), said
    assert said_with_nothing["pass"] > 0.9 * said_with_nothing.total() > 50


def test_a_hand_is_worth_less_after_a_rivals_bid_than_after_two_passes():
    def worth(moves):
        view = observe("doudizhu", 2, "34 5 66 7 99 T J Q KK A 22 BJ", moves)
        values = SearchBot(think_ms=1e-9).evaluate(view)
        return {str(move): value for move, value in values}["bid 3"]

    assert worth(["pass", "pass"]) > worth(["bid 1", "pass"]) > worth(["bid 1", "bid 2"])


@pytest.mark.parametrize("wild_ranks", [0, 1, 2])
@pytest.mark.parametrize("clumped", [False, True])
@pytest.mark.parametrize("options", [{}, {"bidding": "rob"}, {"players": 2}], ids=str)
def test_on_every_kind_of_table_most_deals_find_a_landlord(wild_ranks, clumped, options):
    thrown_in = 0
    for seed in range(200):
        game = new_game("doudizhu", seed=seed, wild_ranks=wild_ranks, clumped=clumped, **options)
        for _ in range(game.players):
            if choice(game.view(game.turn)) != "pass":
                break
            game.play(game.turn, "pass")
        else:
            thrown_in += 1
    assert thrown_in < 22


@BIDDERS
def test_it_calls_at_a_wild_table_with_four_2s_and_a_joker(bot):
    view = observe("doudizhu", 0, "33456679TJQA2222 BJ", ["pass"] * 3, **doudizhu.TABLES["wild"])
    assert str(bot.choose(view)) == "call"


@BIDDERS
def test_it_doubles_on_a_strong_hand_alone(bot):
    def word(hand):
        return str(bot.choose(observe("doudizhu", 1, hand, ["bid 3"], doubling="contest")))

    assert word("34567 KKK AAA 2222 LJ BJ") == "double"
    assert word("33 4 55 6 88 99 T JJ Q KK A") == "pass"


def test_it_keeps_a_bomb_and_so_do_the_hints():
    view = observe("doudizhu", 0, "3344 7 88 99 T JJ QQ AA 2", ["bid 3"], kitty="A A 2")
    assert not any("A" in hint for hint in texts(hints(view))[:6])
    assert texts(hints(view))[-1].count("A") == 4


def test_a_four_with_two_is_played_only_to_run_out():
    offered = 0
    for view, move in views_between_rule_bots(range(40), landlord=0, clumped=True):
        fours = [legal for legal in view.legal_moves if "four_two" in kind_of(legal)]
        offered += bool(fours)
        if move in fours:
            rest = Counter(card.rank for card in view.hand) - Counter(move.play.ranks)
            assert len(rest) <= 4 or doudizhu.patterns(list(rest.elements())), view.hand
    assert offered > 20


def kind_of(move):
    return str(move.play.pattern.kind) if move.play else "pass"


def test_it_feeds_a_partner_who_holds_one_card():
    moves = "3,pass,4,pass,pass,3456789TJQKA,pass,pass,55,pass,pass,7,pass,2,pass,pass".split(",")
    view = observe("doudizhu", 1, "4 6789T JJ QQ KK AA 22 BJ", moves, landlord=0, kitty="334")
    assert view.hand_sizes[2] == 1
    assert texts(hints(view))[:3] == ["4", "6", "7"]


def before_a_landlord_with_one_card(partners_card):
    moves = f"3456789TJQKA,pass,pass,34567,pass,pass,8,pass,pass,9,{partners_card}".split(",")
    return observe("doudizhu", 2, "33 44 55 66 T JJ QQ K A 2 LJ", moves, landlord=0, kitty="345")


def test_it_blocks_a_landlord_with_one_card_unless_its_partner_has():
    assert choice(before_a_landlord_with_one_card("T")) == "2"
    assert choice(before_a_landlord_with_one_card("2")) == "pass"


def test_it_plays_its_sure_winner_first_when_one_play_is_left_after_it():
    moves = "3456789TJQKA,pass,pass,34567,pass,pass".split(",")
    view = observe("doudizhu", 0, "3456789TJQKA 34567", moves, landlord=0, kitty="8 22")
    assert choice(view) == "2-2"


def test_the_hints_offer_each_play_once_and_keep_the_2s_out_of_the_kickers():
    view = observe("doudizhu", 0, "33 444 6 777 8 999 TT J Q", landlord=0, kitty="KK2")
    first = hints(view)[1:12]
    assert len({move.play.pattern for move in first}) == len(first)
    assert not any(text.startswith("2-") for text in texts(first))


@pytest.mark.parametrize("bidding", ["rob", "once", "points"])
@pytest.mark.parametrize(("wild_ranks", "clumped"), [(1, False), (0, True), (1, True)])
def test_where_bombs_are_many_the_best_hand_opens_and_the_worst_does_not(
    wild_ranks, clumped, bidding
):
    options = {"wild_ranks": wild_ranks, "clumped": clumped, "bidding": bidding}
    assert choice(observe("doudizhu", 0, "BJ LJ 2222 AAAA KKKK 567", **options)) != "pass"
    assert choice(observe("doudizhu", 0, "33 4 55 6 88 99 T JJ Q KK A", **options)) == "pass"
