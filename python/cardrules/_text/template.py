"""Takes a catalogue's template apart."""

from functools import lru_cache
from string import Formatter
from typing import NamedTuple

_NOUNS = frozenset(["seat", "Seat", "cards", "ranks", "suit", "kind", "phase"])


class Field(NamedTuple):
    """Some of a template's own text, and the parameter that follows it, if any."""

    before: str
    name: str | None
    noun: str
    """What the parameter is, as in `{lead:suit}`. Empty for a number, text or a sentence."""
    style: str
    """What joins a list, as in `{moves:, }` or `{winners:seat| and }`, or a number's format."""


@lru_cache(maxsize=2048)
def fields_of(template: str) -> tuple[Field, ...]:
    fields = []
    for before, name, after_colon, _ in Formatter().parse(template):
        noun, _, style = (after_colon or "").partition("|")
        if noun in _NOUNS:
            fields.append(Field(before, name, noun, style))
        else:
            fields.append(Field(before, name, noun="", style=after_colon or ""))
    return tuple(fields)


def parameters_of(template: str) -> dict[str, str]:
    """The name of each parameter, and its noun. "Seat" is a "seat", and "ranks" are "cards"."""
    fields = fields_of(template)
    nouns = {field.name: field.noun.lower() for field in fields if field.name is not None}
    return {name: "cards" if noun == "ranks" else noun for name, noun in nouns.items()}


def require_parameters_of(english: str, translation: str) -> None:
    if not parameters_of(translation).items() <= parameters_of(english).items():
        raise ValueError(f"use the parameters of {english!r}")
