"""Reads commands, in a group's own language or in the ASCII form that Telegram needs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

# Many keyboards type the Arabic forms of these two Persian letters.
ARABIC_TO_PERSIAN = str.maketrans("\u064a\u0643", "\u06cc\u06a9")
TYPED = re.compile(r"(?P<word>/[^\s@]+)(@(?P<bot>\S+))?\s*(?P<rest>.*)", re.DOTALL)


class Command(Enum):
    JOIN = "/join"
    # Not /start, which Telegram sends whenever someone opens a chat with the bot.
    START = "/deal"
    PLAY = "/play"
    HAND = "/hand"
    HINT = "/hint"
    COUNT = "/count"
    RESIGN = "/resign"
    HELP = "/help"


IN_ASCII = {command.value: command for command in Command} | {"/start": Command.HELP}


@dataclass(frozen=True)
class Commands:
    native: Mapping[str, Command]
    username: str
    """The bot's name on a service that adds it to commands, or else empty."""

    def is_for_another_bot(self, text: str) -> bool:
        typed = TYPED.fullmatch(text.strip())
        return bool(typed and typed["bot"] and typed["bot"].lower() != self.username.lower())

    def read(self, text: str) -> tuple[Command | None, str]:
        """The command, if there is one, and the text that may be a move."""
        if (typed := TYPED.fullmatch(text.strip())) is None:
            return None, text
        word, rest = typed["word"].translate(ARABIC_TO_PERSIAN), typed["rest"]
        command = self.native.get(word) or IN_ASCII.get(word.lower())
        # A sentence that merely starts with /resign is no resignation.
        if command and (not rest or command in (Command.PLAY, Command.HELP)):
            return command, rest
        # Chinese is typed without spaces.
        if not command and word.startswith(play := self._native(Command.PLAY)):
            return Command.PLAY, text.strip()[len(play) :]
        return None, text

    def spelled(self, command: Command) -> str:
        """In a Telegram group, only this form is sure to reach the bot."""
        return f"{command.value}@{self.username}" if self.username else self._native(command)

    def listed(self) -> str:
        if not self.username:
            return " ".join(self.native)
        return "".join(f"\n{self.spelled(each)} {word[1:]}" for word, each in self.native.items())

    def _native(self, command: Command) -> str:
        return next(word for word, each in self.native.items() if each is command)
