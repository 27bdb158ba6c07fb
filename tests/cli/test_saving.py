"""A stored game beside other sittings, and after one that was killed."""

import io
import itertools
import os
import subprocess
import sys

import pytest

from cardrules import load_game, new_game
from cardrules.cli import main
from cardrules.cli._files import SaveFile


def test_the_slower_of_two_sittings_stops_and_overwrites_nothing(
    run, tmp_path, monkeypatch, capsys
):
    run("play pasur --seed 1 --save g")

    class SlowTypist(io.StringIO):
        def readline(self, size):
            assert run("play --resume g", "#1\n#1\n")[0] == 0
            return "#2\n"

    monkeypatch.setattr(sys, "stdin", SlowTypist())
    assert main(["play", "--resume", "g"]) == 2
    assert "g has changed" in capsys.readouterr().err
    assert load_game((tmp_path / "g").read_text()).version == 4
    assert os.listdir(tmp_path) == ["g"]


def test_of_two_saves_at_one_moment_only_one_succeeds(tmp_path, monkeypatch):
    path, ours, theirs = tmp_path / "g", new_game("pasur"), new_game("hokm")
    replace = os.replace

    def after_the_other(draft, target):
        monkeypatch.setattr(os, "replace", replace)
        SaveFile(path).save(theirs)
        replace(draft, target)

    monkeypatch.setattr(os, "replace", after_the_other)
    with pytest.raises(OSError, match="has changed"):
        SaveFile(path).save(ours)
    assert load_game(path.read_text()).name == "hokm"


def test_the_next_save_clears_the_drafts_of_its_own_file_alone(run, tmp_path):
    def die_while_saving(name):
        code = f"""
import os, cardrules.cli
os.fsync = lambda handle: os._exit(9)
cardrules.cli.main(["play", "pasur", "--save", "{name}"])
"""
        assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 9

    (tmp_path / ".g[1].original").touch()
    die_while_saving("g[1].2")
    others = os.listdir(tmp_path)
    die_while_saving("g[1]")
    assert (len(others), len(os.listdir(tmp_path))) == (2, 3)
    run("play pasur --save g[1]")
    assert set(os.listdir(tmp_path)) == {*others, "g[1]"}


@pytest.fixture
def hold(monkeypatch):
    """Makes these replacements fail, counted from 0, as Windows does for a file that is open."""
    monkeypatch.setattr("cardrules.cli._files._SECONDS_BETWEEN_TRIES", 0)
    replace, count = os.replace, itertools.count()

    def hold(failing):
        def unless_held(draft, target):
            if next(count) in failing:
                raise PermissionError(13, "Access is denied")
            replace(draft, target)

        monkeypatch.setattr(os, "replace", unless_held)

    return hold


@pytest.mark.parametrize(("failing", "warnings"), [(range(1, 4), 0), (range(1, 13), 1)])
def test_the_game_goes_on_while_a_scanner_holds_its_file(run, tmp_path, hold, failing, warnings):
    hold(failing)
    status, shown = run("play pasur --seed 1 --save g", "#1\n#1\n")
    assert (status, shown.count("in use")) == (0, warnings)
    assert load_game((tmp_path / "g").read_text()).version == 4
    assert os.listdir(tmp_path) == ["g"]


def test_a_game_whose_file_stays_held_is_saved_beside_it(run, tmp_path, hold):
    hold(range(1, 1000))
    status, shown = run("play pasur --seed 1 --save g.json", "#1\n#1\n")
    [beside] = tmp_path.glob("g-*.json")
    assert status == 0 and beside.name in shown.splitlines()[-1]
    assert load_game(beside.read_text()).version == 4


@pytest.mark.skipif(os.name != "nt", reason="only Windows holds a file that is open")
def test_a_file_that_is_really_held(tmp_path):
    file, game = SaveFile(tmp_path / "g"), new_game("pasur")
    file.save(game)
    with file.path.open("rb"):
        file.save(game)
        assert file.spare.read_bytes() == file.path.read_bytes()
    file.save(game)
    assert os.listdir(tmp_path) == ["g"]
