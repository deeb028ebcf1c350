"""A simulated vintage on a real one's rows."""

from pathlib import Path

import numpy as np
import pandas as pd

from domains.recipe import Recipe
from evaluation.worlds.planted import Twin, WellnessMirror


def simulated_from(real: Recipe, world: Twin | WellnessMirror) -> Recipe:
    def draw(*files: Path) -> pd.DataFrame:
        return world.sample(real.prepare(*files), np.random.default_rng(0))

    return Recipe(draw, real.raw_files, true_effects=world.true_effects)
