"""Learns DouDizhu's card play by deep Monte Carlo self-play, and then plays it against RuleBot.

One network plays all three seats. It learns to predict, for a position and a move, whether the
mover's side will win the round. Run it again with the same folder, and it goes on from there.

    pip install torch matplotlib tqdm
    python examples/train/deep_monte_carlo.py --steps 3000000 --folder run
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure
from torch import nn
from tqdm import tqdm

from cardrules import compare
from cardrules.bots import PolicyBot, RuleBot
from cardrules.envs import vector_env

TABLES = 512
WIDTH = 192
LEARNING_RATE = 1e-3  # At the start. It falls to nothing, or the outcomes' noise stalls learning.
EXPLORATION = 0.03  # The share of moves that are made at random.
TURNS_BETWEEN_LESSONS = 16
MOVES_PER_UPDATE = 512
STEPS_PER_CHECKPOINT = 300_000
LONGEST_ROUND = 154
TEST_ROUNDS = 1000
OPPONENTS = {"as landlord": {1: "rule", 2: "rule"}, "as the peasants": {0: "rule"}}


class Network(nn.Module):
    """Values moves. A position goes through its layer once, however many moves it has."""

    def __init__(self, position_size, move_size):
        super().__init__()
        self.position = nn.Linear(position_size, WIDTH)
        self.move = nn.Linear(move_size, WIDTH, bias=False)
        self.value = nn.Sequential(
            nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1)
        )

    def forward(self, positions, moves, table_of_move=slice(None)):
        mixed = self.position(positions.float())[table_of_move] + self.move(moves.float())
        return self.value(mixed).squeeze(1)

    @torch.no_grad()
    def score(self, obs):
        """One value for each row of `obs["moves"]`."""
        positions, moves = torch.from_numpy(obs["observation"]), torch.from_numpy(obs["moves"])
        return self(positions, moves, torch.from_numpy(table_of_each_move(obs))).numpy()


def table_of_each_move(obs):
    return np.repeat(np.arange(len(obs["seat"])), np.diff(obs["offsets"]))


def best_choices(network, obs):
    """For each table, the place of its best move."""
    starts = obs["offsets"][:-1]
    best_first = np.lexsort((-network.score(obs), table_of_each_move(obs)))
    return best_first[starts] - starts


class Notebook:
    """Keeps each table's moves until its round ends, when their outcome is known."""

    def __init__(self, obs):
        shape = TABLES, LONGEST_ROUND
        self.positions = np.zeros((*shape, obs["observation"].shape[1]), np.uint8)
        self.moves = np.zeros((*shape, obs["moves"].shape[1]), np.uint8)
        self.seats = np.zeros(shape, np.int8)
        self.lengths = np.zeros(TABLES, int)

    def write(self, obs, choices):
        line = np.arange(TABLES), self.lengths
        self.positions[line] = obs["observation"]
        self.moves[line] = obs["moves"][obs["offsets"][:-1] + choices]
        self.seats[line] = obs["seat"]
        self.lengths += 1

    def tear_out(self, ended, rewards):
        """The positions, moves and outcomes of the rounds that have ended."""
        lines = np.nonzero(ended[:, None] & (np.arange(LONGEST_ROUND) < self.lengths[:, None]))
        tables, _ = lines
        self.lengths[ended] = 0
        outcomes = np.sign(rewards[tables, self.seats[lines]])
        return [
            torch.from_numpy(part) for part in (self.positions[lines], self.moves[lines], outcomes)
        ]


def learn(network, optimizer, lessons):
    positions, moves, outcomes = map(torch.cat, zip(*lessons, strict=True))
    for batch in torch.randperm(len(outcomes)).tensor_split(1 + len(outcomes) // MOVES_PER_UPDATE):
        loss = nn.functional.mse_loss(network(positions[batch], moves[batch]), outcomes[batch])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()


def win_rate(network, opponents):
    """Against RuleBot, in the first round of each table. The deals are the same every time."""
    env = vector_env("doudizhu", TEST_ROUNDS, seed=0, opponents=opponents, skip_forced=True)
    seat = min({0, 1, 2} - set(opponents))
    obs, _ = env.reset()
    outcomes = np.zeros(TEST_ROUNDS)
    while not outcomes.all():
        obs, rewards, *_ = env.step(best_choices(network, obs))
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
    env, rng = vector_env("doudizhu", TABLES, skip_forced=True), np.random.default_rng()
    obs, _ = env.reset()
    network, notebook = Network(obs["observation"].shape[1], obs["moves"].shape[1]), Notebook(obs)
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE, fused=True)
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

    lessons, env_seconds, all_seconds = [], 0.0, 0.0
    with tqdm(total=steps, initial=done, unit="step", unit_scale=True) as bar:
        if not curve:
            save()
        while done < steps:
            began = time.process_time()
            at_random = rng.integers(np.diff(obs["offsets"]))
            explores = rng.random(TABLES) < EXPLORATION
            choices = np.where(explores, at_random, best_choices(network, obs))
            notebook.write(obs, choices)
            before_step = time.process_time()
            obs, rewards, ended, _, _ = env.step(choices)
            env_seconds += time.process_time() - before_step
            lessons.append(notebook.tear_out(ended, rewards))
            if len(lessons) == TURNS_BETWEEN_LESSONS:
                optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - done / steps) ** 2
                learn(network, optimizer, lessons)
                lessons.clear()
            all_seconds += time.process_time() - began
            done += TABLES
            bar.update(min(done, steps) - bar.n)
            if done >= min(steps, curve[-1]["steps"] + STEPS_PER_CHECKPOINT):
                save()
    if all_seconds:
        share = env_seconds / all_seconds
        print(f"The environment took {share:.1%} of {all_seconds:.0f} CPU seconds of training.")
    return network


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--steps", type=int, default=3_000_000, help="with those of earlier runs")
    parser.add_argument("--folder", type=Path, default=Path("run"), help="for checkpoint and curve")
    parser.add_argument("--threads", type=int, default=1, help="for PyTorch")
    parser.add_argument("--deals", type=int, default=500, help="of the last match against RuleBot")
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    # Adam's averages for rare inputs fade into subnormal numbers, which are very slow.
    torch.set_flush_denormal(True)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    bot = PolicyBot(train(arguments.steps, arguments.folder).score)
    result = compare(
        "doudizhu", lambda seed: bot, RuleBot, deals=arguments.deals, seed=1, landlord=0
    )
    print(f"The network (A) against RuleBot: {result}")


if __name__ == "__main__":
    main()
