"""A chat bot that runs a table for each group. It knows no rule and no word for a card."""

import logging
import math
import re
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import cardrules
from cardrules import Game, Move, Reason, View, describe
from cardrules.bots import Caretaker, for_level
from commands import Command, Commands
from storage import Storage, Table
from styles import Style
from transport import Button, Message, Transport, Unreachable

BUTTON_DATA = re.compile(r"(?P<table>[0-9]+):(?P<version>[0-9]{1,9}):(?P<move>.+)")
# These read as moves, but in a group they are a cheer, a laugh, a heart or a question.
TALK = re.compile(r"\W*([6六]{3,}|23{2,}|❤)\W*|.*[?؟]\W*")
HINTS_SHOWN = 3
# These would only repeat the move before them, or what each player is told in private.
UNTOLD_EVENTS = "cards_played", "cards_dealt"


@dataclass
class Bot:
    style: Style
    transport: Transport
    storage: Storage
    clock: Callable[[], float]
    turn_seconds: float = 60
    level: str = "medium"
    """How well the bots in the empty seats play."""
    username: str = ""
    """On Telegram, the bot's own, without the @."""
    _was_held_up: bool = field(default=False, init=False)
    """The storage has failed, so each table is owed a whole turn's time."""

    @property
    def commands(self) -> Commands:
        return Commands(self.style.commands, self.username)

    def on_message(self, message: Message) -> None:
        if self.commands.is_for_another_bot(message.text):
            return
        with self._outlasting_storage(message.user):
            self._hear(message)

    def on_button(self, user: str, data: str) -> None:
        with self._outlasting_storage(user):
            table, button = self.storage.of_user(user), BUTTON_DATA.fullmatch(data)
            if table and table.record and button and button["table"] == str(table.id):
                game = cardrules.load_game(table.record)
                self._try_move(table, game, user, button["move"], version=int(button["version"]))
            else:
                self._whisper(user, self._fill(self.style.not_playing))

    def on_tick(self) -> None:
        """Call it every second or so. It deals for, or plays for, whoever has run out of time."""
        with self._outlasting_storage():
            if self._was_held_up:
                self.storage.set_every_deadline(self._deadline())
                self._was_held_up = False
            for table in self.storage.due_by(self.clock()):
                self._time_out(table)

    def on_start(self) -> None:
        """After a restart, each table sees where it stands and gets a whole turn's time."""
        with self._outlasting_storage():
            for table in self.storage.due_by(math.inf):
                if table.record is not None:
                    game = cardrules.load_game(table.record)
                    self._tell(table, game, since=game.version)
            self.storage.set_every_deadline(self._deadline())

    @contextmanager
    def _outlasting_storage(self, user: str | None = None) -> Iterator[None]:
        """What was not stored has not been told either, so it can simply be tried again."""
        try:
            yield
        except sqlite3.Error as error:
            if not self._was_held_up:
                logging.warning("Play waits until the database works again: %s", error)
            self._was_held_up = True
            if user is not None:
                self._whisper(user, self.style.try_again)

    def _hear(self, message: Message) -> None:
        user, (command, move) = message.user, self.commands.read(message.text)
        table = self.storage.of_user(user)
        is_at_table = table is not None and message.group in (None, table.group)
        if command is Command.JOIN and message.group is not None:
            self._join(message.group, message)
        elif command is Command.HELP and message.group is not None:
            self.transport.to_group(message.group, self._fill(self.style.help))
        elif command is Command.HELP:
            self._whisper(user, self._fill(self.style.help))
        elif table and is_at_table and table.record:
            if command is None and message.group is None:
                command = Command.PLAY
            self._obey(table, cardrules.load_game(table.record), user, command, move)
        elif table and is_at_table and command is Command.START:
            self._deal(table)
        elif command or message.group is None:
            self._whisper(user, self._fill(self.style.not_playing))

    def _time_out(self, table: Table) -> None:
        if table.record is None:
            self._deal(table)
            return
        game = cardrules.load_game(table.record)
        since = game.version
        game.play(game.turn, Caretaker().choose(game.view(game.turn)), auto=True)
        self._go_on(table, game, since, notes=[self.style.timed_out])

    def _join(self, group: str, message: Message) -> None:
        table, players = self.storage.of_group(group), self.style.new_game().players
        # A full table has no record yet if its deal could not be stored.
        is_closed = table and (table.record or len(table.users) >= players)
        if is_closed or self.storage.of_user(message.user):
            self._whisper(message.user, self.style.cannot_join)
            return
        # Nobody is seated who could not be shown their hand.
        if not self._whisper(message.user, self._fill(self.style.how_to_play)):
            self.transport.to_group(group, self._fill(self.style.write_first))
            return
        table = self.storage.seat(group, message.user, message.name, self._deadline())
        count = len(table.users)
        if count >= players:
            self._deal(table)
        else:
            self.transport.to_group(group, self._fill(self.style.joined, count=count))

    def _obey(
        self, table: Table, game: Game[Any, Any], user: str, command: Command | None, move: str
    ) -> None:
        seat = table.users.index(user)
        view = game.view(seat)
        if command is None:
            self._overhear(table, game, user, move)
        elif command is Command.PLAY and move:
            self._try_move(table, game, user, move, game.version)
        elif command is Command.PLAY:
            # A tap on a command sends it with nothing after it.
            self._whisper(user, self._fill(self.style.how_to_play))
        elif command is Command.RESIGN:
            game.resign(seat)
            self._go_on(table, game, since=view.version)
        elif command is Command.COUNT:
            self._whisper(user, self.style.counted(cardrules.unseen(view)))
        elif command is Command.HINT and view.legal_moves:
            hints = cardrules.hints(view)[:HINTS_SHOWN]
            text = describe(hints, self.style.lang, view=view)
            self._whisper(user, text, self._buttons(table, view, hints))
        else:
            self._show(table, game, seat)

    def _overhear(self, table: Table, game: Game[Any, Any], user: str, text: str) -> None:
        """In the group, what is said off turn or names no move is only talk."""
        verdict = game.check(table.users.index(user), text)
        if TALK.fullmatch(unicodedata.normalize("NFKC", text)):
            if verdict.ok:
                self._whisper(user, self._fill(self.style.how_to_play))
        elif verdict.reason not in (Reason.NOT_YOUR_TURN, Reason.UNREADABLE_MOVE):
            self._try_move(table, game, user, text, game.version)

    def _try_move(
        self, table: Table, game: Game[Any, Any], user: str, text: str, version: int
    ) -> None:
        try:
            game.play(table.users.index(user), text, version=version)
        except cardrules.IllegalMove as refused:
            # A refusal can tell what a hand holds, so it is private too.
            why = describe(refused.verdict, self.style.lang, names=self._names(table, game))
            self._whisper(user, why)
        else:
            self._go_on(table, game, since=version)

    def _deal(self, table: Table) -> None:
        self._go_on(table, self.style.new_game(), since=-1)

    def _go_on(
        self, table: Table, game: Game[Any, Any], since: int, notes: Sequence[str] = ()
    ) -> None:
        """Lets the bots move, stores the game, and only then tells what has happened."""
        while not game.is_over and game.turn >= len(table.users):
            game.play(game.turn, for_level(self.level).choose(game.view(game.turn)))
        if game.is_over:
            self.storage.remove(table)
        else:
            self.storage.save(table, game.to_json(), self._deadline())
        self._tell(table, game, since, notes)

    def _tell(
        self, table: Table, game: Game[Any, Any], since: int, notes: Sequence[str] = ()
    ) -> None:
        events, names = game.events(None, since=since), self._names(table, game)
        news = [event for event in events if event.type not in UNTOLD_EVENTS]
        lines = [*notes, *(describe(event, self.style.lang, names=names) for event in news)]
        if game.is_over:
            self.transport.to_group(table.group, "\n".join(lines))
            return
        lines.append(describe(game.view(None), self.style.lang, names=names))
        self.transport.to_group(table.group, "\n".join(lines))
        was_dealt = any(event.type == "cards_dealt" for event in events)
        for seat in range(len(table.users)):
            if was_dealt or seat == game.turn:
                self._show(table, game, seat)

    def _show(self, table: Table, game: Game[Any, Any], seat: int) -> None:
        view = game.view(seat)
        text = describe(view, self.style.lang, names=self._names(table, game))
        buttons = self._buttons(table, view, view.legal_moves)
        self._whisper(table.users[seat], text, buttons)

    def _whisper(self, user: str, text: str, buttons: Sequence[Button] = ()) -> bool:
        """Whether the user could be reached."""
        try:
            self.transport.to_user(user, text, buttons)
        except Unreachable:
            return False
        return True

    def _fill(self, sentence: str, **details: object) -> str:
        """One of the bot's own sentences, which may name commands."""
        join, play = map(self.commands.spelled, (Command.JOIN, Command.PLAY))
        return sentence.format(commands=self.commands.listed(), join=join, play=play, **details)

    def _buttons(self, table: Table, view: View[Any, Any], moves: Sequence[Move]) -> list[Button]:
        return [
            Button(describe(move, self.style.lang, view=view), f"{table.id}:{view.version}:{move}")
            for move in (moves if self.style.has_buttons else ())
        ]

    def _names(self, table: Table, game: Game[Any, Any]) -> list[str]:
        return [*table.names, *self.style.robots][: game.players]

    def _deadline(self) -> float:
        return self.clock() + self.turn_seconds
