"""Pasur's claims, jack surs and surs in the last deal."""

import random

import pytest

from cardrules import DeckDefinition, load_game, new_game, observe, pasur, simulate
from cardrules.bots import RuleBot, SearchBot
from cardrules.testing import check_game
from games import filled, pasur_minimax, play, play_on
from support import slow

DECK = DeckDefinition.standard().cards
CLAIM = pasur.Move("claim")
BOTS = [RuleBot(1), SearchBot(1, playouts=200)]


def dealt(table, first_hand, second_hand, **options):
    table, *hands = filled(DECK, [4, 24, 24], table, first_hand, second_hand)
    return new_game("pasur", deal={"table": table, "hands": hands}, **options)


def events_of(game, name):
    return [event for event in game.events(None) if event.type == name]


def lone_jack(**options):
    """Seat 0 has made a sur, and may take the jack that seat 1 then laid."""
    game = dealt("Ac Ad 2h 3h", "4c Js 5s 9d", "Jh Jd 6s Qc", **options)
    return play(game, "4c x Ac Ad 2h 3h", "Jh")


def test_a_jack_sur_scores_and_is_told():
    game = play(lone_jack(jack_sur=10, max_rounds=1), "Js x Jh")
    view = game.view(None)
    assert (view.surs, view.jack_surs) == ((1, 0), (1, 0))
    assert list(map(str, events_of(game, "jack_sur_made"))) == [
        "Seat 0 took a lone jack with a jack, for 10 points!"
    ]
    result = play_on(game).view(None).last_round
    assert result.tallies[0].jack_sur_points == 10
    assert result.points[0] == result.tallies[0].points
    assert "jack surs +10" in str(result)


def test_a_jack_sur_neither_cancels_nor_is_cancelled():
    game = dealt("Ac Ad 2h 3h", "4c 2s Js 5d 3d", "3s Jd Jh 3c", jack_sur=10)
    play(game, "4c x Ac Ad 2h 3h", "3s", "2s", "Jd x 3s 2s", "Js", "Jh x Js")
    assert (game.view(None).surs, game.view(None).jack_surs) == ((1, 0), (0, 1))
    play(game, "5d", "3c", "3d x 5d 3c")
    assert (game.view(None).surs, game.view(None).jack_surs) == ((2, 0), (0, 1))


@pytest.mark.parametrize("options", [{}, {"jack_sur": 10, "scores": [50, 0]}])
def test_no_jack_sur_without_the_option_or_at_the_limit(options):
    game = play(lone_jack(**options), "Js x Jh")
    assert game.view(None).jack_surs == (0, 0)
    assert not events_of(game, "jack_sur_made")


def test_a_jack_that_sweeps_more_than_a_jack_is_no_sur():
    game = play(lone_jack(jack_sur=10), "5s", "Jd x Jh 5s")
    assert (game.view(None).surs, game.view(None).jack_surs) == ((1, 0), (0, 0))


@pytest.mark.parametrize("bot", BOTS)
def test_bots_take_a_jack_sur(bot):
    assert str(bot.choose(lone_jack(jack_sur=20).view(0))) == "Js x Jh"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("last_deal_surs", [False, True])
def test_every_clearing_of_the_table_follows_the_rules(players, last_deal_surs):
    late_clearings = last_card_clearings = 0
    for seed in range(60):
        rng = random.Random(seed)
        game = new_game(
            "pasur",
            players=players,
            seed=seed,
            max_rounds=1,
            jack_sur=7,
            last_deal_surs=last_deal_surs,
        )
        expected = []
        for number in range(1, 49):
            view = game.view(game.to_move)
            move = max(view.legal_moves, key=lambda move: len(move.captured) + rng.random())
            game.play(view.seat, move)
            if not move.captured or move.captured != view.table:
                continue
            late_clearings += view.stock_size == 0 and number < 48
            last_card_clearings += number == 48
            ranks = [str(card)[0] for card in move.cards + move.captured]
            if view.stock_size or (last_deal_surs and number < 48):
                if ranks[0] != "J":
                    expected.append((number, "sur_made"))
                elif ranks == ["J", "J"]:
                    expected.append((number, "jack_sur_made"))
        told = [(event.version, event.type) for event in game.events(None) if "sur" in event.type]
        assert told == expected
    assert late_clearings
    assert last_card_clearings


@pytest.mark.parametrize(
    ("options", "moves_made"),
    [
        ({"last_deal_surs": True}, 41),
        ({"last_deal_surs": True, "jack_sur": 30, "scores": [0, 50]}, 40),
        ({"last_deal_surs": True, "jack_sur": 30, "players": 4}, 40),
        ({"jack_sur": 30}, 38),
    ],
)
def test_the_solver_agrees_with_brute_force(options, moves_made):
    differing = 0
    for seed in range(10):
        game = jack_ending(seed, moves_made, options)
        values = {move: pasur_minimax(game, move) for move in game.legal_moves()}
        solution = pasur.solve(game)
        assert solution.value == max(values.values())
        assert list(solution.moves) == [move for move in values if values[move] == solution.value]
        plain = options | {"jack_sur": 0, "last_deal_surs": False}
        differing += pasur.solve(jack_ending(seed, moves_made, plain)).value != solution.value
    assert differing


