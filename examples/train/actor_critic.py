"""Learns DouDizhu's card play by actor-critic self-play, and then plays it against RuleBot.

One policy plays all three seats, on what each can see. A critic that sees every hand foresees who
will win, and the policy learns to make the moves after which the critic likes its side better. Run
it again with the same folder, and it goes on from there.

    pip install torch matplotlib tqdm
    python examples/train/actor_critic.py --steps 6000000 --folder run
"""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure
from torch import nn
from tqdm import tqdm

from cardrules import compare
from cardrules.bots import PolicyBot, RuleBot
from cardrules.envs import vector_env

TABLES = 512
TURNS_PER_UPDATE = 8
WIDTH = 128
LEARNING_RATE = 8e-3  # At the start. This and the curiosity fall to nothing.
CURIOSITY = 0.03  # The reward for entropy, which keeps the policy trying other moves.
TRUST_IN_EVENTS = 0.7  # How far a return trusts what happened next, rather than the critic.
STEPS_PER_CHECKPOINT = 500_000
TEST_ROUNDS = 1000
OPPONENTS = {"as landlord": {1: "rule", 2: "rule"}, "as the peasants": {0: "rule"}}

LAYOUTS = vector_env("doudizhu", 1)
HAND, CARDS = LAYOUTS.observation_layout["hand"], LAYOUTS.move_layout["cards"]
# A pile has four flags for each rank from the 3 to the 2, and then one for each joker.
RANK_OF_FLAG = np.eye(15, dtype=np.float32)[[*np.repeat(range(13), 4), 13, 14]]
CHAINABLE, STRAIGHT = 12, 5


def counts_in(piles):
    return torch.from_numpy(piles.astype(np.float32) @ RANK_OF_FLAG)


def shape_of(counts):
    """What a player sees in a hand: its solos, pairs, trios and bombs, and its straights."""
    starts = (counts[..., :CHAINABLE] > 0).unfold(-1, STRAIGHT, 1).all(-1)
    return torch.cat([counts == 1, counts == 2, counts == 3, counts == 4, starts], -1).float()


def table_of_each_move(obs):
    return torch.from_numpy(np.repeat(np.arange(len(obs["seat"])), np.diff(obs["offsets"])))


