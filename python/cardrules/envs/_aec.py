"""The one environment class. Each game's encoder supplies what differs."""

from typing import cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .._arrays import slices_of
from .._basics.arguments import choice, whole
from .._basics.enums import Reason
from .._basics.errors import IllegalMove
from .._basics.seeding import OwnsChance, SeedSource
from .._basics.types import Seed
from .._native import make_verdict
from .._text import Sentence, say
from ..engine import Move
from ..engine._contract.view import AnyView
from ..engine._registry import start_game
from ..engine.encoding import Field, amounts, from_seat, seat_flags
from ._resetting import read_options

_RENDER_MODES = ["ansi", "human"]
# PettingZoo's own `api_test` resets with this, which asks for nothing.
_PROBE_OF_API_TEST = {"options": 1}


class CardEnv(OwnsChance, AECEnv):  # type: ignore[misc]
    """A match as a PettingZoo AEC environment. `pettingzoo_env` makes one."""

    def __init__(self, name: str, render_mode: str | None, options: dict[str, object]) -> None:
        super().__init__()
        self._name, self._options = name, options
        self._chance, self._episode = SeedSource(cast(Seed, options.pop("seed", None))), 0
        if "shuffler" in options:
            raise ValueError("an environment takes no shuffler: reset(seed=) must decide the deal")
        self.game = start_game(name, options, seed=0)
        """The match in play, with every card in it: for logging and bots, not for the agents."""
        if self.game.spec.encoder is None:
            raise ValueError(f"{name} has no encoding for agents: its spec has no encoder")
        self._encoder = self.game.spec.encoder(self.game.view(0).rules)
        fields = self._fields(self.game.view(0), 0)
        lengths = {key: len(field.numbers) for key, field in fields.items()}
        bounds = np.array([(field.least, field.most) for field in fields.values()], np.float32)
        self._low, self._high = bounds.repeat(list(lengths.values()), axis=0).T
        self.metadata = {"name": f"{name}_v2", "render_modes": [*_RENDER_MODES]}
        """The environment's `name`, which ends in the layout's version, and its `render_modes`."""
        self.render_mode = render_mode and choice(render_mode, "render_mode", _RENDER_MODES)
        """With "ansi", `render` returns text. With "human", every step prints it."""
        self.observation_layout = slices_of(lengths)
        """Where each field lies in an observation."""
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        """Each seat's agent, from `player_0` on."""
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.agents: list[str] = []
        """The agents of the episode in play."""
        self.agent_selection = self.possible_agents[0]
        """The agent whose step comes next."""
        self.legal_actions: dict[int, Move] = {}
        """The move that each action of the agent to move stands for."""
        self.observation_spaces = {agent: self._new_space() for agent in self._seats}
        """Each agent's space of observations."""
        self.action_spaces = {
            agent: spaces.Discrete(self._encoder.actions) for agent in self._seats
        }
        """Each agent's space of actions."""
        seats = self.game.players
        self.state_space = spaces.Box(np.tile(self._low, seats), np.tile(self._high, seats))
        """The space of what `state` gives."""

    def _fields(self, view: AnyView, seat: int) -> dict[str, Field]:
        flags = seat_flags(view.rules.players, seat)
        return self._encoder.fields(view, seat) | {
            "to_move": Field(flags[view.to_move]),
            "first": Field(flags[view.first]),
            "round": amounts([view.round]),
            "scores": amounts(from_seat(seat, view.scores), signed=True),
        }

    def _numbers(self, view: AnyView, seat: int) -> NDArray[np.float32]:
        parts = [
            np.frombuffer(numbers, np.uint8) if type(numbers) is bytes else numbers
            for numbers, _, _ in self._fields(view, seat).values()
        ]
        return np.concatenate(parts, dtype=np.float32)

    def _new_space(self) -> spaces.Dict:
        numbers = spaces.Box(self._low, self._high)
        mask = spaces.Box(0, 1, (self._encoder.actions,), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of an agent's `observation` and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """The space of all action numbers, legal or not."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Starts a new match. A `seed` decides this episode's deals and those of the next ones."""
        if not isinstance(options, dict) or options != _PROBE_OF_API_TEST:
            read_options(options)
        if seed is not None:
            self._chance, self._episode = SeedSource(seed), 0
        episode_seed = b"%b%d" % (self._chance.key, self._episode)
        self.game = start_game(self._name, self._options, seed=episode_seed)
        self._episode += 1
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._scores, self._rewarded = self.game.scores, False
        self._move_on()

    def _move_on(self) -> None:
        seat = self.game.to_move
        if seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
            # The agents then take their last, dead steps from the first on.
            seat = 0
        view = self._view = self.game.view(seat)
        # A list of moves may be longer than there are actions.
        ids = self._encoder.action_ids(view)
        self.legal_actions = dict(zip(ids, view.legal_moves, strict=False))
        self.agent_selection = self.possible_agents[seat]

    def _require_reset(self) -> None:
        if not self._episode:
            raise ValueError("there is no episode yet: call reset")

    def observe(self, agent: str) -> dict[str, object]:
        """The agent's `observation` and `action_mask`, made from its seat's view alone."""
        if not self._episode or agent not in self._seats:
            self._require_reset()
            choice(agent, "agent", self._seats)
        seat, view, legal = self._seats[agent], self._view, self.legal_actions
        if seat != view.seat:
            view, legal = self.game.view(seat), {}
        mask = np.zeros(self._encoder.actions, np.int8)
        for action in legal:
            mask[whole(action, "an action of the encoder", 0, len(mask) - 1)] = 1
        return {"observation": self._numbers(view, seat), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, joined in seat order: for a critic, not for the agents."""
        self._require_reset()
        seats = range(self.game.players)
        return np.concatenate([self._numbers(self.game.view(seat), seat) for seat in seats])

    def step(self, action: int | None) -> None:
        """Makes the selected agent's move. An action outside the mask raises `IllegalMove`."""
        if not self.agents:
            raise ValueError("there is no episode in play: call reset")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        most = self._encoder.actions - 1
        number = action if type(action) is int else whole(action, "action", 0, most)
        if (move := self.legal_actions.get(number)) is None:
            whole(number, "action", 0, most)
            why = Sentence("invalid_move.action", {"action": number})
            raise IllegalMove(make_verdict(Reason.INVALID_MOVE, None, why, self._view.legal_moves))
        self.game.play(self._seats[agent], move)
        self._cumulative_rewards[agent] = 0
        self._move_on()
        scores = self._view.scores
        if self._rewarded or scores != self._scores:
            changes = zip(self.agents, scores, self._scores, strict=True)
            self.rewards = {agent: now - before for agent, now, before in changes}
            self._scores, self._rewarded = scores, scores != self._scores
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent to move sees it."""
        self._require_reset()
        view = self._view
        hand = say("table.hand", seat=view.seat, cards=view.hand)
        text = "\n".join([*map(str, view.table_lines()), hand])
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """Does nothing, since the environment holds nothing that needs closing."""
