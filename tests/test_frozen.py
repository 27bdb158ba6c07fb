"""An app that PyInstaller has frozen, with no flags, does what its source does."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SPADES = Path(__file__).parents[1] / "examples" / "spades"
APP = """
import cardrules

print(cardrules.doudizhu.check_play("33", "4").message)
for name in cardrules.list_games():
    view = cardrules.new_game(name, seed=1).view(0)
    print(name, ascii(cardrules.describe(view, "fa")), ascii(cardrules.json_schema(name)))
for package in cardrules, cardrules.doudizhu, cardrules.hokm, cardrules.pasur, cardrules.joker:
    print(len([getattr(package, name) for name in package.__all__]))
"""
LEARNER = """
from cardrules.envs import vector_env

print(type(vector_env("hokm", 2, seed=1).reset()))
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    pytest.importorskip("PyInstaller")
    monkeypatch.setenv("PYINSTALLER_CONFIG_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def frozen(source, folder, run):
    """What the app prints, and the list of modules that were frozen with it."""
    (folder / "app.py").write_text(source, encoding="utf-8")
    run(sys.executable, "-m", "PyInstaller", "app.py")
    shown = run(folder / "dist" / "app" / "app")
    assert shown == run(sys.executable, "app.py")
    return shown, (folder / "build" / "app" / "PYZ-00.toc").read_text(encoding="utf-8")


def test_an_app_has_every_game_sentence_and_docstring_and_no_extra(tmp_path, run):
    offline = ["--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", "site", SPADES)
    shown, modules = frozen(APP, tmp_path, run)
    assert "The hand holds no 4." in shown and "\nspades " in shown
    packages = ["cardrules", "numpy", "hypothesis", "pydantic", "gymnasium", "pettingzoo"]
    assert [name for name in packages if f"('{name}'," in modules] == ["cardrules"]


def test_an_app_that_needs_an_extra_has_it(tmp_path, run):
    _, modules = frozen(LEARNER, tmp_path, run)
    assert "('numpy'," in modules and "('hypothesis'," not in modules
