"""DouZero's networks (Zha et al., ICML 2021) as a bot, in NumPy. Nothing trains on it."""

from functools import cache
from pathlib import Path

import numpy as np

from cardrules.bots import PolicyBot

ROLES = "landlord", "landlord_down", "landlord_up"
DENSE_LAYERS = 6


def sigmoid(values: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(values / 2)) / 2


class Network:
    """One role's, from a file that has the arrays of its `state_dict`."""

    def __init__(self, file: Path) -> None:
        with np.load(file) as arrays:
            self.weights = {name: arrays[name].astype(np.float32) for name in arrays}

    def linear(self, inputs: np.ndarray, name: str) -> np.ndarray:
        return inputs @ self.weights[name.format("weight")].T + self.weights[name.format("bias")]

    def recall(self, rounds_of_moves: np.ndarray) -> np.ndarray:
        """The last output of its LSTM."""
        output = cell = np.zeros(self.weights["lstm.weight_hh_l0"].shape[1], np.float32)
        for from_moves in self.linear(rounds_of_moves.astype(np.float32), "lstm.{}_ih_l0"):
            gates = from_moves + self.linear(output, "lstm.{}_hh_l0")
            take, keep, offer, show = np.split(gates, 4)
            cell = sigmoid(keep) * cell + sigmoid(take) * np.tanh(offer)
            output = sigmoid(show) * np.tanh(cell)
        return output

    def score(self, obs: dict[str, np.ndarray]) -> np.ndarray:
        moves, memory = obs["x_batch"], self.recall(obs["z"][0])
        values = np.hstack([np.tile(memory, (len(moves), 1)), moves])
        # A landlord's rows are padded to a peasant's length.
        values = values[:, : self.weights["dense1.weight"].shape[1]]
        for layer in range(1, DENSE_LAYERS):
            values = np.maximum(self.linear(values, f"dense{layer}.{{}}"), 0)
        return self.linear(values, f"dense{DENSE_LAYERS}.{{}}")[:, 0]


@cache
def networks_in(folder: Path) -> list[Network]:
    return [Network(folder / f"{role}.npz") for role in ROLES]


def douzero_bot(folder: Path, seed: int) -> PolicyBot:
    """For tables with `landlord=0`. `compare` gives every bot a seed, and this one needs none."""
    networks = networks_in(folder)
    return PolicyBot(lambda obs: networks[obs["seat"][0]].score(obs), features="douzero")
