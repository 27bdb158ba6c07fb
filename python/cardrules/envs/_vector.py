"""Many tables that step together in Rust."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arrays import (
    DOUZERO_BYTES_IN_A_MOVE,
    Observations,
    episodes_of,
    finished,
    highest_row,
    read_features,
    require_room,
    slices_of,
    width_of,
)
from .._basics.arguments import MOST_THREADS, choice, flag, whole
from .._basics.learning import Field, SavedTable, Setting, Tally
from .._basics.seeding import SeedSource
from .._basics.types import Seed
from ..bots import Bot
from ..engine._game import AnyGame
from ..engine._registry import start_game
from ._choices import read_choices
from ._given_deals import cards_of
from ._locks import lock_for_a_batch
from ._resetting import deals_in
from ._setting import BOTS, REWARDS, first_table, native_batch, native_names, read_opponents

Info: TypeAlias = dict[str, int]
Flags: TypeAlias = NDArray[np.bool_]

MOST_TABLES = 65_536
# The size of a step is foreseen from this many tables, dealt alike for every batch.
_TABLES_TRIED = 32
_TRIAL_KEY = bytes(32)
# After this many rounds in a row that guests play alone, no learner will ever move.
_MOST_REDEALS = 1000


def _fresh_tables(key: bytes, episodes_begun: list[int]) -> list[SavedTable]:
    return [
        SavedTable(key=key, episodes_before=count, given_deal=b"", choices=[])
        for count in episodes_begun
    ]


class VectorEnv:
    """A batch of tables, each playing one round after another. `vector_env` makes one."""

    def __init__(
        self,
        game: str,
        num_envs: int,
        *,
        seed: Seed,
        threads: int,
        opponents: Mapping[int, str | Bot] | None,
        skip_forced: bool,
        reward: str,
        features: str,
        history: int,
        pad: int | None,
        options: dict[str, object],
    ) -> None:
        self.num_envs = whole(num_envs, "num_envs", 1, MOST_TABLES)
        """How many tables there are."""
        self._first_table, self._options = first_table(game, options)
        self.players = self._first_table.players
        """How many seats each table has."""
        bots = read_opponents(opponents, self.players, self.num_envs)
        self._guests = {seat: bot for seat, bot in bots.items() if not isinstance(bot, str)}
        """The caller's own bots, which only a batch of one table can have."""
        self._setting = Setting(
            features=read_features(features, history, pad),
            opponents=native_names(bots, self.players),
            skip_forced=flag(skip_forced, "skip_forced"),
            reward=choice(reward, "reward", REWARDS),
            threads=whole(threads, "threads", 1, MOST_THREADS),
        )
        self._chance, self._episodes_begun = SeedSource(seed), [0] * self.num_envs
        self._is_in_play = False
        """Whether the caller was given the tables as they stand."""
        self._set_up()
        fields = self._batch.fields
        self.observation_layout = self._layout_of(fields["observation"])
        """Where each field lies in a row of `obs["observation"]`. DouZero's features name none."""
        self.move_layout = self._layout_of(fields["moves"])
        """The same for `obs["moves"]`."""
        self.history_layout = self._layout_of(fields["history"])
        """The same for `obs["history"]`."""
        self._observation_width = width_of(fields["observation"])
        self._move_width = width_of(fields["moves"])
        self._history_width = width_of(fields["history"])
        self._require_room(self._first_move_rows())

    def _layout_of(self, fields: list[Field]) -> dict[str, slice]:
        if self._setting.features.name == "douzero":
            return {}
        return slices_of({field["name"]: field["length"] for field in fields})

    def _set_up(self) -> None:
        self._batch = native_batch(self._first_table, self._options, self._setting)
        self._one_at_a_time = lock_for_a_batch()

    def _require_room(self, move_rows: int) -> None:
        features = self._setting.features
        size = self.num_envs * (self._observation_width + features.history * self._history_width)
        size += move_rows * (
            DOUZERO_BYTES_IN_A_MOVE if features.name == "douzero" else self._move_width
        )
        require_room(size, arrays="a step's arrays", of="tables")

    def _first_move_rows(self) -> int:
        """About how many rows of moves a reset gives, which is when the lists are longest."""
        if (pad := self._setting.features.pad) is not None:
            return self.num_envs * pad
        tried = min(self.num_envs, _TABLES_TRIED)
        # Which bots sit there hardly changes the lists, and some are slow.
        quick = tuple(None if bot is None else "random" for bot in self._setting.opponents)
        batch = native_batch(
            self._first_table, self._options, self._setting._replace(opponents=quick)
        )
        tally = batch.resume(_fresh_tables(_TRIAL_KEY, [0] * tried))
        return tally["moves"] * self.num_envs // tried

    def reset(self, *, seed: Seed = None, options: object = None) -> tuple[Observations, Info]:
        """Deals every table again. With a `seed`, all that follows repeats itself.

        `options={"deals": [...]}` gives each table its first deal, as a game's `deal` option would.
        """
        deals = deals_in(options, self.num_envs)
        seeded = None if seed is None else SeedSource(seed)
        with self._one_at_a_time:
            given = [] if deals is None else self._cards_of(deals, (seeded or self._chance).key)
            self._is_in_play = False
            self._count_episodes()
            if seeded is not None:
                self._chance, self._episodes_begun = seeded, [0] * self.num_envs
            tables = _fresh_tables(self._chance.key, self._episodes_begun)
            for table, cards in zip(tables, given, strict=False):
                table["given_deal"] = cards
            tally = self._reach_a_learner(self._batch.resume(tables), may_redeal=not given)
            return self._observe(tally)

    def _cards_of(self, deals: Sequence[object], key: bytes) -> list[bytes]:
        game, options = self._first_table.name, self._options
        return [
            cards_of(deal, table, game, options, self._setting, key)
            for table, deal in enumerate(deals)
        ]

    def _let_guests_move(self, tally: Tally, rewards: NDArray[np.float32], ended: Flags) -> Tally:
        """Plays on until a learner is to move, or the round has `ended`."""
        while self._guests and not ended[0] and (game := self._replay(0)).turn in self._guests:
            view = game.view(game.turn)
            try:
                made = game.play(game.turn, self._guests[game.turn].choose(view))
            except Exception as error:
                error.add_note(f"This was on the turn of the opponent in seat {view.seat}.")
                raise
            places = np.array([view.legal_moves.index(made)], np.int64)
            tally = self._batch.step(places, self._chance.key, rewards, ended)
        return tally

    def _reach_a_learner(self, tally: Tally, may_redeal: bool = True) -> Tally:
        """At the start of an episode. A round that guests end alone is dealt again."""
        if not self._guests:
            return tally
        for redeals in range(_MOST_REDEALS if may_redeal else 1):
            ended = np.zeros(1, bool)
            tally = self._let_guests_move(tally, np.zeros((1, self.players), np.float32), ended)
            if not ended[0]:
                return {**tally, "redealt": tally["redealt"] + redeals}
        raise ValueError("the opponents end this deal before any learner moves")

    def _count_episodes(self) -> None:
        """Notes how far each table has come, so that no deal is played twice."""
        if self._batch.size:
            self._episodes_begun = [table["episodes_before"] + 1 for table in self._batch.saved()]

    def step(
        self, choices: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], Flags, Flags, Info]:
        """Makes a move at every table, and gives `obs, rewards, terminated, truncated, info`.

        A choice is a place among its table's moves. If one is wrong, no table is stepped.
        """
        places = read_choices(choices, self.num_envs)
        rewards = np.zeros((self.num_envs, self.players), np.float32)
        terminated, truncated = np.zeros(self.num_envs, bool), np.zeros(self.num_envs, bool)
        with self._one_at_a_time:
            self._require_reset()
            self._batch.check(places)
            self._is_in_play = False
            tally = self._batch.step(places, self._chance.key, rewards, terminated)
            tally = self._let_guests_move(tally, rewards, terminated)
            obs, info = self._observe(self._reach_a_learner(tally) if terminated[0] else tally)
        return obs, rewards, terminated, truncated, info

    def _require_reset(self) -> None:
        if not self._batch.size:
            raise ValueError("there is no episode yet: call reset")
        if not self._is_in_play:
            raise ValueError("the last step or reset did not finish: call reset")

    def _observe(self, tally: Tally) -> tuple[Observations, Info]:
        tables, features = self.num_envs, self._setting.features
        move_rows = tally["moves"] if features.pad is None else tables * features.pad
        obs: Observations = {
            "seat": np.empty(tables, np.int8),
            "observation": np.empty((tables, self._observation_width), np.uint8),
            "offsets": np.empty(tables + 1, np.int32),
            "moves": np.empty((move_rows, self._move_width), np.uint8),
        }
        if features.history:
            obs["history"] = np.empty((tables, features.history, self._history_width), np.uint8)
        self._batch.write(
            obs["seat"], obs["offsets"], obs["observation"], obs["moves"], obs.get("history")
        )
        obs = finished(obs, features)
        self._is_in_play = True
        return obs, {"cropped": tally["cropped"], "redealt": tally["redealt"]}

    def _highest_values(self) -> Observations:
        """The largest number at each place of a row of "observation", "moves" and "history"."""
        fields = self._batch.fields
        return {
            "observation": highest_row(fields["observation"]),
            "moves": highest_row(fields["moves"]),
            "history": highest_row(fields["history"]),
        }

    def state(self) -> NDArray[np.uint8]:
        """Every hand at every table, for a critic. The seats are in their own order, from 0."""
        with self._one_at_a_time:
            self._require_reset()
            hands = np.zeros((self.num_envs, self.players, self._batch.hand_width), np.uint8)
            self._batch.write_hands(hands)
        return hands

    def bot_choices(self, bot: str = "rule") -> NDArray[np.int64]:
        """The choice that a bot would make at every table: "rule", "random", or a level."""
        name, choices = choice(bot, "bot", BOTS), np.empty(self.num_envs, np.int64)
        with self._one_at_a_time:
            self._require_reset()
            self._batch.write_choices_of(name, choices)
        return choices

    def game(self, table: int) -> AnyGame:
        """A new game of one round, at the position of that table."""
        table = whole(table, "table", 0, self.num_envs - 1)
        with self._one_at_a_time:
            self._require_reset()
            return self._replay(table)

    def _replay(self, table: int) -> AnyGame:
        piles, moves = self._batch.trace(table)
        name = self._first_table.name
        deal = episodes_of(name).deal(self._first_table.view(None), piles)
        game = start_game(name, {**self._options, "deal": deal}, seed=0, max_rounds=1)
        for move in moves:
            assert game.to_move is not None
            game.play(game.to_move, move)
        return game

    def close(self) -> None:
        """Frees the tables and their threads. `reset` sets them up again."""
        with self._one_at_a_time:
            self._count_episodes()
            self._batch = native_batch(self._first_table, self._options, self._setting)

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, object]:
        with self._one_at_a_time:
            return {**vars(self), "_batch": self._batch.saved(), "_one_at_a_time": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._set_up()
        self._batch.resume(state["_batch"])
