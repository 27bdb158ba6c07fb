"""One seat as a Gymnasium environment, on a padded batch of one table."""

import copy
from collections.abc import Mapping
from typing import Any, Self, SupportsFloat, SupportsIndex, TypeAlias, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arrays import Observations, episodes_of
from .._basics.arguments import choice, whole
from ..bots import Bot
from ..engine._game import AnyGame
from ._picture import picture_of
from ._resetting import deals_in
from ._vector import VectorEnv

Info: TypeAlias = dict[str, Any]
Step: TypeAlias = tuple[Observations, float, bool, bool, Info]

_RENDER_MODES = ["rgb_array"]


def seated(
    seat: object, opponents: str | Bot | Mapping[int, str | Bot], players: int
) -> dict[int, str | Bot]:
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

    metadata = {"render_modes": _RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    """What `render` can do."""

    def __init__(self, batch: VectorEnv, seat: int, render_mode: str | None) -> None:
        self.render_mode = render_mode and choice(render_mode, "render_mode", _RENDER_MODES)
        """With "rgb_array", `render` gives a picture."""
        self._batch, self._seat = batch, seat
        self.observation_layout = batch.observation_layout
        """Where each field lies in `obs["observation"]`."""
        self.move_layout = batch.move_layout
        """The same for a row of `obs["moves"]`."""
        self.history_layout = batch.history_layout
        """The same for a row of `obs["history"]`."""
        highest, features = batch._highest_values(), batch._setting.features
        pad = features.pad
        assert pad is not None
        self._shapes = {
            "observation": highest["observation"].shape,
            "moves": (pad, len(highest["moves"])),
        }
        if features.history:
            self._shapes["history"] = features.history, len(highest["history"])
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(0, np.broadcast_to(highest[name], shape), dtype=np.uint8)
            for name, shape in self._shapes.items()
        }
        self.observation_space = cast("spaces.Space[Observations]", spaces.Dict(boxes))
        """The space of the arrays in an observation."""
        self._mask = np.zeros(pad, bool)
        """All false unless an episode is in play."""
        self.action_space = spaces.Discrete(len(self._mask))
        """One action for each row of `obs["moves"]`."""

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """Deals a round, and plays the bots' moves up to this seat's first.

        `options={"deals": [deal]}` gives the round its cards.
        """
        deals_in(options, tables=1)
        super().reset(seed=seed)
        return self._show(*self._batch.reset(seed=seed, options=options))

    def step(self, action: SupportsIndex) -> Step:
        """Makes the move in that row of `obs["moves"]`, and then the bots' moves.

        An action outside the mask ends the episode as a loss, and `info["was_masked"]` says so.
        """
        row = whole(action, "action", 0, len(self._mask) - 1)
        self._require_episode()
        if not self._mask[row]:
            view, reward = self.game().view(self._seat), self._batch._setting.reward
            loss = 1 if reward == "win" else episodes_of(view.game).plain_loss(view, reward)
            return self._end(min(-loss, self._reward_of_random_play()), was_masked=True)
        # If an opponent fails, the episode is lost.
        self._mask = np.zeros_like(self._mask)
        obs, rewards, terminated, _, counts = self._batch.step(np.array([row]))
        if terminated[0]:
            # The batch has dealt again, but that round is no part of this episode.
            return self._end(rewards[0, self._seat], was_masked=False)
        seen, info = self._show(obs, counts)
        return seen, 0.0, False, False, {**info, "was_masked": False}

    def _reward_of_random_play(self) -> float:
        """Plays the episode out. If giving up cost less, a learner would come to like it."""
        mask = self._mask
        while True:
            row = self.np_random.choice(np.flatnonzero(mask))
            obs, rewards, terminated, _, _ = self._batch.step(np.array([row]))
            if terminated[0]:
                return float(rewards[0, self._seat])
            mask = obs["action_mask"][0]

    def _end(self, reward: SupportsFloat, was_masked: bool) -> Step:
        self._mask = np.zeros_like(self._mask)
        seen: Observations = {
            name: np.zeros(shape, np.uint8) for name, shape in self._shapes.items()
        }
        info = {"action_mask": self._mask.astype(np.int8), "cropped": False}
        return seen, float(reward), True, False, {**info, "was_masked": was_masked}

    def _show(self, obs: Observations, counts: Mapping[str, int]) -> tuple[Observations, Info]:
        self._mask = obs["action_mask"][0]
        info = {"action_mask": self._mask.astype(np.int8), "cropped": bool(counts["cropped"])}
        return {name: obs[name][0] for name in self._shapes}, info

    def _require_episode(self) -> None:
        if not self._mask.any():
            raise ValueError("there is no episode in play: call reset")

    def render(self) -> Any:
        """What the seat sees, as `uint8[height, width, 3]`, if `render_mode` is set."""
        if self.render_mode is None:
            return None
        return picture_of(self.game().view(self._seat) if self._mask.any() else None)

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
