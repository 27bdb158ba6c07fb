"""All that the bot needs of a chat service."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Message(NamedTuple):
    user: str
    """The sender's id, which the service vouches for."""
    name: str
    text: str
    group: str | None = None
    """`None` in a private chat."""


class Button(NamedTuple):
    label: str
    data: str
    """What comes back to `Bot.on_button`. It fits 64 bytes."""


class Unreachable(Exception):
    """The service does not let the bot write to this user, who has not written to it first."""


class Transport(Protocol):
    """Sends plain text, never markup. It deals with its own failures, but for `Unreachable`."""

    def to_group(self, group: str, text: str) -> None: ...

    def to_user(self, user: str, text: str, buttons: Sequence[Button] = ()) -> None: ...
