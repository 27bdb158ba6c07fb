"""Tells PyInstaller what it cannot learn from the package's import statements."""

from collections.abc import Iterator
from types import CodeType
from typing import Any

from PyInstaller.utils.hooks import collect_data_files, collect_entry_point, collect_submodules

# An extra is frozen only if the app imports it, or its code has one of these names.
_IMPORTS_OF_NAME = {
    "envs": ["numpy.typing"],
    "PolicyBot": ["numpy.typing"],
    "gymnasium_env": ["gymnasium"],
    "pettingzoo_env": ["gymnasium", "pettingzoo"],
    "check_game": ["hypothesis.strategies"],
}
excludedimports = ["gymnasium", "hypothesis", "numpy", "pettingzoo", "pydantic", "pydantic_core"]

_metadata, _games = collect_entry_point("cardrules.games")
_packages = {name.partition(".")[0] for name in ["cardrules", *_games]}
datas = _metadata + [
    file for package in _packages for file in collect_data_files(package, includes=["**/*.po"])
]
# Most modules are imported by name, and some of them from Rust.
hiddenimports = collect_submodules("cardrules", lambda name: "._pyinstaller" not in name) + _games
# `json_schema` reads the docstrings of fields from the source.
module_collection_mode = dict.fromkeys(_packages, "pyz+py")


def hook(api: Any) -> None:
    needed = {
        module
        for package in ["cardrules", "cardrules.bots", "cardrules.envs", "cardrules.testing"]
        for importer, code in api.module_graph.get_code_using(package).items()
        if importer.partition(".")[0] != "cardrules"
        for name in _names_in(code)
        for module in _IMPORTS_OF_NAME.get(name, [])
    }
    api.add_imports(*sorted(needed))
    if "pettingzoo" in needed:
        # It reads the source of its own games when it is imported, and has no hook to say so.
        api.add_datas(collect_data_files("pettingzoo", include_py_files=True, includes=["**/*.py"]))


def _names_in(code: CodeType) -> Iterator[str]:
    for name in code.co_names:
        yield from name.split(".")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
