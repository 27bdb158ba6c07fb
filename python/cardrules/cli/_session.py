"""One sitting at the terminal. It knows no game: views, verdicts and events tell it all."""

import shlex
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._basics.enums import Reason
from .._native import Card, fold_text, parse_cards
from ..bots import Bot
from ..engine import Move, View
from ..engine._game import AnyGame
from ..events import Moved, RoundEnded, RoundStarted
from ._files import save
from ._terminal import Screen

_HELP = """\
Type a move, such as {example}, or the number of an option, such as #1.
  hint   suggest a move        moves  list every legal move
  undo   take back your move   quit   leave (Ctrl-C does too)"""
_MOST_OPTIONS_SHOWN = 12
_LINE_WIDTH = 80
_PAUSE_SECONDS = 0.4
_MAX_LINE = 5000


def _by_seat(title: str, numbers: Sequence[int]) -> str:
    cells = [f"Seat {seat}: {number:<2}" for seat, number in enumerate(numbers)]
    return f"{title:<7}{'  '.join(cells)}".rstrip()


@dataclass
class Session:
    """A person at `seat` against `bot`, or bots alone if `seat` is `None`."""

    game: AnyGame
    seat: int | None
    screen: Screen
    bot: Bot
    adviser: Bot
    path: Path | None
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
            print(f"\nGoodbye.{self._how_to_resume()}")

    def _how_to_resume(self) -> str:
        if self.path is None:
            return ""
        command = f"cardrules play --resume {shlex.quote(str(self.path))}"
        if self.seat:
            command += f" --seat {self.seat}"
        return f" Go on with: {command}"

    def _welcome(self) -> None:
        place = "" if self.seat is None else f" You are seat {self.seat}. Type help for help."
        self.screen.say(f"{self.game.name.title()}, {self.game.players} players.{place}")
        if self.game.version:
            # A resumed game picks up from its last few moves.
            self._told = max(-1, self.game.version - self.game.players)

    def _store(self) -> None:
        if self.path:
            save(self.game, self.path)

    def _tell(self) -> int | None:
        """Shows what has happened, and returns the seat to move."""
        events = self.game.events(self.seat, since=self._told)
        for event, following in zip(events, [*events[1:], None], strict=False):
            if isinstance(event, RoundEnded | RoundStarted):
                self.screen.say()
            if not (following and following._retells_move):
                self.screen.say(str(event))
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

    def _show(self, view: View[Any, Any]) -> None:
        self.screen.say()
        self.screen.say(_by_seat("Points", view.scores))
        self.screen.say(_by_seat("Cards", view.hand_sizes))
        for line in view.table_lines():
            self.screen.say(str(line))
        usable = {card for move in view.legal_moves for card in move.cards}
        # While bidding or drawing, no move names a card and none is illegal.
        judged = usable or view.phase == "play"

        def shown(card: Card) -> str:
            legal = not judged or card in usable or card.rank in usable
            return self.screen.style(str(card)) if legal else self.screen.dim(str(card))

        print("Your hand:", *map(shown, self.game.spec.round.order.sorted(view.hand)))
        self._offer(view.legal_moves)

    def _offer(self, moves: Sequence[Move], most: int = _MOST_OPTIONS_SHOWN) -> None:
        self._numbered, self._listed = moves, len(moves) <= most
        if not self._listed:
            self.screen.say(
                f"{len(moves)} choices, from {moves[0]} to {moves[-1]}. Type moves for all."
            )
            return
        line = ""
        for number, move in enumerate(moves, 1):
            item = f"#{number} {move}   "
            if len(line + item) > _LINE_WIDTH:
                self.screen.say(line.rstrip())
                line = ""
            line += item
        self.screen.say(line.rstrip())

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

    def _obey(self, view: View[Any, Any], line: str) -> None:
        match text := (fold_text(line) or line).strip().lower():
            case "quit" | "exit":
                raise EOFError
            case "help" | "?" | "":
                self.screen.say(_HELP.format(example=view.legal_moves[0]))
            case "moves":
                self._offer(view.legal_moves, len(view.legal_moves))
            case "hint":
                self.screen.say(f"Try: {self.adviser.choose(view)}")
            case "undo":
                self._undo()
            case _:
                self._move(view, line, text)

    def _move(self, view: View[Any, Any], line: str, text: str) -> None:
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
            self.screen.say(verdict.message)
            self._offer(options)

    def _by_number(self, text: str) -> Move | None:
        numbers = {str(number): move for number, move in enumerate(self._numbered, 1)}
        return numbers.get(text.removeprefix("#").strip())

    def _undo(self) -> None:
        movers = [event.seat for event in self.game.events(None) if isinstance(event, Moved)]
        if self.seat not in movers:
            self.screen.say("You have no move to take back.")
            return
        for _ in range(movers[::-1].index(self.seat) + 1):
            self.game.undo()
        self._told = self.game.version
        self.screen.say("Your last move is taken back.")
