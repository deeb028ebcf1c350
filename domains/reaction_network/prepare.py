"""Ordinary runs of the reaction network, and a small experiment for two of the actions."""

import numpy as np
import pandas as pd

from domains.recipe import Recipe
from evaluation.worlds.reactions import CHANGES, simulator, true_effects

ARMS = {"control": 4_000, "block_side_reaction": 200, "better_catalyst": 200}


def recipes() -> dict[str, Recipe]:
    return {"simulated": Recipe(_draw, true_effects=lambda *_: true_effects())}


def _draw() -> pd.DataFrame:
    rng = np.random.default_rng(0)
    arms = [simulator(CHANGES.get(arm)).sample(runs, rng).assign(arm=arm) for arm, runs in ARMS.items()]
    return pd.concat(arms, ignore_index=True)
