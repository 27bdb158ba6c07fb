"""The package's own sentences."""

import os
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from .._native import read_po

Catalogue: TypeAlias = Mapping[str, str]
Entry: TypeAlias = tuple[str, str, list[str]]
"""A context, a key, and its text or plural forms."""

OWN_FOLDER = os.path.join(os.path.dirname(__file__), "locale")


ADDED: dict[str, dict[str, str]] = {}
"""By language, the sentences of games from other packages."""


@cache
def own_entries(language: str) -> list[Entry]:
    with open(os.path.join(OWN_FOLDER, f"{language}.po"), encoding="utf-8") as file:
        _, entries = read_po(file.read())
    return entries


@cache
def own_catalogue(language: str) -> Catalogue:
    return {key: text for context, key, [text] in own_entries(language) if not context}


@cache
def program_catalogue() -> Catalogue:
    """The English of `verdict.message` and `str(event)`, which no app's catalogue changes."""
    own_wording = {key: text for context, key, [text] in own_entries("en") if context}
    return {**ADDED.get("en", {}), **own_catalogue("en"), **own_wording}