def head():
    return nn.Sequential(
        nn.ReLU(),
        nn.Linear(WIDTH, WIDTH // 2, bias=False),
        nn.ReLU(),
        nn.Linear(WIDTH // 2, 1, bias=False),
        nn.Flatten(0),
    )


class Network(nn.Module):
    """The policy and the critic. Muon trains only matrices, so no layer has a bias."""

    def __init__(self, obs):
        super().__init__()
        position, move = obs["observation"].shape[1], obs["moves"].shape[1]
        shape = shape_of(torch.zeros(15)).numel()
        self.position = nn.Sequential(
            nn.Linear(position, WIDTH, bias=False), nn.ReLU(), nn.Linear(WIDTH, WIDTH, bias=False)
        )
        self.move, self.policy = nn.Linear(move + shape, WIDTH, bias=False), head()
        self.critic = nn.Sequential(nn.Linear(position + 3 * shape, WIDTH, bias=False), head())

    def scores(self, obs):
        """One for each row of `obs["moves"]`, which is judged by the hand that it leaves."""
        tables = table_of_each_move(obs)
        left = counts_in(obs["observation"][:, HAND])[tables] - counts_in(obs["moves"][:, CARDS])
        moves = torch.cat([torch.from_numpy(obs["moves"]), shape_of(left)], 1)
        positions = self.position(torch.from_numpy(obs["observation"]).float())
        return self.policy(positions.index_select(0, tables) + self.move(moves))

    def log_chances(self, obs):
        """Those of each table's moves, by a softmax of its own."""
        scores, tables, zeros = self.scores(obs), table_of_each_move(obs), torch.zeros(TABLES)
        tops = zeros.scatter_reduce(0, tables, scores.detach(), "amax", include_self=False)
        scores = scores - tops[tables]
        return scores - zeros.index_add(0, tables, scores.exp()).log()[tables]

    def foresee(self, obs, hands):
        """From -1 for a sure loss of the landlord's to 1 for a sure win."""
        shapes = shape_of(counts_in(hands)).flatten(1)
        return self.critic(torch.cat([torch.from_numpy(obs["observation"]), shapes], 1))

    @torch.no_grad()
    def score(self, obs):
        return self.scores(obs).numpy()


def highest_of_each_table(scores, obs):
    starts = obs["offsets"][:-1]
    return np.lexsort((-scores, table_of_each_move(obs)))[starts] - starts


class Turn(NamedTuple):
    """One move at every table."""

    foreseen: torch.Tensor
    log_chance: torch.Tensor
    entropy: torch.Tensor
    side: torch.Tensor
    """1 where the landlord moved, and -1 where a peasant did."""
    ended: torch.Tensor
    outcome: torch.Tensor


def take_turn(network, env, obs, rng):
    foreseen, log_chances = network.foresee(obs, env.state()), network.log_chances(obs)
    # With Gumbel's noise, each move comes out highest as often as its chance says.
    noisy = log_chances.detach().numpy() + rng.gumbel(size=len(log_chances))
    choices = highest_of_each_table(noisy, obs)
    after, rewards, ended, _, _ = env.step(choices)
    return after, Turn(
        foreseen=foreseen,
        log_chance=log_chances[obs["offsets"][:-1] + choices],
        entropy=-(log_chances.exp() * log_chances).sum() / TABLES,
        side=torch.from_numpy(np.where(obs["seat"] == 0, 1, -1)),
        ended=torch.from_numpy(ended),
        outcome=torch.from_numpy(rewards[:, 0]),
    )


def loss_of(turns, foreseen_next, curiosity):
    """Goes back through the turns. Each is judged by the λ-return of those after it."""
    loss, returned = 0, foreseen_next
    for turn in reversed(turns):
        surprise = torch.where(turn.ended, turn.outcome, returned) - turn.foreseen
        advantage = turn.side * surprise.detach()
        loss += (surprise**2 / 2 - advantage * turn.log_chance).mean() - curiosity * turn.entropy
        returned = (turn.foreseen + TRUST_IN_EVENTS * surprise).detach()
    return loss


def win_rate(network, opponents):
    """Against RuleBot, in the first round of each table. The deals are the same every time."""
    env = vector_env("doudizhu", TEST_ROUNDS, seed=0, opponents=opponents, skip_forced=True)
    seat = min({0, 1, 2} - set(opponents))
    obs, _ = env.reset()
    outcomes = np.zeros(TEST_ROUNDS)
    while not outcomes.all():
        obs, rewards, *_ = env.step(highest_of_each_table(network.score(obs), obs))
        outcomes = np.where(outcomes == 0, rewards[:, seat], outcomes)
    return float(np.mean(outcomes > 0))


def draw(curve, path):
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    for role in OPPONENTS:
        axes.plot(
            [point["steps"] / 1e6 for point in curve],
            [100 * point[role] for point in curve],
            label=role,
        )
    axes.set(xlabel="millions of steps", ylabel="% of rounds won against RuleBot", ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path)


def train(steps, folder):
    env = vector_env("doudizhu", TABLES, skip_forced=True, reward="win")
    (obs, _), rng = env.reset(), np.random.default_rng()
    network = Network(obs)
    optimizer = torch.optim.Muon(network.parameters(), momentum=0.9, adjust_lr_fn="match_rms_adamw")
    checkpoint, curve, done = folder / "checkpoint.pt", [], 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        curve, done = saved["curve"], saved["curve"][-1]["steps"]
        print(f"Resuming after {done:,} steps.")

    def save():
        rates = {role: win_rate(network, opponents) for role, opponents in OPPONENTS.items()}
        curve.append({"steps": done, **rates})
        bar.set_postfix({role: f"{rate:.0%}" for role, rate in rates.items()})
        state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
        # A run that is stopped half way through a save keeps its last checkpoint.
        torch.save({**state, "curve": curve}, folder / "draft.pt")
        (folder / "draft.pt").replace(checkpoint)
        draw(curve, folder / "curve.png")

    began = time.process_time()
    with tqdm(total=steps, initial=done, unit="step", unit_scale=True) as bar:
        if not curve:
            save()
        while done < steps:
            turns, left = [], 1 - done / steps
            for _ in range(TURNS_PER_UPDATE):
                obs, turn = take_turn(network, env, obs, rng)
                turns.append(turn)
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * left
            optimizer.zero_grad()
            loss_of(turns, network.foresee(obs, env.state()).detach(), CURIOSITY * left).backward()
            optimizer.step()
            done += TURNS_PER_UPDATE * TABLES
            bar.update(min(done, steps) - bar.n)
            if done >= min(steps, curve[-1]["steps"] + STEPS_PER_CHECKPOINT):
                save()
    print(f"That took {time.process_time() - began:.0f} CPU seconds.")
    return network


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--steps", type=int, default=6_000_000, help="with those of earlier runs")
    parser.add_argument("--folder", type=Path, default=Path("run"), help="for checkpoint and curve")
    parser.add_argument("--threads", type=int, default=1, help="for PyTorch")
    parser.add_argument("--deals", type=int, default=500, help="of the last match against RuleBot")
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    # The optimizer's averages for rare inputs fade into subnormal numbers, which are very slow.
    torch.set_flush_denormal(True)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    bot = PolicyBot(train(arguments.steps, arguments.folder).score)
    result = compare(
        "doudizhu", lambda seed: bot, RuleBot, deals=arguments.deals, seed=1, landlord=0
    )
    print(f"The network (A) against RuleBot: {result}")


if __name__ == "__main__":
    main()
