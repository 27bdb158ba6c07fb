"""Mixes moves, refusals, undos and copies in one match, in any order."""

import copy
import pickle
from collections.abc import Callable

from .._records.loading import load_game
from ..engine._game import AnyGame
from ._looking import look_at, require_same
from ._playing import check_position, play_on
from ._probes import probe_texts
from ._scripts import draw_scripts
from ._trial import Breach, Promise, Table, Trial, require
from ._verdicts import check_judging, check_listed_moves

_RUNS_OF_MOVES = 1, 2, 7, 30
_RUNS_OF_UNDOS = 1, 3, 25
_MOVES_AHEAD = 40
_RECENT_POSITIONS = 6
_TEXTS_OF_A_POSITION = 20

_COPIERS: dict[str, Callable[[AnyGame], AnyGame]] = {
    "copy()": lambda game: game.copy(),
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
    "load_game": lambda game: load_game(game.to_json()),
}


class _Caller:
    """Makes calls on one match, and remembers the way back."""

    def __init__(self, trial: Trial, texts: list[str], copier: str) -> None:
        self.trial = trial
        self.texts = texts
        self.copier = copier
        self.earlier: list[AnyGame] = []
        """A copy from before each move that has not been undone."""

    def play(self) -> None:
        for _ in range(self.trial.rng.choice(_RUNS_OF_MOVES)):
            if not self.trial.game.is_over:
                self._play_one()

    def _play_one(self) -> None:
        trial, game, rng = self.trial, self.trial.game, self.trial.rng
        move, version = rng.choice(game.legal_moves()), game.version
        with trial.keeping(Promise.COPIES):
            told, before = len(game.events(0)), game.copy()
            given = rng.choice([move, str(move), pickle.loads(pickle.dumps(move))])
        with trial.keeping(Promise.LISTED):
            made = game.play(game.turn, given, version=rng.choice([None, version]))
            require(made == move, f"Playing {move} made {made}.")
        with trial.keeping(Promise.EVENTS):
            require(game.version == version + 1, "A move did not add one to the version.")
            since = game.events(0, since=version)
            require(since == game.events(0)[told:], f"Those since version {version} differ.")
        self.earlier.append(before)

    def judge(self) -> None:
        recent = [
            str(move)
            for game in self.earlier[-_RECENT_POSITIONS:]
            for move in game.legal_moves()[:_TEXTS_OF_A_POSITION]
        ]
        check_judging(self.trial, list(dict.fromkeys(self.texts + recent)))

    def undo(self) -> None:
        game = self.trial.game
        count = min(self.trial.rng.choice(_RUNS_OF_UNDOS), len(self.earlier))
        with self.trial.keeping(Promise.UNDO):
            for _ in range(count):
                version, before = game.version, self.earlier.pop()
                game.undo()
                require(game.version == version + 1, "Undo did not add one to the version.")
                require_same(look_at(before), look_at(game), "A move and its undo")
            if not self.earlier:
                _require_nothing_to_undo(game)

    def go_on_with_a_copy(self) -> None:
        game, make = self.trial.game, _COPIERS[self.copier]
        seed = self.trial.rng.getrandbits(32)
        with self.trial.keeping(Promise.COPIES):
            before, kept, ahead = look_at(game), make(game), make(game)
            require_same(before, look_at(kept), self.copier)
            require(kept.to_json() == game.to_json(), f"{self.copier} changed the record.")
            play_on(ahead, _MOVES_AHEAD, seed)
            require_same(before, look_at(game), f"Playing on after {self.copier}")
            play_on(game, _MOVES_AHEAD, seed)
            require_same(look_at(game), look_at(ahead), f"Playing on after {self.copier}")
        self.trial.game = kept


def _require_nothing_to_undo(game: AnyGame) -> None:
    try:
        game.undo()
    except ValueError:
        return
    raise Breach("Undo took back a move that was never made.")


def check_calls(table: Table) -> None:
    probes = probe_texts(table)
    steps = [_Caller.judge, _Caller.go_on_with_a_copy, _Caller.undo, *[_Caller.play] * 3]
    [first_seed, *seeds] = table.seeds("calls", 1 + len(_COPIERS))
    # A fault in judging or copying would show in any later step, so those are first tried alone.
    opening = _Caller(Trial(table, first_seed), probes, "copy()")
    opening.judge()
    opening.go_on_with_a_copy()

    scripts = draw_scripts(steps * 2, probes, first_seed)
    for seed, copier, script in zip(seeds, _COPIERS, scripts, strict=False):
        trial = Trial(table, seed)
        caller = _Caller(trial, probes + script.odd_texts, copier)
        for step in script.steps:
            step(caller)
            check_position(trial)
            check_listed_moves(trial)
