"""A game with two copies of each card: shed pairs or single cards, and the first out wins."""

import json
import pickle
from collections import Counter

import pytest

from cardrules import (
    Card,
    DeckDefinition,
    InvalidCards,
    InvalidRecord,
    Pledge,
    Reason,
    engine,
    load_game,
    load_view,
    new_game,
    observe,
    parse_cards,
    sample_games,
    unseen,
    verify,
)
from cardrules.engine import between, held_cards, option, value, without
from cardrules.testing import check_game
from games import play_on
from stored import resealed

DECK = DeckDefinition.standard().cards[:8] * 2
TWINS = {"hands": ["Ac Ac 2c 3c 4c", "2c 3c 4c 5c 5c"], "stock": "6c 6c 7c 7c 8c 8c"}


@value
class Rules(engine.TableRules):
    players: int = option(2, between(2, 2))
    max_rounds: int | None = option(3, between(1))


@value
class Move(engine.Move):
    def __str__(self):
        return " ".join(map(str, self.cards))


@value
class View(engine.View):
    pass


class Shed(engine.Round):
    move_type = Move

    @classmethod
    def deck(cls, rules):
        return DECK

    @classmethod
    def layout(cls, rules, first):
        return engine.packets(2, first, [1] * 5, stock=6)

    def begin(self, deal):
        for seat in self.turn_order(self.first):
            self.give(seat, deal.hands[seat])
        self.phase, self.to_move = "play", self.first

    def legal_moves(self, seat):
        hand = self.hands[seat]
        named = [[card] * size for card, held in Counter(hand).items() for size in (1, 2)[:held]]
        return tuple(Move("play", cards=held_cards(hand, map(str, cards))) for cards in named)

    def read(self, text):
        return Move("play", cards=engine.read_cards(text))

    def judge(self, seat, move):
        cards = held_cards(self.hands[seat], move.cards)
        if len(set(cards)) > 1:
            raise engine.Refusal(Reason.INVALID_MOVE, "Play one card, or both of its copies.")
        return Move("play", cards=cards)

    def apply(self, seat, move):
        self.hands[seat], self.to_move = without(self.hands[seat], move.cards), 1 - seat
        if not self.hands[seat]:
            self.finish(engine.RoundResult((1 - seat, seat)))

    def view(self, seat, common):
        return View(**common)


SPEC = engine.GameSpec(
    name="shed",
    players=(2,),
    round=Shed,
    options=Rules,
    observer=engine.Observer,
    view_check=engine.check_by_replay,
)


@pytest.fixture(autouse=True)
def registered():
    engine.register_game(SPEC)


def ids(game):
    views = map(game.view, range(2))
    return [[card.id for card in view.hand + view.cards_out_of_play()] for view in views]


def test_it_keeps_the_engines_promises():
    pytest.importorskip("hypothesis")
    check_game("shed")


def test_taking_a_card_takes_one_copy():
    assert without(parse_cards("7h 7h 8h"), parse_cards("7h")) == parse_cards("7h 8h")
    assert without(parse_cards("7h 8h"), parse_cards("7h 7h")) == parse_cards("8h")
    assert unseen(new_game("shed", deal=TWINS).view(0)).count(Card("2c")) == 1


@pytest.mark.parametrize("copy", [0, 1])
def test_the_very_copy_is_played_and_stored(copy):
    game = new_game("shed", seed=1, deal=TWINS)
    aces = game.view(0).hand[-2:]
    assert aces[0] == aces[1] and aces[0].id != aces[1].id
    game.play(0, Move("play", cards=(aces[copy],)))
    assert game.view(0).hand[-1].id == aces[1 - copy].id
    expected = ids(game)
    assert ids(load_game(game.to_json())) == ids(pickle.loads(pickle.dumps(game))) == expected
    play_on(game)
    while game.view(0).round > 1 or len(game.view(0).history) > 1:
        game.undo()
    assert ids(game) == expected


def test_a_bare_card_is_played_by_its_id_too():
    game = new_game("shed", seed=1, deal=TWINS)
    second = game.view(0).hand[-1]
    assert game.play(0, second).cards[0].id == second.id


def test_a_stale_id_is_refused():
    game = new_game("shed", seed=1, deal=TWINS)
    played = game.play(0, "Ac")
    game.play(1, "2c")
    assert game.check(0, played).reason is game.check(0, *played.cards).reason is Reason.NOT_IN_HAND
    assert game.check(0, "Ac") and game.check(0, "Ac Ac").reason is Reason.DUPLICATE_CARD


def test_an_id_tells_nothing_of_where_the_other_copy_lies():
    games = [new_game("shed", seed=seed, deal=TWINS) for seed in range(200)]
    assert 70 < sum(game.view(0).hand[0].id < len(DECK) // 2 for game in games) < 130


def test_a_match_loads_and_verifies():
    pledge, words = Pledge(), ["one", "two"]
    game = play_on(new_game("shed", seed=pledge.seed(words)))
    assert ids(load_game(game.export())) == ids(game)
    assert verify(game.export(), pledge.commitment, pledge.secret, words).rounds == (1, 2, 3)
    record = json.loads(game.to_json())
    deals = [text.partition(" #")[0] + " #0 0" for text in record["deals"]]
    with pytest.raises(InvalidRecord, match="numbers do not fit"):
        load_game(resealed(record, deals=deals))


def test_a_third_copy_is_refused():
    with pytest.raises(InvalidCards, match="Ac is given twice"):
        new_game("shed", deal={**TWINS, "stock": "Ac 6c 7c 7c 8c 8c"})


@pytest.mark.parametrize("seed", range(10))
def test_views_are_rebuilt_and_sampled(seed):
    game = play_on(new_game("shed", seed=seed), 3 + seed, seed)
    view = game.view(game.turn)
    assert load_view(view.to_dict()) == view
    for sample in sample_games(view, 5, seed=1):
        assert sample.view(game.turn) == view
        assert all(sample.check(game.turn, move) for move in view.legal_moves)
    assert observe("shed", 0, "Ac Ac 2c 3c 4c", ["Ac", "2c"]).hand == parse_cards("2c 3c 4c Ac")
