"""Finds a language's sentences: the package's own, and an app's in their place."""

import os
from functools import lru_cache

from .catalogue import ADDED, OWN_FOLDER, Catalogue, own_catalogue, program_catalogue
from .sentence import fields_for
from .tags import serving
from .template import require_parameters_of

APP_FOLDER_VARIABLE = "CARDRULES_LOCALE"


def add_sentences(folder: str | os.PathLike[str]) -> None:
    """Adds a game's own catalogues, such as `en.po` and `zh.po`. Call it when it is imported.

    Start each key with the game's name. English stands in for what a language lacks. A language
    that this package lacks can be asked for once the app has a catalogue for it too.
    """
    from pathlib import Path

    from .app_files import read_file

    paths = [path for path in Path(folder).iterdir() if path.suffix == ".po"]
    # English comes first, since the others are checked against it.
    for path in sorted(paths, key=lambda path: path.stem.lower() != "en"):
        for _, key, forms in read_file(path)[1]:
            try:
                _add_sentence(path.stem.lower(), key, forms)
            except ValueError as error:
                raise ValueError(f"{path}, {key}: {error}") from None
    for stale in program_catalogue, fields_for, _layered:
        stale.cache_clear()


def _add_sentence(language: str, key: str, forms: list[str]) -> None:
    text, *plurals = forms
    if plurals:
        raise ValueError("a game's catalogue takes no plural forms")
    english = text if language == "en" else ADDED.get("en", {}).get(key)
    if english is None:
        raise ValueError("en.po has no such key")
    require_parameters_of(english, text)
    ADDED.setdefault(language, {})[key] = text


def catalogue_for(language: str) -> Catalogue:
    """The players' sentences in a language such as "zh" or "zh-TW", and else in English."""
    if not isinstance(language, str):
        raise TypeError(f'lang must be text such as "zh", not {type(language).__name__}')
    return _layered(language, os.environ.get(APP_FOLDER_VARIABLE, ""))


@lru_cache(maxsize=64)
def _layered(language: str, app_folder: str) -> Catalogue:
    own, apps = _files_in(OWN_FOLDER), _files_in(app_folder) if app_folder else {}
    names = sorted(own.keys() | apps.keys())
    wanted = serving(language, names)
    if not wanted:
        known = ", ".join(names)
        raise ValueError(f"there is no catalogue for {language[:40]!r}: the languages are {known}")
    catalogue: dict[str, str] = {}
    for name in dict.fromkeys([*serving("en", names), *wanted]):
        catalogue |= ADDED.get(name, {})
        if name in own:
            catalogue |= own_catalogue(name)
        if name in apps:
            # Imported here because it is slow to load, and most apps have no catalogue.
            from .app_catalogue import app_catalogue

            catalogue |= app_catalogue(apps[name])
    return catalogue


def _files_in(folder: str) -> dict[str, str]:
    """The path of each language's catalogue. A .po comes before its .mo, which may be stale."""
    if not os.path.isdir(folder):
        raise ValueError(f"{APP_FOLDER_VARIABLE} must name a folder, and {folder!r} is none")
    files = sorted(file for file in os.listdir(folder) if file.endswith((".mo", ".po")))
    return {os.path.splitext(file)[0].lower(): os.path.join(folder, file) for file in files}
