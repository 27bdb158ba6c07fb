"""What every game must do. `conforms(table)` gives the test class for one table."""

import copy
import json
import pickle
import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from cardrules import IllegalMove, Reason, load_game, parse_cards
from cardrules.bots import RandomBot, RuleBot
from games import but_for_version, cards_in, everything, play_on, start, viewers
from support import DECK, any_text, is_safe

WORDS = "pass call rob keep skip".split() + [f"bid {it}" for it in range(5)]
WORDS += [f"draw {it}" for it in (-1, 0, 1, 6, 13, 27)]
WORDS += [f"trump {it}" for it in "c d h s saras naras taknaras x".split()]
WORDS += [*map(str, DECK), *"3456789TJQKA2", "33", "34567"]


def where_the_cards_are(game):
    """Every card of the deal in play, from the round's own piles."""
    round = game._round
    places = ["hands", "table", "captured", "discarded", "discards", "stock"]
    if round.name == "pasur" or round.phase == "trump":
        places.append("undealt")
    if round.phase == "bid":
        places.append("kitty")
    cards = cards_in([getattr(round, place, ()) for place in places])
    view = game.view(None)
    if hasattr(view, "played"):
        cards += cards_in(view.played)
    elif round.name != "pasur":
        cards += cards_in([move.cards for _, move in view.history if move.kind == "play"])
    return cards


def assert_sound(game):
    round = game._round
    assert sorted(map(str, where_the_cards_are(game))) == sorted(map(str, round.deck(round.rules)))
    moves = game.legal_moves()
    assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
    assert game.is_over == (game.to_move is None) == (not moves)
    assert game.is_over or not game.winners


class Match(RuleBasedStateMachine):
    table = None

    @initialize(seed=st.integers(0, 10**6))
    def deal(self, seed):
        self.game, self.before = start(self.table, seed), []

    def is_on(self):
        return not self.game.is_over

    @precondition(is_on)
    @rule(seed=st.integers(0, 10**6), count=st.sampled_from([1, 2, 7, 30]))
    def play_listed_moves(self, seed, count):
        game, rng = self.game, random.Random(seed)
        for _ in range(count):
            if not game.is_over:
                self.before.append(game.copy())
                move, version = rng.choice(game.legal_moves()), game.version
                given = rng.choice([move, str(move), pickle.loads(pickle.dumps(move))])
                assert game.play(game.to_move, given, version=rng.choice([None, version])) == move
                assert game.version == version + 1
                assert (
                    game.events(0, since=version)
                    == game.events(0)[len(self.before[-1].events(0)) :]
                )

    @precondition(is_on)
    @rule()
    def a_move_is_accepted_exactly_when_it_is_listed(self):
        game, seat, listed = self.game, self.game.to_move, self.game.legal_moves()
        assert all(game.check(seat, str(move)).move == move for move in listed)
        earlier = [move for old in self.before[-6:] for move in old.legal_moves()[:20]]
        for move in [*WORDS, *map(str, earlier)]:
            verdict = game.check(seat, move)
            assert not verdict or verdict.move in listed
            assert verdict.options == listed or verdict.reason is Reason.AMBIGUOUS_PATTERN

    @rule(seat=st.integers(0, 7), text=any_text | st.sampled_from(WORDS), stale=st.booleans())
    def a_refusal_changes_nothing(self, seat, text, stale):
        game, seat = self.game, seat % self.game.players
        record, version = game.to_json(), game.version + stale
        verdict = game.check(seat, text, version=version)
        assert is_safe(verdict.message) and json.dumps(verdict.to_dict())
        if stale or seat != game.to_move:
            late = Reason.GAME_OVER if game.is_over else Reason.NOT_YOUR_TURN
            assert verdict.reason is (Reason.STALE_VERSION if stale else late)
        assert seat == game.to_move or verdict.options == ()
        if not verdict:
            seen = everything(game)
            with pytest.raises(IllegalMove) as raised:
                game.play(seat, text, version=version)
            assert pickle.loads(pickle.dumps(raised.value)).verdict == verdict
            assert everything(game) == seen and raised.value.__context__ is None
        assert game.to_json() == record

    @rule(count=st.sampled_from([1, 3, 25]))
    def undo(self, count):
        for _ in range(min(count, len(self.before))):
            version, earlier = self.game.version, self.before.pop()
            self.game.undo()
            assert self.game.version == version + 1
            assert but_for_version(self.game) == but_for_version(earlier)
        if not self.before:
            with pytest.raises(ValueError, match="no move"):
                self.game.undo()

    @rule(how=st.sampled_from(["copy", "deepcopy", "pickle", "record"]))
    def go_on_with_a_copy(self, how):
        game, record = self.game, self.game.to_json()
        make = {
            "copy": game.copy,
            "deepcopy": lambda: copy.deepcopy(game),
            "pickle": lambda: pickle.loads(pickle.dumps(game)),
            "record": lambda: load_game(record),
        }[how]
        self.game, ahead = make(), play_on(make(), 60)
        assert (everything(self.game), self.game.to_json()) == (everything(game), record)
        assert everything(ahead) == everything(play_on(game, 60))

    @invariant()
    def no_card_appears_or_vanishes(self):
        assert_sound(self.game)


