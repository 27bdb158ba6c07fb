"""Finds a language's sentences: the package's own, and an app's in their place."""

import os
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeAlias

from .po import Entry, read_po
from .template import parameters_of

Catalogue: TypeAlias = Mapping[str, str]

APP_FOLDER_VARIABLE = "CARDRULES_LOCALE"
_OWN_FOLDER = os.path.join(os.path.dirname(__file__), "locale")
_LANGUAGE = re.compile(r"([A-Za-z]{2,8})(?:[-_][A-Za-z0-9]{1,8}){0,3}")


def entries_in(path: str) -> list[Entry]:
    try:
        with open(path, encoding="utf-8-sig") as file:
            return list(read_po(file.read(), path))
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not in UTF-8") from None


@cache
def own_entries(language: str) -> list[Entry]:
    return entries_in(os.path.join(_OWN_FOLDER, f"{language}.po"))


@cache
def own_catalogue(language: str) -> Catalogue:
    return {entry.key: entry.text for entry in own_entries(language) if not entry.context}


@cache
def program_catalogue() -> Catalogue:
    """The English of `verdict.message` and `str(event)`, which no app's catalogue changes."""
    own_wording = {entry.key: entry.text for entry in own_entries("en") if entry.context}
    return {**own_catalogue("en"), **own_wording}


def catalogue_for(language: str) -> Catalogue:
    """The players' sentences in a language such as "zh" or "zh-TW", and else in English."""
    if not isinstance(language, str):
        raise TypeError(f'lang must be text such as "zh", not {type(language).__name__}')
    return _layered(language, os.environ.get(APP_FOLDER_VARIABLE, ""))


@lru_cache(maxsize=64)
def _layered(language: str, app_folder: str) -> Catalogue:
    own, apps = _files_in(_OWN_FOLDER), _files_in(app_folder) if app_folder else {}
    tag = _LANGUAGE.fullmatch(language)
    wanted = [] if tag is None else [_normal(tag[1]), _normal(language)]
    if not any(name in own or name in apps for name in wanted):
        known = ", ".join(sorted(own.keys() | apps.keys()))
        raise ValueError(f"there is no catalogue for {language[:40]!r}: the languages are {known}")
    catalogue: dict[str, str] = {}
    for name in dict.fromkeys(["en", *wanted]):
        if name in own:
            catalogue |= own_catalogue(name)
        if name in apps:
            catalogue |= _app_catalogue(apps[name])
    return catalogue


def _normal(language: str) -> str:
    return language.lower().replace("-", "_")


def _files_in(folder: str) -> dict[str, str]:
    """The path of each language's catalogue."""
    if not os.path.isdir(folder):
        raise ValueError(f"{APP_FOLDER_VARIABLE} must name a folder, and {folder!r} is none")
    names = [name for name in os.listdir(folder) if name.endswith(".po")]
    return {_normal(name.removesuffix(".po")): os.path.join(folder, name) for name in names}


def _app_catalogue(path: str) -> Catalogue:
    """A mistake is refused now, and not in the middle of the game that first needs the sentence."""
    english = own_catalogue("en")
    entries = [entry for entry in entries_in(path) if entry.key in english and not entry.context]
    for entry in entries:
        allowed = parameters_of(english[entry.key])
        try:
            used = parameters_of(entry.text)
        except ValueError as error:
            raise ValueError(f"{path}, {entry.key}: {error}") from None
        if not used.items() <= allowed.items():
            raise ValueError(f"{path}, {entry.key}: use the parameters of {english[entry.key]!r}")
        if entry.key == "digits" and len(entry.text) != len(english["digits"]):
            raise ValueError(f"{path}, digits: give the ten digits from 0 to 9")
    return {entry.key: entry.text for entry in entries}
