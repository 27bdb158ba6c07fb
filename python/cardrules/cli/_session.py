"""One sitting at the terminal. It knows no game: views, verdicts and events tell it all."""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass

from .._analysis.aids import select
from .._basics.enums import Reason
from .._describe.describe import described
from .._describe.sentences import table_lines
from .._native import fold_text, parse_cards
from .._text import Sentence
from ..bots import Bot
from ..engine import Move
from ..engine._contract.view import AnyView
from ..engine._game import AnyGame
from ..events import Moved, RoundEnded, RoundStarted
from ._files import SaveFile
from ._terminal import Screen, columns, for_the_shell

_COMMANDS = "help", "hint", "moves", "undo", "quit"
_MOST_OPTIONS_SHOWN = 12
_LINE_WIDTH = 80
_PAUSE_SECONDS = 0.4
_MAX_LINE = 5000


def _as_typed(text: str) -> str:
    return (fold_text(text) or text).strip().lower()


def _said(move: Move, view: AnyView) -> Sentence:
    return move.to_sentence(view.wording_occasion())


@dataclass
class Session:
    """A person at `seat` against `bot`, or bots alone if `seat` is `None`."""

    game: AnyGame
    seat: int | None
    screen: Screen
    bot: Bot
    adviser: Bot
    file: SaveFile | None
    _told: int = -1
    """The version up to which events have been shown."""
    _numbered: Sequence[Move] = ()
    """The moves last offered, which a number picks among."""
    _listed: bool = False
    """Whether those were few enough to be shown."""

    def run(self) -> None:
        self._store()
        self._welcome()
        try:
            while self._tell() is not None:
                self._take_turn()
        except (EOFError, KeyboardInterrupt):
            self._store()
            print()
            self._say_goodbye()

    def _say_goodbye(self) -> None:
        if self.file is None:
            self.screen.show("cli.goodbye")
            return
        command = f"cardrules play --resume {for_the_shell(str(self.file.spare or self.file.path))}"
        if self.seat:
            command += f" --seat {self.seat}"
        if self.screen.language != "en":
            command += f" --lang {self.screen.language}"
        self.screen.show("cli.goodbye.stored", command=command)

    def _show_with_commands(self, key: str, **details: object) -> None:
        """Shows a sentence that names the words for help, a hint and so on."""
        words = {command: Sentence(f"cli.word.{command}", {}) for command in _COMMANDS}
        self.screen.show(key, **words, **details)

    def _welcome(self) -> None:
        self.screen.take_up(self.game)
        title = self.screen.title(self.game)
        if self.seat is None:
            print(self.screen.tell(title))
        else:
            self._show_with_commands("cli.welcome", title=title, number=self.seat + 1)
        if self.game.version:
            # A resumed game picks up from its last few moves.
            self._told = max(-1, self.game.version - self.game.players)

    def _store(self) -> None:
        if self.file:
            was_held = self.file.spare is not None
            self.file.save(self.game)
            if self.file.spare and (self.game.is_over or not was_held):
                self.screen.show("cli.file_held", file=str(self.file.spare))

    def _tell(self) -> int | None:
        """Shows what has happened, and returns the seat to move."""
        events = self.game.events(self.seat, since=self._told)
        for event, following in zip(events, [*events[1:], None], strict=False):
            if isinstance(event, RoundEnded | RoundStarted):
                print()
            if not (following and following.retells_move):
                print(described(event, self.screen))
        self._told = self.game.version
        return self.game.to_move

    def _take_turn(self) -> None:
        view = self.game.view(self.game.turn)
        if view.seat == self.seat:
            self._show(view)
            while self.game.version == view.version:
                self._obey(view, self._ask())
        else:
            if sys.stdout.isatty() and self.seat is not None:
                time.sleep(_PAUSE_SECONDS)
            self.game.play(view.seat, self.bot.choose(view))
        self._store()

    def _show(self, view: AnyView) -> None:
        print()
        for line in table_lines(view):
            print(self.screen.tell(line))
        usable = select(view).addable
        # While bidding or drawing, no move names a card and none is illegal.
        judged = usable or view.phase == "play"
        barred = [card for card in view.hand if judged and card not in usable]
        self.screen.show_hand(self.game.spec.round.order.sorted(view.hand), barred)
        self._offer(view, view.legal_moves)

    def _offer(self, view: AnyView, moves: Sequence[Move], most: int = _MOST_OPTIONS_SHOWN) -> None:
        self._numbered, self._listed = moves, len(moves) <= most
        if not self._listed:
            first, last = _said(moves[0], view), _said(moves[-1], view)
            self._show_with_commands("cli.many_options", count=len(moves), first=first, last=last)
            return
        line = ""
        for number, move in enumerate(moves, 1):
            item = self.screen.say("cli.option", number=number, move=_said(move, view)) + "   "
            if line and columns(line + item) > _LINE_WIDTH:
                print(line.rstrip())
                line = ""
            line += item
        print(line.rstrip())

    def _ask(self) -> str:
        if sys.stdin is None:
            raise EOFError
        if sys.stdin.isatty():
            return input("> ")
        print("> ", end="", flush=True)
        line = rest = sys.stdin.readline(_MAX_LINE)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MAX_LINE)
        if not line:
            raise EOFError
        print()
        return line

    def _obey(self, view: AnyView, line: str) -> None:
        text = _as_typed(line)
        # The English words work in every language.
        commands = {_as_typed(self.screen.say(f"cli.word.{name}")): name for name in _COMMANDS}
        match commands.get(text, text):
            case "quit" | "exit":
                raise EOFError
            case "help" | "?" | "":
                self._show_with_commands("cli.help", example=_said(view.legal_moves[0], view))
            case "moves":
                self._offer(view, view.legal_moves, len(view.legal_moves))
            case "hint":
                self.screen.show("cli.hint", move=_said(self.adviser.choose(view), view))
            case "undo":
                self._undo()
            case _:
                self._move(view, line, text)

    def _move(self, view: AnyView, line: str, text: str) -> None:
        assert view.seat is not None
        verdict = self.game.check(view.seat, line)
        move = verdict.move
        if verdict.reason in (Reason.UNREADABLE_MOVE, Reason.WRONG_PHASE):
            # "2" for "bid 2", "h" for "trump h".
            completed = self.game.check(view.seat, f"{view.legal_moves[0].kind} {text}")
            verdict = verdict if completed.reason is Reason.UNREADABLE_MOVE else completed
            # A bare number picks an option only where it could mean nothing else.
            numbered = text.startswith("#") or (
                self._listed and verdict.reason is Reason.UNREADABLE_MOVE
            )
            move = self._by_number(text) if numbered else verdict.move
        options = verdict.options
        if verdict.reason is Reason.MUST_CAPTURE:
            options = tuple(option for option in options if option.cards == parse_cards(line))
            move = options[0] if len(options) == 1 else None
        if move:
            self.game.play(view.seat, move)
        else:
            print(described(verdict, self.screen))
            self._offer(view, options)

    def _by_number(self, text: str) -> Move | None:
        numbers = {str(number): move for number, move in enumerate(self._numbered, 1)}
        return numbers.get(text.removeprefix("#").strip())

    def _undo(self) -> None:
        movers = [event.seat for event in self.game.events(None) if isinstance(event, Moved)]
        if self.seat not in movers:
            self.screen.show("cli.nothing_to_undo")
            return
        for _ in range(movers[::-1].index(self.seat) + 1):
            self.game.undo()
        self._told = self.game.version
        self.screen.show("cli.undone")
