"""Finds the sentence behind a verdict's message, so that `describe` can still translate it."""

from contextlib import suppress
from functools import cache

from .._text import Sentence, say
from .._text.catalogue import program_catalogue
from .._text.template import parameters_of
from ..engine._values import JsonObject

# Templates are cached, and a client may send any message.
_LONGEST_TEMPLATE = 4096


@cache
def _keys_and_parameters() -> list[tuple[str, frozenset[str]]]:
    """Those that say the most come first."""
    found = [(key, frozenset(parameters_of(text))) for key, text in program_catalogue().items()]
    return sorted((each for each in found if each[0] != "verbatim"), key=lambda each: -len(each[1]))


def sentence_saying(message: str, details: JsonObject) -> Sentence:
    for key, parameters in _keys_and_parameters():
        with suppress(TypeError, ValueError):
            if details.keys() >= parameters and say(key, **details) == message:
                return Sentence(key, details)
    if message in program_catalogue() or len(message) > _LONGEST_TEMPLATE:
        return Sentence("verbatim", details | {"message": message})
    # A key that no catalogue has is its own template.
    return Sentence(message.replace("{", "{{").replace("}", "}}"), details)
