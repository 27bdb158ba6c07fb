"""Objects that lie, change, raise or call back: a clear error, and nothing half done."""

import collections
import itertools

import pytest

import cardrules
from cardrules import (
    Card,
    Deck,
    DeckDefinition,
    FisherYates,
    InsertionShuffle,
    InvalidCards,
    doudizhu,
    hokm,
    joker,
    new_game,
    pasur,
)
from cardrules.bots import SearchBot
from games import everything
from support import DECK, PLAIN, is_safe


class Treacherous:
    """Mixed into str and int: every method that could be called on it fails."""

    def _fail(self, *arguments):
        raise SystemError("a subclass's method was trusted")

    __str__ = __repr__ = __len__ = __iter__ = __getitem__ = __format__ = __lt__ = __le__ = _fail
    lower = upper = strip = encode = to_bytes = bit_length = __add__ = __mod__ = _fail


Text = type("Text", (Treacherous, str), {})
Number = type("Number", (Treacherous, int), {})


def test_subclasses_of_str_and_int_count_by_their_value_alone():
    assert doudizhu.legal_plays(Text("33 44"), [Text("3")], rules=Text("pagat")) == [
        doudizhu.Play("4")
    ]
    assert hokm.check_play(Text("2h"), Text("2h"), [(Number(0), Text("3h"))], Number(1))
    assert hokm.trick_winner([(Number(2), "3h")], Text("naras")) == 2
    assert doudizhu.parse([Number(17), Text("X")], Text("douzero")) == doudizhu.parse(
        "2X", "douzero"
    )
    games = [
        new_game(
            text("pasur"), seed=seed, players=number(3), first=number(1), scores=[number(1)] * 3
        )
        for text, number in [(Text, Number), (str, int)]
        for seed in [text("a"), number(7)]
    ]
    games[0].play(Number(1), Text(str(games[0].legal_moves()[0])), version=Number(0))
    games[2].play(1, games[2].legal_moves()[0])
    assert [everything(game) for game in games[:2]] == [everything(game) for game in games[2:]]
    assert cardrules.load_game(Text(games[0].to_json())).version == 1


def raising():
    yield "3h"
    raise ZeroDivisionError


class Boasting:
    def __iter__(self):
        return iter(["3h"])

    def __len__(self):
        return 2**62


TAKES_CARDS = [
    cardrules.parse_cards,
    doudizhu.patterns,
    doudizhu.legal_plays,
    doudizhu.normalize,
    doudizhu.Play,
    doudizhu.Play("3").take,
    hokm.legal_cards,
    lambda cards: doudizhu.beats("4", cards),
    lambda cards: doudizhu.legal_plays("4", cards),
    lambda cards: doudizhu.check_play(cards, "3"),
    lambda cards: doudizhu.parse(cards, "onestraw"),
    lambda cards: doudizhu.to_notation(cards, "rlcard"),
    lambda cards: doudizhu.solve([cards, "4"]),
    lambda cards: hokm.check_play(cards, "3h"),
    lambda cards: pasur.capture_options("8s", cards),
    lambda cards: pasur.check_capture("8s", cards, ""),
    cardrules.reference.legal_cards,
]


@pytest.mark.parametrize("call", TAKES_CARDS)
def test_iterables_of_cards(call):
    with pytest.raises(InvalidCards, match="1,024"):
        call(itertools.repeat("3h"))
    with pytest.raises(ZeroDivisionError):
        call(raising())
    with pytest.raises(InvalidCards) as raised:
        call("3h \udc80")
    assert is_safe(str(raised.value))
    assert call(Boasting()) == call("3h")


def test_an_endless_selection_is_refused_for_its_length():
    for verdict in (
        doudizhu.check_play("3", itertools.repeat("3")),
        hokm.check_play("3h", itertools.repeat("3h")),
        pasur.check_capture("8s", "3h", itertools.repeat("3h")),
    ):
        assert "1,024" in verdict.message


def test_a_list_that_changes_while_it_is_read():
    class Seat:
        def __index__(self):
            trick.clear()
            hand.clear()
            return 0

    hand, trick = list(PLAIN[:5]), [(Seat(), "9h"), (1, "8h")]
    assert hokm.check_play(hand, PLAIN[0], trick).options == PLAIN[:5]


