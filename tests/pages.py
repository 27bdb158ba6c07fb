"""The README and the manual's pages, for the tests that run their examples."""

import doctest
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    ROOT / "PYPI.md",
    *sorted((ROOT / "docs").rglob("*.md")),
    *sorted((ROOT / "examples").glob("*/README.md")),
]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def text_of(page):
    return page.read_text(encoding="utf-8")


def page_id(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.M | re.S)


def each_page_with(language):
    chosen = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", chosen, ids=page_id)


def passes(text, names, where):
    test = doctest.DocTestParser().get_doctest(text, names, where, None, 0)
    test.globs = names
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
    return attempted and not failed


def run_session(page, monkeypatch):
    """Runs a page's Python examples, and gives the module that has their names."""
    # A real module, as at the prompt, so that the classes which a page defines can be pickled.
    session = ModuleType("session")
    monkeypatch.setitem(sys.modules, "session", session)
    assert passes("\n".join(blocks(page, "pycon")), vars(session), page.name)
    return session
