"""Tries the chat bot in a terminal, where you type for everyone in one group."""

import argparse
import io
import queue
import re
import signal
import sqlite3
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from bot import Bot
from storage import Storage
from styles import STYLES
from transport import Button, Message

HELP = "Type 'NAME: text' in the group, 'NAME> text' in private, or 'NAME# 2' to press a button."
LINE = re.compile(r"(?P<name>\w+) *(?P<mark>[:：>#])(?P<text>.*)")
TICK_SECONDS = 1
LEVELS = "easy", "medium", "hard", "expert"
STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP"

# `None` is the end. Only this kind of queue is safe to use in a signal's handler.
Lines = queue.SimpleQueue[str | None]


class Console:
    def __init__(self) -> None:
        self.buttons: dict[str, dict[str, Button]] = {}
        """Each user's latest buttons, by their numbers."""

    def to_group(self, group: str, text: str) -> None:
        print(f"[{group}]\n{text}\n", flush=True)

    def to_user(self, user: str, text: str, buttons: Sequence[Button] = ()) -> None:
        numbered = {str(number): button for number, button in enumerate(buttons, 1)}
        if numbered:
            self.buttons[user] = numbered
        labels = "".join(f"\n  #{number} {button.label}" for number, button in numbered.items())
        print(f"[only {user}]\n{text}{labels}\n", flush=True)

    def deliver(self, line: str, bot: Bot) -> None:
        typed = LINE.fullmatch(line.strip())
        if typed is None:
            print(HELP)
            return
        name, mark, text = typed["name"], typed["mark"], typed["text"].strip()
        if mark != "#":
            bot.on_message(Message(name, name, text, group=None if mark == ">" else "group"))
        elif button := self.buttons.get(name, {}).get(text):
            bot.on_button(name, button.data)
        else:
            print(f"{name} has no such button.")


def read_lines(lines: Lines) -> None:
    """Runs on a thread of its own, so that the turn timer goes on while nobody types."""
    try:
        for line in sys.stdin:
            lines.put(line)
    finally:
        lines.put(None)


def end_on_signals(lines: Lines) -> None:
    """Stops between two messages, so that what was stored is told, and the storage is closed."""
    for stop in signal.Signals:
        if stop.name in STOP_SIGNALS and signal.getsignal(stop) is not signal.SIG_IGN:
            signal.signal(stop, lambda *_: lines.put(None))


def use_utf8_in_pipes() -> None:
    """Windows would use its code page there."""
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            encoding = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def main() -> None:
    use_utf8_in_pipes()
    parser = argparse.ArgumentParser(description=__doc__, epilog=HELP)
    parser.add_argument("lang", choices=STYLES)
    parser.add_argument("--db", type=Path, help="the SQLite file (default: chat-LANG.sqlite)")
    parser.add_argument("--seconds", type=float, default=60, help="the time for a turn")
    parser.add_argument("--level", choices=LEVELS, default="medium", help="how well bots play")
    args = parser.parse_args()
    style, console = STYLES[args.lang], Console()
    print(HELP, " ".join(style.commands), sep="\n", end="\n\n")
    path = args.db or Path(f"chat-{args.lang}.sqlite")
    try:
        storage = Storage(path)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"{path} cannot be opened: {error}")
    lines = Lines()
    end_on_signals(lines)
    threading.Thread(target=read_lines, args=[lines], daemon=True).start()
    with closing(storage):
        bot = Bot(style, console, storage, time.time, args.seconds, args.level)
        bot.on_start()
        while True:
            with suppress(queue.Empty):
                line = lines.get(timeout=TICK_SECONDS)
                if line is None:
                    return
                console.deliver(line, bot)
            bot.on_tick()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