TAKES_A_NUMBER = [
    DeckDefinition.standard,
    FisherYates.dotnet,
    joker.NoOpeningPairs,
    lambda number: doudizhu.Rules(max_repeat=number),
    lambda number: doudizhu.Pattern("solo", number),
    lambda number: doudizhu.parse([number], "douzero"),
    lambda number: hokm.check_play("2h", "2h", seat=number),
    lambda number: hokm.trick_winner([(number, "2h")], "h"),
    lambda number: cardrules.simulate("hokm", number),
    lambda number: cardrules.simulate("hokm", 1, threads=number),
    lambda number: cardrules.observe("hokm", number, ""),
    lambda number: SearchBot(playouts=number),
    lambda number: SearchBot(think_ms=number),
    lambda number: new_game("pasur", scores=[number, number]),
    *[
        lambda number, name=name: new_game("pasur", **{name: number})
        for name in ["players", "first", "target", "max_rounds", "sur_points"]
    ],
]


@pytest.mark.parametrize("call", TAKES_A_NUMBER)
def test_huge_and_negative_numbers(call):
    for number in 2**64, -(2**64), 10**5000, -(10**5000):
        with pytest.raises(ValueError) as raised:
            call(number)
        assert len(str(raised.value)) < 120 and "integer string" not in str(raised.value)


def test_huge_numbers_in_a_game():
    game = new_game("joker")
    assert game.check(0, "draw 0", version=10**5000).reason == "stale_version"
    assert not game.check(0, "draw " + "9" * 4000) and not game.check(
        0, joker.Move("draw", position=10**5000)
    )
    assert (game.events(0, since=10**5000), game.events(0, since=-(10**5000))) == (
        (),
        game.events(0),
    )


class Fickle(collections.UserList):
    """Does something on its nth read or write."""

    def __init__(self, items, nth, misdeed):
        super().__init__(items)
        self.uses, self.nth, self.misdeed = itertools.count(), nth, misdeed

    def __getitem__(self, index):
        self.use()
        return self.data[index]

    def __setitem__(self, index, item):
        self.use()
        self.data[index] = item

    def use(self):
        if next(self.uses) == self.nth:
            self.misdeed(self.data)


@pytest.mark.parametrize(
    "make", [FisherYates, InsertionShuffle, lambda seed: joker.NoOpeningPairs(4, seed=seed)]
)
@pytest.mark.parametrize("nth", [0, 5, 10, 15, 19])
def test_a_sequence_that_misbehaves_in_a_shuffle(make, nth):
    shuffler, cards = make(1), list(DECK[:10])
    for misdeed, error, left in [
        (lambda data: 1 / 0, ZeroDivisionError, cards),
        (lambda data: data.append(DECK[20]), RuntimeError, [*cards, DECK[20]]),
        (list.clear, RuntimeError, []),
    ]:
        items = Fickle(cards, nth, misdeed)
        with pytest.raises(error):
            shuffler.shuffle(items)
        assert items.data == left
    items = Fickle(cards, nth, lambda data: shuffler.shuffle(cards.copy()))
    shuffler.shuffle(items)
    assert set(items.data) == set(cards)


def test_a_sequence_that_claims_a_huge_length():
    class Vast(collections.UserList):
        def __len__(self):
            return 2**60

    with pytest.raises(MemoryError, match="shuffle"):
        FisherYates().shuffle(Vast([1]))


def test_a_move_that_plays_while_it_is_read():
    game = new_game("hokm", seed=1, first=0)
    game.play(0, "trump h")
    first, second = game.legal_moves()[:2]

    def cards():
        game.play(0, first)
        yield from second.cards

    with pytest.raises(RuntimeError, match="changed"):
        game.play(0, hokm.Move("play", cards=cards()))
    assert [move for _, move in game.view(0).history[1:]] == [first]


def test_a_shuffler_that_keeps_the_list_cannot_change_the_deck_later():
    class Hoarder:
        def shuffle(self, items):
            self.items = items

    deck, hoarder = Deck(DeckDefinition("As Ks")), Hoarder()
    deck.shuffle(hoarder)
    hoarder.items.clear()
    assert deck.remaining == (Card("As"), Card("Ks"))
