"""Teaches DouDizhu's landlord with sb3-contrib's MaskablePPO, on one table or on a padded batch.

pip install sb3-contrib
python examples/train/masked_ppo.py gymnasium
python examples/train/masked_ppo.py batch
"""

import argparse
import time

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecEnv, VecMonitor
from torch import nn

from cardrules.envs import gymnasium_env, vector_env

PAD = 32
TABLES = 64
WIDTH = 64
STEPS_PER_ROLLOUT = 2048
ROUNDS_AVERAGED = 1000
REPORTS = 5


class MoveScorer(BaseFeaturesExtractor):
    """Gives a logit for each row of `moves`, and then the position's value.

    An action is only a place in the list, so a policy must look at what is in that place.
    """

    def __init__(self, space):
        super().__init__(space, features_dim=PAD + 1)
        (position_size,), (_, move_size) = space["observation"].shape, space["moves"].shape
        self.position = nn.Sequential(nn.Linear(position_size, WIDTH), nn.ReLU())
        self.taste = nn.Linear(WIDTH, move_size)
        self.value = nn.Linear(WIDTH, 1)

    def forward(self, obs):
        position = self.position(obs["observation"])
        logits = torch.einsum("bkf,bf->bk", obs["moves"], self.taste(position))
        return torch.cat([logits, self.value(position)], dim=1)


class Columns(nn.Module):
    def __init__(self, columns):
        super().__init__()
        self.columns = columns

    def forward(self, features):
        return features[:, self.columns]


class MovePolicy(MaskableMultiInputActorCriticPolicy):
    """The library's policy, with `MoveScorer`'s numbers in place of its own last layers."""

    def __init__(self, *spaces_and_schedule):
        super().__init__(
            *spaces_and_schedule, features_extractor_class=MoveScorer, net_arch=[], ortho_init=False
        )
        self.action_net, self.value_net = Columns(slice(PAD)), Columns(slice(PAD, None))


class Batch(VecEnv):
    """A padded `vector_env` in the shape that Stable-Baselines3 expects."""

    def __init__(self, opponents, **options):
        one_table = gymnasium_env("doudizhu", **options)
        super().__init__(TABLES, one_table.observation_space, one_table.action_space)
        seats = {1: opponents, 2: opponents}
        self.env = vector_env("doudizhu", TABLES, opponents=seats, **options)

    def shown(self, obs):
        self.masks = obs["action_mask"]
        return {name: obs[name] for name in self.observation_space}

    def reset(self):
        obs, _ = self.env.reset()
        return self.shown(obs)

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        obs, rewards, ended, _, _ = self.env.step(self.actions)
        return self.shown(obs), rewards[:, 0], ended, [{} for _ in range(TABLES)]

    def env_method(self, name, *arguments, **keywords):
        """The library calls only `action_masks`."""
        return {"action_masks": self.masks}[name]

    def get_attr(self, name, indices=None):
        return [None] * TABLES

    def set_attr(self, name, value, indices=None):
        raise NotImplementedError("the tables have no attributes of their own")

    def env_is_wrapped(self, wrapper_class, indices=None):
        return [False] * TABLES

    def close(self):
        pass


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("env", choices=["gymnasium", "batch"])
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--opponents", choices=["random", "rule"], default="rule")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.distributions.Distribution.set_default_validate_args(False)
    options = {
        "opponents": arguments.opponents,
        "pad": PAD,
        "reward": "win",
        "skip_forced": True,
        "seed": 1,
    }
    if arguments.env == "batch":
        env, tables = VecMonitor(Batch(**options)), TABLES
    else:
        env, tables = gymnasium_env("doudizhu", **options), 1
    model = MaskablePPO(
        MovePolicy,
        env,
        learning_rate=1e-3,
        n_steps=STEPS_PER_ROLLOUT // tables,
        batch_size=256,
        n_epochs=3,
        gamma=1.0,
        stats_window_size=ROUNDS_AVERAGED,
        seed=1,
    )
    began = time.process_time()
    for steps in [STEPS_PER_ROLLOUT, *[arguments.steps // REPORTS] * REPORTS]:
        model.learn(steps, reset_num_timesteps=False)
        reward = np.mean([episode["r"] for episode in model.ep_info_buffer])
        speed = model.num_timesteps / (time.process_time() - began)
        print(
            f"{model.num_timesteps:>9,} steps, {speed:,.0f} a CPU second: mean reward {reward:+.2f}"
        )


if __name__ == "__main__":
    main()
