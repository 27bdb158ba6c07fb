import json
from collections import Counter

import pytest

from cardrules import (
    Card,
    IllegalMove,
    InvalidCards,
    InvalidRecord,
    Rank,
    Reason,
    guandan,
    hints,
    load_game,
    load_view,
    new_game,
    observe,
    parse_cards,
    sample_games,
    select,
)
from cardrules.bots import RuleBot, SearchBot
from cardrules.engine import without
from games import everything, play, play_on
from support import DECK, texts


def hands_with(*wanted):
    """Each hand has its wanted cards, and is filled up in turn from the lowest of the rest."""
    hands = [list(parse_cards(cards)) for cards in [*wanted, *[""] * (4 - len(wanted))]]
    rest = sorted(
        without(DECK * 2, tuple(card for hand in hands for card in hand)), key=guandan.sort_key
    )
    while rest:
        for hand in hands:
            if len(hand) < 27:
                hand.append(rest.pop(0))
    return hands


class Deals:
    """Gives the second round these hands, when `first` is its first seat."""

    def __init__(self, hands, first):
        self.order = [hands[(first + place) % 4][place // 4] for place in range(108)]

    def shuffle(self, items):
        copies = {face: [item for item in items if item == face] for face in DECK}
        items[:] = [copies[face].pop() for face in self.order]


def go_out_in_order(game, order):
    """Only the next seat of `order` plays. A seat that must lead plays its lowest card."""
    number = game.view(None).round
    while not game.is_over and (view := game.view(game.turn)).round == number:
        moves = view.legal_moves
        if view.phase == "play" and view.seat == order[len(view.out)]:
            game.play(view.seat, RuleBot().choose(view) if not view.to_beat else moves[0])
        else:
            game.play(view.seat, "pass" if view.to_beat else moves[0])
    assert game.view(None).last_round.out == tuple(order)
    return game


def after(order, *wanted, **options):
    """A game whose first round went out in `order`, and whose second deals the wanted cards."""
    options = {"first": order[0], "seed": 1} | options
    return go_out_in_order(
        new_game("guandan", shuffler=Deals(hands_with(*wanted), order[0]), **options), order
    )


def gifts(game):
    return [(gift.seat, gift.to, str(gift.card)) for gift in game.view(None).gifts]


@pytest.mark.parametrize(
    ("order", "gain", "givers"), [((0, 2), 3, (1, 3)), ((0, 1, 2), 2, (3,)), ((0, 1, 3), 1, (2,))]
)
def test_the_partners_place_decides_the_gain_and_who_gives(order, gain, givers):
    view = after(order, "BJ").view(None)
    assert (view.scores, view.givers, view.phase) == ((gain, 0) * 2, givers, "tribute")
    assert (view.level, view.levels[1]) == (Rank(str(2 + gain)), Rank.TWO)


def test_the_first_round_is_at_the_level_of_first_and_the_next_at_the_winners():
    game = new_game("guandan", first=1, scores=[3, 7] * 2, seed=1)
    assert (game.view(None).level, game.turn) == (Rank.NINE, 1)
    assert go_out_in_order(game, (2, 1, 3)).view(None).level is Rank.SIX
    assert len({new_game("guandan", seed=seed).turn for seed in range(30)}) == 4


def test_the_last_seat_gives_its_highest_card_that_is_not_wild_and_leads():
    game = after((0, 1, 2), "BJ BJ LJ LJ", "", "", "4h 4s 4c")
    assert texts(game.legal_moves()) == ["give 4c", "give 4s"]
    assert game.check(3, "give 4h").message == "4h is wild, so it is kept. You may give: 4c 4s."
    lowest = game.view(3).hand[0]
    assert "must be the highest card" in game.check(3, lowest).message
    assert game.check(3, "pass").reason is Reason.WRONG_PHASE
    assert game.check(3, "pass").message == "It is time to give tribute, not to play."
    assert game.check(3, "give BJ").message == "BJ is not in the hand."
    assert game.check(3, "give BJ").reason is Reason.NOT_IN_HAND
    assert game.check(3, "give 4c 4s").message == "Give exactly one card."
    view = play(game, "进贡 黑桃4").view(0)
    assert (view.phase, view.to_move, view.hand_sizes) == ("return", 0, (28, 27, 27, 26))
    returnable = {str(move.cards[0].rank) for move in view.legal_moves}
    assert returnable == set("2356789T") & {str(card.rank) for card in view.hand}
    assert "from 2 to 10" in game.check(0, "give 4s").message
    returned = game.play(0, view.legal_moves[0]).cards[0]
    assert gifts(game) == [(3, 0, "4s"), (0, 3, str(returned))]
    assert (game.view(None).phase, game.turn) == ("play", 3)


def test_the_last_seat_gives_even_to_its_partner():
    game = play(after((0, 1, 3), "BJ", "", "BJ"), "give BJ")
    assert gifts(game) == [(2, 0, "BJ")]
    assert play_on(game, 1).turn == 2


@pytest.mark.parametrize(
    ("wanted", "given", "leader"),
    [
        (["BJ LJ", "BJ", "", "LJ"], [(1, 0, "BJ"), (3, 2, "LJ")], 1),
        (["BJ LJ", "LJ", "", "BJ"], [(3, 0, "BJ"), (1, 2, "LJ")], 3),
        (["BJ BJ", "LJ", "", "LJ"], [(1, 0, "LJ"), (3, 2, "LJ")], 1),
    ],
)
def test_of_two_tributes_the_higher_goes_to_the_first_seat_out(wanted, given, leader):
    game = play_on(after((0, 2), *wanted), 4)
    assert gifts(game)[:2] == given
    assert [gift[:2] for gift in gifts(game)[2:]] == [(to, seat) for seat, to, _ in given]
    assert (game.turn, game.view(None).hand_sizes) == (leader, (27,) * 4)


@pytest.mark.parametrize(
    ("order", "wanted", "resisted"),
    [
        ((0, 2), ["", "BJ", "", "BJ"], True),
        ((0, 2), ["", "BJ BJ"], True),
        ((0, 1, 2), ["", "", "", "BJ BJ"], True),
        ((0, 1, 2), ["", "BJ", "", "BJ"], False),
    ],
)
def test_both_big_jokers_resist_and_the_first_seat_out_leads(order, wanted, resisted):
    game = after(order, *wanted)
    view = game.view(2)
    assert (view.resisted, view.phase == "play", view.to_move == 0) == (resisted,) * 3
    assert (game.events(None)[-1].type == "tribute_resisted") is resisted
    assert load_view(view.to_dict()) == view
    assert all(sample.view(2) == view for sample in sample_games(view, 8, seed=1))


def test_a_hand_with_no_low_card_returns_its_lowest():
    high = " ".join(rank + suit for rank in "QKA" for suit in "cdhs" * 2)
    game = play(after((0, 1, 2), f"{high} Jc Js 4c", "BJ", "", "BJ"), "give BJ")
    assert texts(game.legal_moves()) == ["give Jc", "give Js"]


def test_with_no_tribute_the_first_seat_out_leads():
    view = after((2, 0), "BJ BJ", tribute=False).view(None)
    assert (view.phase, view.to_move, view.givers) == ("play", 2, ())


def test_the_partner_leads_when_nobody_beats_a_last_play():
    game = new_game("guandan", first=0, seed=1)
    while not game.view(None).out:
        play(game, "pass" if game.turn else game.legal_moves()[-1])
    play(game, "pass", "pass", "pass")
    assert (game.turn, game.view(None).to_beat, game.events(None)[-1].type) == (
        2,
        None,
        "partner_leads",
    )
    play(game, game.legal_moves()[0], "pass")
    assert game.turn == 1
    assert game.check(play(game, "pass").turn, "pass").reason is Reason.MUST_LEAD


@pytest.mark.parametrize(
    ("scores", "first", "order", "ends_on", "winners"),
    [
        ((11, 0), 0, (0, 2), (12, 0), ()),
        ((12, 0), 0, (0, 2), (13, 0), (0, 2)),
        ((12, 0), 0, (2, 1, 0), (13, 0), (0, 2)),
        ((12, 0), 0, (0, 1, 3), (12, 0), ()),
        ((12, 0), 0, (1, 3), (12, 3), ()),
        ((12, 4), 1, (0, 2), (12, 4), ()),
        ((12, 12), 1, (0, 2), (12, 12), ()),
    ],
)
def test_the_ace_is_passed_only_in_a_round_at_the_sides_own(scores, first, order, ends_on, winners):
    game = go_out_in_order(new_game("guandan", scores=scores * 2, first=first, seed=2), order)
    assert (game.scores, game.winners) == (ends_on * 2, winners)
    assert game.view(None).last_round.passed_ace is bool(winners)


@pytest.mark.parametrize(("tries", "score"), [(None, 12), (3, 0), (4, 12)])
def test_a_side_that_fails_at_its_ace_too_often_goes_back_to_2(tries, score):
    game = new_game("guandan", scores=[12, 0] * 2, first=0, seed=2, ace_tries=tries, tribute=False)
    # The third of these is played at the other side's level, and does not count.
    for order in (0, 1, 3), (1, 0, 2), (0, 1, 3), (0, 1, 3):
        assert game.scores[0] == 12
        game = load_game(go_out_in_order(game, order).to_json())
    view = game.view(0)
    assert (view.scores[0], view.ace_failures[0]) == (score, 3 if score else 0)
    assert view.level is (Rank.ACE if score else Rank.TWO)
    assert load_view(game.view(1, round=4).to_dict()) == game.view(1, round=4)


def test_the_suits_that_bare_ranks_take_tell_nothing_of_the_cards_kept():
    deal = {"hands": hands_with("Kc Ks")}
    games = [new_game("guandan", deal=deal, first=0, seed=seed) for seed in range(200)]
    assert all(game.check(0, "K").move == game.copy().play(0, "K") for game in games)
    held = Counter(card for card in games[0].view(0).hand if card.rank is Rank.KING)
    shown = Counter(game.play(0, "K").cards[0] for game in games)
    assert all(shown[card] > 100 * count / held.total() for card, count in held.items())


def test_a_move_is_its_text_its_play_or_its_cards_and_takes_the_very_copy():
    game = new_game("guandan", deal={"hands": hands_with("9c 9c")}, first=0, seed=1)
    first, second = (card for card in game.view(0).hand if card == Card("9c"))
    play_of = guandan.Play("9c", level="2")
    assert {game.check(0, given).move for given in ("9c", play_of, second, [second])} == {
        guandan.Move("play", cards=(first,), play=play_of)
    }
    game.play(0, [second])
    assert first.id in [card.id for card in load_game(game.to_json()).view(0).hand]
    assert everything(load_game(game.to_json())) == everything(game)


def test_a_move_whose_cards_are_not_its_plays_is_refused():
    game = new_game("guandan", deal={"hands": hands_with("9c Kc")}, first=0, seed=1)
    move = guandan.Move("play", cards=parse_cards("9c"), play=guandan.Play("Kc", level="2"))
    assert game.check(0, move).reason is Reason.INVALID_MOVE


def test_select_gives_each_reading_and_a_long_list_is_left_out_of_json():
    game = new_game("guandan", deal={"hands": hands_with("2h 2h 3s 4s 5s 6s")}, first=0, seed=1)
    view = game.view(0)
    assert view.to_dict()["legal_moves"] is None
    assert len(select(view, "2h 3s 4s 5s 6s").moves) == 4
    assert len(game.check(0, "2h 3s 4s 5s 6s").options) == 2
    assert sorted(map(str, hints(view))) == sorted(map(str, view.legal_moves))
    assert load_view(json.dumps(view.to_dict())) == view


def test_observe_follows_the_tribute_and_needs_suits():
    game = play_on(after((0, 2), "BJ LJ", "BJ", "", "LJ"), 12, seed=3)
    view, seen = game.view(3), {"givers": [3, 1], "scores": game.scores}
    moves = [str(turn.move) for turn in view.history]
    observed = observe("guandan", 3, hands_with("BJ LJ", "BJ", "", "LJ")[3], moves, **seen)
    assert (observed.hand, observed.gifts, observed.legal_moves) == (
        view.hand,
        view.gifts,
        view.legal_moves,
    )
    with pytest.raises(IllegalMove, match="suit of each card"):
        observe("guandan", 3, hands_with()[3], ["33"])
    with pytest.raises(InvalidCards, match="cannot have begun"):
        observe("guandan", 3, hands_with("", "", "", "BJ BJ")[3], givers=[3])
    with pytest.raises(ValueError, match="givers must be"):
        observe("guandan", 3, hands_with()[3], givers=[0])


def test_the_level_may_be_fixed_or_drawn():
    assert new_game("guandan", level=9).view(None).level is Rank.NINE
    assert (
        len({new_game("guandan", level="lot", seed=seed).view(None).level for seed in range(150)})
        == 13
    )
    assert (
        new_game("guandan", level="lot", deal={"hands": hands_with(), "level": "Q"}).view(0).level
        is Rank.QUEEN
    )
    with pytest.raises(ValueError, match="a joker cannot be the level"):
        new_game("guandan", level="BJ")


def test_bots_call_their_cards_as_high_as_they_go_and_bomb_no_partner_early():
    bots, declared = [RuleBot(1), SearchBot(1, playouts=10)], 0
    for seed in range(40):
        game = new_game("guandan", seed=seed, max_rounds=1, level="lot")
        while not game.is_over:
            view = game.view(game.turn)
            play = game.play(view.seat, bots[view.seat % 2].choose(view)).play
            if play and " from " in (play.reading or ""):
                declared += 1
                found = guandan.patterns(play.cards, level=view.level)
                assert play.pattern == [it for it in found if it.kind == play.pattern.kind][-1]
            if play and view.played_by == (view.seat + 2) % 4 and len(view.hand) > 20:
                assert not guandan.beats(play, "2222", level="3")
    assert declared > 3


@pytest.mark.parametrize(
    ("field", "edit"),
    [
        ("givers", [9]),
        ("givers", [-1]),
        ("givers", [0]),
        ("givers", [1, 1]),
        ("ace_failures", [0]),
        ("ace_failures", [0, 2**70, 0, 0]),
    ],
)
def test_a_record_of_one_round_is_refused_if_the_result_before_it_cannot_be(field, edit):
    record = json.loads(play_on(after((0, 1, 2), "BJ", max_rounds=2)).export(round=2))
    record["last_round"][field] = edit
    with pytest.raises(InvalidRecord, match=field):
        load_game(record)
