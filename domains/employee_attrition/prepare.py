"""One draw of the attrition world, plain and with burnout U-shaped in workload."""

from functools import partial

import numpy as np
import pandas as pd

from domains.recipe import Recipe
from evaluation.worlds.attrition import TRUE_EDGES, AttritionWorld, Changes

EMPLOYEES = 2_000
WORLDS = {"plain": AttritionWorld(), "u_shape": AttritionWorld(shape="u_shape")}
ACTIONS: dict[str, Changes] = {
    "raise_pay": {"compensation": lambda pay: pay + 1},
    "train_managers": {"manager_quality": lambda quality: quality + 1},
    "lighten_workload": {"workload": lambda load: load - 1},
    "cap_workload": {"workload": lambda load: np.minimum(load, 1)},
}


def recipes() -> dict[str, Recipe]:
    return {
        name: Recipe(partial(_draw, world, seed), true_edges=TRUE_EDGES, true_effects=partial(_truth, world))
        for seed, (name, world) in enumerate(WORLDS.items())
    }


def _draw(world: AttritionWorld, seed: int) -> pd.DataFrame:
    table = world.sample(EMPLOYEES, np.random.default_rng(seed))
    table.insert(0, "employee_id", [f"E{number:04}" for number in range(1, EMPLOYEES + 1)])
    return table


def _truth(world: AttritionWorld, _: pd.DataFrame) -> dict[str, float]:
    return {name: world.true_effect(changes) for name, changes in ACTIONS.items()}