def visible_to(game, seat):
    """The cards that the rules let a seat see now. It asks the round, since views are on trial."""
    round = game._round
    piles = [getattr(round, place, ()) for place in ["table", "captured", "discarded", "played"]]
    piles += [move.cards for move in round.moves if move.kind == "play"]
    if getattr(round, "landlord", None) is not None:
        piles.append(round.kitty)
    if seat is not None:
        piles += [round.hands[seat], round.discards[seat] if round.name == "hokm" else ()]
        if (round.name, round.phase, round.to_move) == ("hokm", "draw", seat):
            piles.append(round.stock[0])
    return set(cards_in(piles))


class Stacked:
    def __init__(self, cards):
        self.cards = cards

    def shuffle(self, items):
        items.sort(key=self.cards.index)


def twin_of(table, seed, moves, order):
    """The game after the same moves on another order of the cards, if they are legal on it."""
    try:
        twin = start(table, seed, shuffler=Stacked(order))
        for seat, move in moves:
            twin.play(seat, move)
    except ValueError:
        return None
    return twin


def conforms(table):
    class Conformance:
        def test_any_sequence_of_calls(self):
            machine = type("Match", (Match,), {"table": table})
            run_state_machine_as_test(
                machine, settings=settings(max_examples=4, stateful_step_count=14)
            )

        @pytest.mark.parametrize("bot", [RandomBot, RuleBot])
        def test_every_match_ends(self, bot):
            for seed in range(3):
                game, player = start(table, seed), bot(seed)
                while not game.is_over:
                    assert game.version < 5000
                    game.play(game.to_move, player.choose(game.view(game.to_move)))
                assert_sound(game)
                ending = game.events(None)[-1]
                assert (ending.type, ending.winners, ending.scores) == (
                    "match_ended",
                    game.winners,
                    game.scores,
                )
                assert all(str(event) for event in game.events(0))

        def test_views_are_sealed_snapshots(self):
            game = play_on(start(table, "a secret seed"), 5)
            for seat in viewers(game):
                view = game.view(seat)
                assert pickle.loads(pickle.dumps(view)) == view and hash(view) == hash(
                    game.view(seat)
                )
                assert bool(view.legal_moves) == (seat is not None and seat == game.to_move)
                with pytest.raises(AttributeError):
                    view.hand = ()
                shown = pickle.dumps((view, game.events(seat))) + repr((view, game)).encode()
                key = json.loads(game.to_json())["seed"]
                for secret in b"a secret seed", key.encode(), bytes.fromhex(key), b"Dealer":
                    assert secret not in shown

        def test_hidden_cards_change_nothing_that_a_seat_sees(self):
            """At every move, two cards that a seat has not seen trade places in the deal."""
            rng, compared = random.Random(1), 0
            for seed in range(2):
                order = parse_cards(json.loads(start(table, seed).to_json())["deals"][0])
                game, moves = twin_of(table, seed, [], order), []
                known = {seat: set() for seat in viewers(game)}
                while not game.is_over and game._round.start.deal == 0 and len(moves) < 70:
                    for seat, seen in known.items():
                        seen |= visible_to(game, seat)
                        assert set(cards_in([game.view(seat), game.events(seat)])) <= seen
                    seat, seen = rng.choice(list(known.items()))
                    hidden = [card for card in order if card not in seen]
                    if len(hidden) > 1:
                        compared += self.compare_with_a_twin(
                            game, seat, seed, moves, order, rng.sample(hidden, 2)
                        )
                    mover = game.to_move
                    moves.append((mover, str(game.play(mover, rng.choice(game.legal_moves())))))
            assert compared >= 3

        @staticmethod
        def compare_with_a_twin(game, seat, seed, moves, order, pair):
            swap = dict(zip(pair, reversed(pair), strict=True))
            twin = twin_of(table, seed, moves, [swap.get(card, card) for card in order])
            # The swap may itself change what becomes public: a pair forms, a suit is played.
            if twin is None or public_cards(twin, seat) != public_cards(game, seat):
                return 0
            assert twin.view(seat).to_dict() == game.view(seat).to_dict()
            assert twin.events(seat) == game.events(seat)
            for text in [] if seat is None else [*map(str, pair), *WORDS[:30]]:
                assert twin.check(seat, text) == game.check(seat, text)
            return 1

    return Conformance


def public_cards(game, seat):
    """What the rules themselves turn face up, beyond the cards that the moves name."""
    return [
        (event.type, event.seat, cards_in(event))
        for event in game.events(seat)
        if event.type in ("pair_discarded", "cards_played")
        or (event.type == "card_drawn" and seat in (event.seat, event.source))
    ]
