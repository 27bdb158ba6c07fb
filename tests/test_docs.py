"""Every Python example in the README, the docs and the docstrings is run."""

import importlib
import pkgutil
import re

import pytest

import cardrules
from pages import PAGES, ROOT, blocks, each_page_with, page_id, passes, run_session, text_of

# test_docs_commands.py has the tests of `console` and `sh`, and tests/wasm those of `js`.
CHECKED_FENCES = {"```pycon", "```toml", "```console", "```sh", "```js"}
PACKAGES_NEEDED = {
    "add-a-game": ["hypothesis"],
    "json": ["jsonschema", "pydantic", "fastapi"],
    "learning": ["gymnasium"],
    "pettingzoo": ["pettingzoo"],
}

each_page = pytest.mark.parametrize("page", PAGES, ids=page_id)


@each_page_with("pycon")
def test_python_sessions(page, tmp_path, monkeypatch):
    for package in PACKAGES_NEEDED.get(page.stem, []):
        pytest.importorskip(package)
    monkeypatch.chdir(tmp_path)
    run_session(page, monkeypatch)


@each_page_with("toml")
def test_settings_are_those_of_the_example_package(page):
    for block in blocks(page, "toml"):
        assert block in text_of(ROOT / "examples/spades/pyproject.toml")


@each_page
def test_no_block_escapes_the_tests(page):
    fences = re.findall(r"^[ >]*(?:```|~~~).*", text_of(page), re.M)
    assert set(fences[::2]) <= CHECKED_FENCES and set(fences[1::2]) <= {"```"}


@each_page
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", text_of(page)):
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
