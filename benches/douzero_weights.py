"""Saves DouZero's checkpoints as NumPy arrays, for `make strength`. It needs PyTorch."""

import argparse
from pathlib import Path

import numpy as np
import torch

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("checkpoints", type=Path, help="the folder that has landlord.ckpt")
parser.add_argument("weights", type=Path, help="the folder to write to")
given = parser.parse_args()
given.weights.mkdir(parents=True, exist_ok=True)
for role in "landlord", "landlord_down", "landlord_up":
    state = torch.load(given.checkpoints / f"{role}.ckpt", map_location="cpu")
    np.savez(given.weights / f"{role}.npz", **{name: part.numpy() for name, part in state.items()})
