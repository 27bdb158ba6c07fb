"""Every key that the games use has a sentence in each language, and every sentence is used."""

import ast
import re
from pathlib import Path

import pytest

from cardrules import (
    Event,
    Move,
    Reason,
    Suit,
    describe,
    doudizhu,
    guandan,
    hokm,
    joker,
    new_game,
    pasur,
    shelem,
)
from cardrules._describe.sentences import event_lines, view_lines
from cardrules._text import Sentence
from cardrules._text.catalogue import own_catalogue, own_entries
from cardrules._text.template import parameters_of
from cardrules.events import Moved
from games import TABLES, play, play_on, start, viewers
from sources import files_outside, parsed

LANGUAGES = "en", "zh", "fa"
ENGLISH = own_catalogue("en")
RUST = Path(__file__).parents[2] / "rust"
PLACE_OF_KEY = {
    "say": 0,
    "show": 0,
    "_show_with_commands": 0,
    "_fill": 0,
    "Sentence": 0,
    "Refusal": 1,
}
# Words that are looked up by a name, such as a suit's. Other tests ask for each.
WORDS = re.compile(
    r"direction|digits|[Ss]eat"
    r"|.*\.you|(card\.suit|counted|suit|term|rank|kind|join|phase|cli\.(game|word|pile|grade))\..*"
)
KEY = re.compile(r"[a-z_]+(\.[a-z_]+)*")

# Endings that random play hardly ever reaches.
RARE_RESULTS = [
    doudizhu.RoundResult(points=(0, 0, 0)),
    *[
        doudizhu.RoundResult(
            (0, 0, 0), landlord=0, landlord_won=won, bid=1, bombs=1, spring=True, stake=4
        )
        for won in (True, False)
    ],
    *[
        hokm.RoundResult((2, 0), hakem=hakem, trump=Suit.CLUBS, tricks=(7, 0), kot=True, bam=bam)
        for hakem in (0, 1)
        for bam in (False, True)
    ],
    doudizhu.RoundResult((-2, 1, 1), landlord=0, stakes=(2, 1, 1), resigned=0),
    guandan.RoundResult((1, 0) * 2, out=(0, 2), passed_ace=True),
    guandan.RoundResult((3, 0) * 2, out=(0, 2)),
    guandan.RoundResult((-12, 0) * 2, out=(0, 1, 3)),
    shelem.RoundResult((0,) * 4),
    *[
        shelem.RoundResult((0,) * 4, 0, 100, made=made, shelem=made, doubled=False)
        for made in (True, False)
    ],
    pasur.Tally(0, 0, 0, 0, 0, 0, 0, jack_sur_points=10),
]
# Events that only a house rule brings.
RARE_EVENTS = [
    doudizhu.DoublesShown(1, turns=((1, doudizhu.Move("double")), (2, doudizhu.Move("pass")))),
    Moved(1, 0, hokm.Move("keep"), auto=True),
    guandan.TributeResisted(0, seats=(1, 3)),
    guandan.PartnerLeads(1, seat=0),
    hokm.HakemDrawn(0, seat=0, cards=()),
    hokm.RedealCalled(1, seat=0, cards=()),
    pasur.SurMade(1, seat=0, cancels=True),
    pasur.JackSurMade(1, seat=0, points=10),
    pasur.Claimed(1, seat=0, total=62),
]
RARE_MOVES = [hokm.Move("redeal"), pasur.Move("claim"), doudizhu.Move("redouble")]


def texts_in(expression):
    """The texts that an expression may give, if it is one or chooses between them."""
    if isinstance(expression, ast.IfExp):
        return texts_in(expression.body) | texts_in(expression.orelse)
    is_text = isinstance(expression, ast.Constant) and isinstance(expression.value, str)
    return {expression.value} if is_text else set()


def written_keys():
    """The keys that stand whole in the source: passed to what takes one, or named `key`."""
    found = set()
    for path in files_outside("_text"):
        for node in ast.walk(parsed(path)):
            if isinstance(node, ast.Call):
                place = PLACE_OF_KEY.get(ast.unparse(node.func).rpartition(".")[2])
                if place is not None:
                    found.update(*map(texts_in, node.args[place : place + 1]))
            elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "key":
                found |= texts_in(node.value)
    return set(filter(KEY.fullmatch, found))


def rust_keys():
    source = "".join(path.read_text(encoding="utf-8") for path in RUST.glob("*/src/**/*.rs"))
    given = re.findall(r'(?:Sentence::new\(|quoting\(|Sentence \{ key:)\s*"([a-z_.]+)"', source)
    chosen = re.findall(r'let key =\s*if [^{]*\{ "([a-z_.]+)" \} else \{ "([a-z_.]+)" \}', source)
    return set(given).union(*chosen)


def keys_in(thing):
    """The keys of all the sentences that a thing is told in."""
    if hasattr(thing, "to_sentence"):
        thing = thing.to_sentence()
    if isinstance(thing, Sentence):
        return {thing.key} | keys_in(list(thing.details.values()))
    return set().union(*map(keys_in, thing)) if isinstance(thing, list | tuple) else set()


