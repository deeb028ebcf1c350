"""One draw of the attrition world, plain and with burnout U-shaped in workload."""

from functools import partial

import numpy as np
import pandas as pd

from domains.recipe import Recipe
from evaluation.worlds.attrition import TRUE_EDGES, AttritionWorld
from evaluation.worlds.planted import move_numbers
from whylever.spec.model import Spec

EMPLOYEES = 2_000
WORLDS = {"plain": AttritionWorld(), "u_shape": AttritionWorld(shape="u_shape")}


def recipes() -> dict[str, Recipe]:
    return {
        name: Recipe(partial(_draw, world, seed), true_edges=TRUE_EDGES, true_effects=partial(_truth, world))
        for seed, (name, world) in enumerate(WORLDS.items())
    }


def _draw(world: AttritionWorld, seed: int) -> pd.DataFrame:
    table = world.sample(EMPLOYEES, np.random.default_rng(seed))
    table.insert(0, "employee_id", [f"E{number:04}" for number in range(1, EMPLOYEES + 1)])
    return table


def _truth(world: AttritionWorld, _: pd.DataFrame, spec: Spec) -> dict[str, float]:
    return {
        name: world.true_effect({action.lever: partial(move_numbers, action=action, spec=spec)})
        for name, action in spec.actions.items()
    }
