"""Reads what a client sends. Whatever is wrong with it is a `ValueError` that says so."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

MAX_MESSAGE = 1024
MAX_NAME = 16
MAX_WORD = 64
# Persian spelling needs the first, and some emoji the second.
JOINERS = "\u200c\u200d"


class Mistake(ValueError):
    """One that a player can make. The page tells its `cause` in the player's language."""

    def __init__(self, cause: str, why: str, options: Sequence[str] = ()) -> None:
        super().__init__(why)
        self.cause, self.options = cause, options


def error_reply(error: ValueError) -> Json:
    # The text may quote half of a character, which UTF-8 cannot hold.
    reply = {"error": str(error).encode(errors="replace").decode()}
    if isinstance(error, Mistake):
        return {**reply, "cause": error.cause, "options": error.options}
    return reply


def read_object(text: str | bytes | None, limit: int = MAX_MESSAGE) -> Json:
    if text is None or len(text) > limit:
        raise ValueError(f"A message must be text of at most {limit} characters.")
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise ValueError("A message must be a JSON object.")


def field(message: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """A field of just this type. With no default, it must be there."""
    value = message.get(key, default)
    if type(value) is not kind:
        raise ValueError(f"A message must be a JSON object whose {key} is a {kind.__name__}.")
    return value


def read_cards(message: Json) -> list[str]:
    cards = field(message, "cards", list)
    if not all(isinstance(card, str) for card in cards):
        raise ValueError("A message must have the text of each card in cards.")
    return cards


def read_name(given: object) -> str:
    """A player's name, without the characters that could break or reorder a line."""
    if not isinstance(given, str) or len(given) > MAX_NAME:
        raise Mistake("name", f"A name must be text of at most {MAX_NAME} characters.")
    return "".join(char for char in given if char.isprintable() or char in JOINERS).strip()


def read_word(given: str) -> str:
    """A player's share of the shuffle. It is shown in a command, so it has no punctuation."""
    if not given.isalnum() or len(given) > MAX_WORD:
        raise Mistake("word", f"A word must be 1 to {MAX_WORD} letters or digits.")
    return given
