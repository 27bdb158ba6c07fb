"""Every example in the README, the docs and the docstrings is run."""

import doctest
import importlib
import pkgutil
import re
import shlex
import sys
from pathlib import Path
from types import ModuleType

import pytest

import cardrules
from cardrules.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


def passes(text, names, where):
    test = doctest.DocTestParser().get_doctest(text, names, where, None, 0)
    test.globs = names
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(test)
    return attempted and not failed


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_sessions(page, tmp_path, monkeypatch):
    if page.stem == "pettingzoo":
        pytest.importorskip("pettingzoo")
    if page.stem == "learning":
        pytest.importorskip("gymnasium")
    if page.stem == "add-a-game":
        pytest.importorskip("hypothesis")
    monkeypatch.chdir(tmp_path)
    # A real module, as at the prompt, so that the classes which a page defines can be pickled.
    session = ModuleType("session")
    monkeypatch.setitem(sys.modules, "session", session)
    assert passes("\n".join(blocks(page, "pycon")), vars(session), page.name)


@pytest.mark.parametrize("page", pages_with("console"))
def test_commands(page, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in re.split(r"^\$ cardrules ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        line, _, expected = example.partition("\n")
        main(shlex.split(line))
        printed = capsys.readouterr()
        shown = printed.out + printed.err
        assert doctest.OutputChecker().check_output(expected, shown, FLAGS), shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_python_block_escapes_the_tests_and_links_lead_somewhere(page):
    assert not blocks(page, "python")
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / link).exists(), link


def test_docstrings():
    names = {name: getattr(cardrules, name) for name in cardrules.__all__}
    modules = pkgutil.walk_packages(cardrules.__path__, "cardrules.")
    public = [module.name for module in modules if "._" not in module.name]
    members = [
        getattr(module, name)
        for module in map(importlib.import_module, public)
        for name in module.__all__
    ]
    examples = [
        member.__doc__ for member in [*names.values(), *members] if ">>>" in (member.__doc__ or "")
    ]
    assert len(examples) > 10
    assert passes("\n\n".join(examples), names, "docstrings")
