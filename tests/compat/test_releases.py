"""This build does all that each pinned release did."""

import pytest

from . import schemas, surface
from .pins import NEEDED, all_pins

RELEASES = ["a140849", "0.2.0"]
PINS = all_pins()
each_pin = pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin.release)


@pytest.mark.parametrize("release", RELEASES)
def test_every_release_is_pinned(release):
    assert release in [pin.release for pin in PINS]


@each_pin
def test_public_names_keep_their_signatures(pin):
    breaks = surface.name_breaks(pin.names)
    assert not breaks, "\n".join(breaks)


@each_pin
def test_environments_keep_their_members(pin):
    pytest.importorskip("pettingzoo")
    assert surface.environment_breaks(pin.environments) == []


@each_pin
def test_schemas_only_grow(pin):
    assert schemas.schema_breaks(pin.schemas) == []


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
    runner, _ = case.split("/")
    if runner in NEEDED:
        pytest.importorskip(NEEDED[runner])
    if differences := pin.differences(case):
        pytest.fail(pin.report(case, differences), pytrace=False)
