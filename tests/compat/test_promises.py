"""This build keeps what earlier releases promised. docs/architecture.md says what that is."""

import contextlib
import io
import json
import re

import pytest

from cardrules import Pledge, load_game, load_view, verify
from cardrules.cli import main
from compat import facts

SHOWN, SIGNATURES, PLEDGES = map(facts.kept, ["records", "signatures", "pledges"])


def each_case(name):
    cases = facts.kept(name)
    ids = [f"{case['game']}-{place}" for place, case in enumerate(cases)]
    return pytest.mark.parametrize("case", cases, ids=ids)


def stored(name):
    return (facts.RECORDS / name).read_bytes()


def test_every_stored_record_is_checked():
    assert sorted(path.name for path in facts.RECORDS.iterdir()) == sorted(SHOWN)


@pytest.mark.parametrize("name", SHOWN)
def test_a_stored_record_shows_what_it_showed_and_does_so_once_saved_again(name):
    game = load_game(stored(name))
    assert facts.shown_by(game) == SHOWN[name]
    assert facts.shown_by(load_game(game.to_json())) == SHOWN[name]


@pytest.mark.parametrize("name", PLEDGES)
def test_a_stored_export_is_verified_and_is_so_once_exported_again(name):
    secret, words = PLEDGES[name]["secret"], PLEDGES[name]["words"]
    for record in stored(name), load_game(stored(name)).export():
        verify(record, Pledge(secret).commitment, secret, words)


@pytest.mark.parametrize(("shuffler", "orders"), facts.kept("shufflers").items())
def test_a_seed_gives_the_same_orders(shuffler, orders):
    assert facts.orders_of(shuffler) == orders


@each_case("matches")
def test_a_seed_gives_the_same_match(case):
    assert facts.matches_of(case["game"], case["options"]) == case["gives"]


@each_case("batches")
def test_a_batch_gives_the_same_arrays(case):
    assert facts.batch_of(case["game"], case["options"]) == case["gives"]


@each_case("pettingzoo")
def test_pettingzoo_gives_the_same_arrays(case):
    pytest.importorskip("pettingzoo")
    assert facts.pettingzoo_of(case["game"], case["options"]) == case["gives"]


def takes_the_same_calls(old, new):
    """New parameters have defaults, and the old ones keep their names, places and defaults."""
    if old is None or new is None:
        return old == new
    by_place = old[: old.index("*")] if "*" in old else old
    added = set(new) - set(old) - {"*"}
    keeps_the_old = new[: len(by_place)] == by_place and set(old) - {"*"} <= set(new)
    return keeps_the_old and all("=" in word for word in added)


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("hand to_beat=None * rules='open' wild=None", True),
        ("hand to_beat=None rules='open'", True),
        ("hand over=None * rules='open'", False),
        ("hand wild=None to_beat=None * rules='open'", False),
        ("hand * to_beat=None rules='open'", False),
        ("hand to_beat=None * rules='classic'", False),
        ("hand to_beat=None * rules='open' wild", False),
    ],
)
def test_a_signature_may_only_grow(new, fits):
    assert takes_the_same_calls("hand to_beat=None * rules='open'".split(), new.split()) == fits


@pytest.mark.parametrize("path", SIGNATURES)
def test_a_documented_name_takes_the_same_calls(path):
    if path.endswith("Env"):
        pytest.importorskip("pettingzoo")
    now = facts.signatures_of(path)
    for member, old in SIGNATURES[path].items():
        assert member in now and takes_the_same_calls(old, now[member]), member


@pytest.mark.parametrize(("command", "flags"), facts.kept("commands").items())
def test_a_command_keeps_its_flags(command, flags):
    with contextlib.redirect_stdout(io.StringIO()) as shown, pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    assert set(flags) <= set(re.findall(r"--?[a-z][a-z-]*", shown.getvalue()))


@pytest.mark.parametrize("view", facts.kept("views"), ids=lambda view: view["game"])
def test_a_view_that_0_2_0_wrote_loads(view):
    given = json.dumps(view)
    loaded = load_view(view)
    assert (list(loaded.scores), len(loaded.history)) == (view["scores"], len(view["history"]))
    assert json.dumps(view) == given
