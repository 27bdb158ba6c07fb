"""`check_game` catches games that each have one fault, and names the promise broken."""

import os
import random
import sys
from pathlib import Path

import pytest

from cardrules import Reason, engine, new_game
from cardrules.engine import Refusal, register_game, value
from cardrules.testing import check_game
from cardrules.testing._trial import Promise
from high_card import HighCard, Move, spec
from support import run_python


class ShowsAHand(HighCard):
    def note(self, seat):
        return self.hands[1]


class CountsHiddenHearts(HighCard):
    def note(self, seat):
        return sum(card.suit == "h" for card in self.hands[1])


class SpellsOutTheStock(HighCard):
    def note(self, seat):
        return str(self.stock[0]) + str(self.stock[1])


class RefusalPeeks(HighCard):
    def judge(self, seat, move):
        if set(move.cards) & set(self.hands[1 - seat]):
            raise Refusal(Reason.NOT_IN_HAND, "The other seat has that.")
        return super().judge(seat, move)


@value
class Mute(engine.Event):
    type = "mute"


@value
class Peeked(engine.Event):
    type = "peeked"
    card: object

    def __str__(self):
        return "A card was peeked at."


class EventLeaks(HighCard):
    def apply(self, seat, move):
        self.tell(Peeked, card=self.stock[0])
        super().apply(seat, move)


class EventHasNoSentence(HighCard):
    def apply(self, seat, move):
        self.tell(Mute)
        super().apply(seat, move)


class UsesRandom(HighCard):
    def takes(self, card):
        return random.random() < 0.5


class RefusesAListedMove(HighCard):
    def judge(self, seat, move):
        if move.cards == self.hands[seat][-1:]:
            raise Refusal(Reason.INVALID_MOVE, "Not that one.")
        return super().judge(seat, move)


class AcceptsAnUnlistedMove(HighCard):
    def legal_moves(self, seat):
        return super().legal_moves(seat)[:3]


class MisreadsText(HighCard):
    def read(self, text):
        return Move("play", cards=self.hands[self.to_move][:1])


class CrashesOnText(HighCard):
    def read(self, text):
        return Move("play", cards=(engine.read_cards(text[0] + text[1] + text[2:])))


class EchoesText(HighCard):
    def read(self, text):
        if not text.isprintable():
            raise Refusal(Reason.UNREADABLE_MOVE, "What is {text}?", text=[text])
        return super().read(text)


class JudgeChangesState(HighCard):
    judged = 0

    def judge(self, seat, move):
        self.judged += 1
        return super().judge(seat, move)

    def note(self, seat):
        return self.judged


class CopyMissesNestedState(HighCard):
    def begin(self, deal):
        super().begin(deal)
        self.played = [[], []]

    def apply(self, seat, move):
        self.played[seat] += move.cards
        super().apply(seat, move)

    def note(self, seat):
        return tuple(map(tuple, self.played))


class ViewSharesAList(HighCard):
    def note(self, seat):
        return self.tricks


class ViewIsNotJson(HighCard):
    def note(self, seat):
        return float("nan")


class NeverEnds(HighCard):
    def finish(self, result):
        super().finish(None)


class DealsACardTwice(HighCard):
    def begin(self, deal):
        super().begin(deal)
        self.give(0, deal.hands[1][:1])


WAGERS = Move("low"), Move("high")


class Wagers(HighCard):
    """Sound: the first seat opens with a wager, which nobody else is ever shown."""

    wager = None

    def legal_moves(self, seat):
        return WAGERS if self.wager is None else super().legal_moves(seat)

    def read(self, text):
        return Move(text) if Move(text) in WAGERS else super().read(text)

    def judge(self, seat, move):
        if self.wager is None and move not in WAGERS:
            raise Refusal(Reason.INVALID_MOVE, "Wager first.")
        return move if self.wager is None else super().judge(seat, move)

    def apply(self, seat, move):
        if self.wager is None:
            self.wager = move.kind
        else:
            super().apply(seat, move)

    def history(self, seat):
        turns = super().history(seat)
        if not turns or seat == self.first:
            return turns
        return (engine.Turn(self.first, Move("hidden")), *turns[1:])


class ViewTellsTheWager(Wagers):
    def note(self, seat):
        return self.wager


class RefusalTellsTheWager(Wagers):
    def judge(self, seat, move):
        if self.wager == "high" and not set(move.cards) & set(self.hands[seat]):
            raise Refusal(Reason.INVALID_MOVE, "Not with so much at stake.")
        return super().judge(seat, move)


class TossesACoin(HighCard):
    """Sound: nobody is shown how it fell."""

    def begin(self, deal):
        super().begin(deal)
        sides = ["heads", "tails"]
        self.chance().shuffle(sides)
        self.coin = sides[0]