@pytest.fixture(scope="module")
def seen():
    """Views and events of every table, and of each way for a match to end."""
    nobody_bids = new_game("doudizhu", seed=1)
    while not nobody_bids.is_over:
        nobody_bids.play(nobody_bids.turn, "pass")
    games = [start(table, seed, reveal_hands=True) for table in TABLES for seed in range(2)]
    games += [new_game("pasur", seed=seed) for seed in range(10)]
    games += [
        new_game("doudizhu", seed=seed, kitty_bonus=True, max_stake=50, **table)
        for table in doudizhu.TABLES.values()
        for seed in range(4)
    ]
    resigned, abandoned = new_game("hokm"), new_game("hokm")
    resigned.resign(0)
    abandoned.abandon()
    views, events = [], list(RARE_EVENTS)
    for game in [nobody_bids, resigned, abandoned, *games]:
        while not game.is_over:
            views.append(game.view(game.turn))
            play_on(game, 1 if game.version < 12 else 7, seed=len(views))
        views.append(game.view(None))
        events += [event for seat in viewers(game)[-2:] for event in game.events(seat)]
    return views, events


@pytest.fixture(scope="module")
def one_of_each(seen):
    """A view or an event for each set of keys that one is told in."""
    views, events = seen
    told = {frozenset(keys_in(event_lines(event))): event for event in events}
    return told | {frozenset(keys_in([*view_lines(view)])): view for view in views}


@pytest.fixture(scope="module")
def used(seen, one_of_each):
    views, _ = seen
    found = written_keys().union(keys_in(RARE_RESULTS), *one_of_each)
    for view in views:
        for sort in view.wording_occasion(), "":
            found |= keys_in([move.to_sentence(sort) for move in view.legal_moves])
    found |= keys_in([move.to_sentence("play") for move in RARE_MOVES])
    found.add(Sentence.verbatim("").key)
    return found | {f"bomb.{sort}" for sort in ("soft", "hard", "mixed", "pure")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_each_key_once_with_the_same_parameters(language):
    entries = [(key, forms) for context, key, forms in own_entries(language) if not context]
    assert [key for key, _ in entries] == list(ENGLISH)
    for key, [text] in entries:
        # Persian has a name for the most clubs, which needs no count.
        unsaid = {"clubs": ""} if (language, key) == ("fa", "pasur.tally.most_clubs") else {}
        assert parameters_of(text) | unsaid == parameters_of(ENGLISH[key]), key


def test_every_key_has_a_sentence(used):
    assert (used | rust_keys()) - ENGLISH.keys() == set()


@pytest.mark.skipif(not RUST.exists(), reason="needs the Rust source")
def test_every_sentence_is_used(used):
    assert {key for key in ENGLISH.keys() - used - rust_keys() if not WORDS.fullmatch(key)} == set()


def test_every_event_and_kind_of_move_is_met(seen):
    views, events = seen
    for game in doudizhu, hokm, pasur, joker, shelem, guandan:
        members = [getattr(game, name) for name in game.__all__]
        own_events = {
            each for each in members if isinstance(each, type) and issubclass(each, Event)
        }
        assert own_events - set(map(type, events)) == set()
        moves = [event.move for event in events if event.type == "moved"] + RARE_MOVES
        kinds = {move.kind for move in moves if isinstance(move, game.Move)}
        assert set(re.findall(r'"(\w+)"', game.Move.__doc__)) == kinds
    assert {f"phase.{view.phase}" for view in views} - ENGLISH.keys() == {"phase.over"}


def refusals():
    bidding = new_game("doudizhu", seed=1, first=0)
    leading = new_game("doudizhu", seed=1, landlord=0)
    strong = next(
        game
        for seed in range(999)
        if not (game := new_game("doudizhu", seed=seed, first=0, must_bid=True)).check(0, "pass")
    )
    over = new_game("pasur")
    over.abandon()
    return [
        *[bidding.check(0, text) for text in ("", "zz", "bid", "3", "rob", "double", "x" * 5000)],
        bidding.check(0, "pass", version=9),
        bidding.check(1, "pass"),
        play(bidding, "bid 2").check(1, "bid 1"),
        leading.check(0, "pass"),
        leading.check(0, Move("other")),
        strong.check(0, "pass"),
        over.check(0, "As"),
        *[doudizhu.check_play("33334444", text) for text in ("", "34", "5", "33334444", "3h 4")],
        doudizhu.check_play("3334", "3334 as four_two_solo"),
        doudizhu.check_play("3334", "3334 as nothing"),
        doudizhu.check_play("4567Q", "4567Q as solo_chain_5 from 9", wild="Q"),
        doudizhu.check_play("3", "3", "4"),
        *[hokm.check_play("2h Ks", text, [(0, "9h")]) for text in ("Ks", "K", "LJ", "2h Ks")],
        hokm.check_play("2h", "2h", [(0, "9h"), (1, "8h")], players=2),
        hokm.check_play("2h", "2h", [(0, "9h")], seat=0),
        *[pasur.check_capture("7h", "4c 9d", text) for text in ("", "9d", "4s", "4c 4c")],
    ]


def is_for_players(text, language):
    """It has no identifier or stray brace and, but for what a player typed, no English."""
    untyped = re.sub("“.*”|«.*»", "", text)
    return text and not re.search("[_{}]|None" + ("" if language == "en" else "|[a-z]"), untyped)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_kind_event_result_and_view_is_told_to_a_player(one_of_each, language):
    verdicts = refusals()
    assert {verdict.reason for verdict in verdicts} == set(Reason)
    rare = [thing for thing in [*RARE_RESULTS, *RARE_MOVES] if not isinstance(thing, pasur.Tally)]
    things = [*verdicts, *doudizhu.Kind, *one_of_each.values(), *rare]
    texts = [describe(thing, language) for thing in things]
    assert [text for text in texts if not is_for_players(text, language)] == []
