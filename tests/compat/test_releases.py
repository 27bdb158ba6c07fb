"""This build does all that each pinned release did."""

import pytest

from . import surface
from .pins import all_pins

PINS = all_pins()
each_pin = pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin.release)


def test_the_first_release_is_pinned():
    assert "a140849" in [pin.release for pin in PINS]


@each_pin
def test_public_names_keep_their_signatures(pin):
    breaks = surface.name_breaks(pin.names)
    assert not breaks, "\n".join(breaks)


@each_pin
def test_commands_keep_their_flags(pin):
    assert surface.command_breaks(pin.commands) == []


@each_pin
def test_games_keep_their_player_counts(pin):
    assert surface.game_breaks(pin.games) == []


@pytest.mark.parametrize(
    ("pin", "case"),
    [pytest.param(pin, case, id=f"{pin.release}/{case}") for pin in PINS for case in pin.cases],
)
def test_behaviour_is_unchanged(pin, case):
    if case.startswith("environments/"):
        pytest.importorskip("pettingzoo")
    if differences := pin.differences(case):
        pytest.fail(pin.report(case, differences), pytrace=False)
