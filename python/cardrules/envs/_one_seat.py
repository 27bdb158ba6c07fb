"""One seat as a Gymnasium environment, on a padded batch of one table."""

import copy
from collections.abc import Mapping
from typing import Any, Self, SupportsIndex, TypeAlias, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arrays import Observations
from .._basics.arguments import whole
from ..engine._game import AnyGame
from ._vector import VectorEnv

Info: TypeAlias = dict[str, Any]

_USUAL_PAD = {"doudizhu": 128, "hokm": 17, "pasur": 32}
"""Hokm's moves always fit. In the other games, few lists are longer."""
_PAD_IF_CLUMPED = 512


def usual_pad(game: str, options: Mapping[str, object]) -> int | None:
    if options.get("wild_ranks"):
        raise ValueError("with wild ranks a lead may have thousands of moves, so choose a pad")
    return _PAD_IF_CLUMPED if options.get("clumped") else _USUAL_PAD.get(game)


def seated(seat: object, opponents: object, players: int) -> dict[int, Any]:
    """The bot of each seat but the learner's."""
    learner = whole(seat, "seat", 0, players - 1)
    others = [other for other in range(players) if other != learner]
    if not isinstance(opponents, Mapping):
        return dict.fromkeys(others, opponents)
    if set(opponents) != set(others):
        raise ValueError(f"opponents must name a bot for each of the seats {others}, and no other")
    return dict(opponents)


class OneSeatEnv(gymnasium.Env[Observations, SupportsIndex]):
    """One seat's rounds against bots. `gymnasium_env` makes one."""

    def __init__(self, batch: VectorEnv, seat: int) -> None:
        self._batch, self._seat = batch, seat
        self.observation_layout = batch.observation_layout
        """Where each field lies in `obs["observation"]`."""
        self.move_layout = batch.move_layout
        """The same for a row of `obs["moves"]`."""
        self.history_layout = batch.history_layout
        """The same for a row of `obs["history"]`."""
        # A copy is reset, so that the first episode is still the seed's first.
        sample, _ = copy.copy(batch).reset()
        self._shapes = {
            name: sample[name].shape[1:]
            for name in ("observation", "moves", "history")
            if name in sample
        }
        highest = batch._highest_values()
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(0, np.broadcast_to(highest[name], shape), dtype=np.uint8)
            for name, shape in self._shapes.items()
        }
        self.observation_space = cast("spaces.Space[Observations]", spaces.Dict(boxes))
        """The space of the arrays in an observation."""
        self._mask = np.zeros(sample["action_mask"].shape[1], bool)
        """All false unless an episode is in play."""
        self.action_space = spaces.Discrete(len(self._mask))
        """One action for each row of `obs["moves"]`."""

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """Deals a round, and plays the bots' moves up to this seat's first."""
        super().reset(seed=seed)
        return self._show(*self._batch.reset(seed=seed))

    def step(self, action: SupportsIndex) -> tuple[Observations, float, bool, bool, Info]:
        """Makes the move in that row of `obs["moves"]`, and then the bots' moves.

        Gymnasium's own tools ignore masks, so an action past the last move wraps round to the
        first, and `info["was_masked"]` says so.
        """
        row = whole(action, "action", 0, len(self._mask) - 1)
        shown = self._require_episode()
        obs, rewards, terminated, _, counts = self._batch.step(np.array([row % shown]))
        if terminated[0]:
            # The batch has dealt again, but that round is no part of this episode.
            obs = {name: np.zeros_like(array) for name, array in obs.items()}
            counts = {**counts, "cropped": 0}
        seen, info = self._show(obs, counts)
        info["was_masked"] = row >= shown
        return seen, float(rewards[0, self._seat]), bool(terminated[0]), False, info

    def _show(self, obs: Observations, counts: Mapping[str, int]) -> tuple[Observations, Info]:
        self._mask = obs["action_mask"][0]
        info = {"action_mask": self._mask.astype(np.int8), "cropped": bool(counts["cropped"])}
        return {name: obs[name][0] for name in self._shapes}, info

    def _require_episode(self) -> int:
        """Gives the number of moves that are shown."""
        shown = int(np.count_nonzero(self._mask))
        if not shown:
            raise ValueError("there is no episode in play: call reset")
        return shown

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are moves, as sb3-contrib's `MaskablePPO` asks for it."""
        return self._mask.copy()

    def game(self) -> AnyGame:
        """A new game of one round at this position, with every card in it."""
        self._require_episode()
        return self._batch.game(0)

    def close(self) -> None:
        """Ends the episode and frees its table."""
        self._mask = np.zeros_like(self._mask)
        self._batch.close()

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