@value
class Tossed(engine.Event):
    type = "tossed"
    coin: str

    def __str__(self):
        return "A coin was tossed."


class EventTellsTheCoin(TossesACoin):
    def begin(self, deal):
        super().begin(deal)
        self.tell(Tossed, coin=self.coin)


FAULTS = {
    ViewTellsTheWager: Promise.SECRET_MOVES,
    RefusalTellsTheWager: Promise.SECRET_MOVES,
    EventTellsTheCoin: Promise.SECRET_CHANCE,
    ShowsAHand: Promise.VISIBLE,
    EventLeaks: Promise.VISIBLE,
    CountsHiddenHearts: Promise.HIDDEN,
    SpellsOutTheStock: Promise.HIDDEN,
    RefusalPeeks: Promise.HIDDEN,
    EventHasNoSentence: Promise.SENTENCES,
    UsesRandom: Promise.REPLAYS,
    RefusesAListedMove: Promise.LISTED,
    AcceptsAnUnlistedMove: Promise.LISTED,
    MisreadsText: Promise.TEXT,
    CrashesOnText: Promise.VERDICTS,
    EchoesText: Promise.VERDICTS,
    JudgeChangesState: Promise.JUDGING,
    CopyMissesNestedState: Promise.COPIES,
    ViewSharesAList: Promise.SEALED,
    ViewIsNotJson: Promise.JSON,
    NeverEnds: Promise.ENDS,
    DealsACardTwice: Promise.CARDS,
}


class UndoesTooLittle(engine.Game):
    spec = spec()

    def undo(self):
        pass


class ForgetsSince(engine.Game):
    spec = spec()

    def events(self, seat, since=None):
        return super().events(seat)


def failure_of(game, **options):
    register_game(game)
    with pytest.raises(AssertionError) as raised:
        check_game("high_card", **options)
    return str(raised.value)


@pytest.mark.parametrize("round", [HighCard, Wagers, TossesACoin])
def test_a_game_without_a_fault_passes(round):
    register_game(spec(round=round))
    check_game("high_card")


@pytest.mark.parametrize(("round", "promise"), FAULTS.items(), ids=[r.__name__ for r in FAULTS])
def test_a_broken_round_is_caught(round, promise):
    assert failure_of(spec(round=round)).startswith(f"high_card breaks the promise that {promise}.")


@pytest.mark.parametrize(
    ("game", "promise"),
    [
        (UndoesTooLittle, Promise.UNDO),
        (ForgetsSince, Promise.EVENTS),
        (spec(players=(2, 3)), Promise.PLAYERS),
        (spec(rule_bot=lambda view: Move("play")), Promise.ENDS),
    ],
)
def test_a_broken_class_or_spec_is_caught(game, promise):
    assert promise in failure_of(game)


def test_the_report_says_how_to_repeat_it():
    report = failure_of(spec(round=EventLeaks), max_rounds=3, seed="mine")
    _, found, position, repeat = report.splitlines()
    with pytest.raises(AssertionError) as again:
        eval(repeat.removeprefix("Repeat it with ").rstrip("."))
    assert str(again.value) == report

    start, moves = position.removeprefix("The match is ").rstrip(".").split(", after the moves ")
    game = eval(start, {"new_game": new_game})
    for move in eval(moves):
        game.play(game.turn, move)
    assert found == f"events(0) gives away {game.events(0)[-1].card}."


def test_it_fails_with_assertions_off_and_without_pytest():
    code = """
import sys
sys.modules["pytest"] = None
import cardrules, high_card
cardrules.engine.register_game(high_card.spec(players=(2, 3)))
try:
    cardrules.testing.check_game("high_card")
except AssertionError as error:
    print(sys.flags.optimize, error)
"""
    path = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
    printed = run_python(code, env=os.environ | {"PYTHONOPTIMIZE": "1", "PYTHONPATH": path})
    assert printed.startswith("1 high_card breaks")


def test_without_the_extra_it_imports_and_says_what_to_install():
    code = """
import sys
sys.modules["hypothesis"] = None
import cardrules.testing
try:
    cardrules.testing.check_game("hokm")
except ImportError as error:
    print(error)
"""
    assert "pip install hypothesis" in run_python(code)


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("hokum", {}, "hokm"),
        ("hokm", {"targt": 3}, "unknown option"),
        ("hokm", {"shuffler": random.Random()}, "takes no shuffler"),
    ],
)
def test_a_mistake_in_the_call_is_not_blamed_on_the_game(name, options, words):
    with pytest.raises(ValueError, match=words):
        check_game(name, **options)