def jack_ending(seed, moves_made, options):
    """A round near its end, with one card on the table and two jacks still to be played."""
    rng, players = random.Random(seed), options.get("players", 2)
    jacks = [card for card in DECK if str(card)[0] == "J"]
    while True:
        others = rng.sample([card for card in DECK if card not in jacks], 48)
        # The cards in the order that they will be played.
        order = others[4:]
        for place, jack in zip(
            [moves_made - 2, moves_made - 1, moves_made, 45], jacks, strict=True
        ):
            order.insert(place, jack)
        deal = {"table": others[:4], "hands": [order[seat::players] for seat in range(players)]}
        game = new_game("pasur", deal=deal, max_rounds=1, **options)
        for card in order[:moves_made]:
            play(game, next(move for move in game.legal_moves() if move.cards == (card,)))
        if len(game.view(None).table) == 1:
            return game


def test_simulate_counts_the_new_surs():
    def total(**options):
        scores = simulate("pasur", 2000, seed=1, threads=1, cancel_surs=False, **options).scores
        return sum(map(sum, scores.tolist()))

    assert total() < total(last_deal_surs=True) < total(last_deal_surs=True, jack_sur=10)
    assert total() < total(jack_sur=10)


def after_two_aces(scores, **options):
    """Seat 0 is to move, with two aces and no sur. The ten of diamonds lies on the table."""
    game = dealt("Ac Ad Td Kh", "9s 2s 3s 4s", "Qc Qd 5h 6h", claims=True, scores=scores, **options)
    return play(game, "9s x Ac Ad", "Qc")


def test_a_claim_ends_the_match_with_the_points_so_far():
    game = after_two_aces([60, 55])
    assert game.legal_moves()[-1] == CLAIM
    assert CLAIM not in pasur.solve(play_on_cards(game.copy(), 36)).moves
    play(game, "Claim")
    view = game.view(None)
    assert (game.is_over, view.scores, view.winners) == (True, (62, 55), (0,))
    assert (view.last_round.claimed_by, view.last_round.tallies[0].most_clubs) == (0, 0)
    assert [(event.seat, event.total) for event in events_of(game, "claimed")] == [(0, 62)]
    assert load_game(game.to_json()).view(0) == game.view(0)
    game.undo()
    assert (game.scores, game.to_move) == ((60, 55), 0)


def play_on_cards(game, count):
    for _ in range(count):
        play(game, game.legal_moves()[0])
    return game


@pytest.mark.parametrize(("scores", "short"), [([57, 0], "by 3"), ([59, 0], "by 1")])
def test_a_claim_that_falls_short_says_by_how_much(scores, short):
    game = after_two_aces(scores)
    verdict = game.check(0, "claim")
    assert CLAIM not in game.legal_moves()
    assert verdict.reason == "invalid_move"
    assert short in verdict.message


@pytest.mark.parametrize("players", [2, 4])
def test_a_claim_is_listed_just_when_it_would_win(players):
    worth = {"Td": 3, "2c": 2} | {rank + suit: 1 for rank in "AJ" for suit in "cdhs"}
    outrun = by_clubs = 0
    for seed in range(20):
        game = new_game("pasur", players=players, seed=seed, claims=True, target=7, jack_sur=2)
        for _ in range(48):
            view = game.view(game.to_move)
            totals, clubs = [], []
            for side in view.seat % 2, 1 - view.seat % 2:
                cards = [str(card) for pile in view.captured[side::2] for card in pile]
                clubs.append(sum(card[1] == "c" for card in cards) >= 7)
                surs = 5 * view.surs[side] + 2 * view.jack_surs[side]
                totals.append(sum(worth.get(card, 0) for card in cards) + surs + 7 * clubs[-1])
            wins = totals[0] >= 7 and totals[0] > totals[1]
            assert (CLAIM in view.legal_moves) == wins
            outrun += totals[0] >= 7 and not wins
            if wins:
                by_clubs += clubs[0]
                assert play(game.copy(), CLAIM).scores[view.seat] == totals[0]
            play_on_cards(game, 1)
    assert outrun
    assert by_clubs


@pytest.mark.parametrize("bot", BOTS)
def test_bots_claim_from_an_observed_view(bot):
    moves, options = ["9s x Ac Ad", "Qc"], {"claims": True, "scores": [60, 55]}
    view = observe("pasur", 0, "9s 2s 3s 4s", moves, table="Ac Ad Td Kh", **options)
    assert bot.choose(view) == CLAIM


def test_bad_input():
    with pytest.raises(ValueError, match=r"claims.*players=3"):
        new_game("pasur", players=3, claims=True)
    with pytest.raises(ValueError, match="jack_sur"):
        new_game("pasur", jack_sur=-1)
    with pytest.raises(ValueError, match="claims"):
        simulate("pasur", 1, claims=True)
    assert "without claims" in new_game("pasur").check(0, "claim").message
    assert not after_two_aces([60, 0]).check(0, pasur.Move("claim", cards=DECK[:1]))


@pytest.mark.parametrize(
    "options",
    [
        slow({"claims": True, "target": 5}),
        slow({"jack_sur": 10, "players": 3, "target": 12}),
        slow({"last_deal_surs": True, "target": 12}),
        {"claims": True, "jack_sur": 3, "last_deal_surs": True, "players": 4, "target": 18},
    ],
    ids=str,
)
def test_conformance(options):
    check_game("pasur", **options)
