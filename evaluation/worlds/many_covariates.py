"""Tables with 60 mixed covariates and uneven effects; each draw has its own confounding surfaces."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy.special import expit

from whylever.features.variable import Array

Surface = Literal["smooth", "steps"]

NUMBERS, COUNTS, FLAGS, CATEGORIES = 30, 8, 17, 5
SHARED_TERMS, OWN_TERMS = 8, 4
CURVES: tuple[Callable[[Array], Array], ...] = (
    lambda x: x,
    np.square,
    np.tanh,
    lambda x: np.sin(1.5 * x),
    lambda x: np.logaddexp(0, 2 * x),
)


def sample(surface: Surface, rows: int, rng: np.random.Generator) -> tuple[pd.DataFrame, float]:
    """A table, and the true effect on its treated rows."""
    count = NUMBERS + COUNTS + FLAGS + CATEGORIES
    latent = 0.5 * rng.standard_normal((rows, 6))[:, np.arange(count) % 6]
    latent += 0.87 * rng.standard_normal((rows, count))
    parts = np.split(latent, np.cumsum([NUMBERS, COUNTS, FLAGS]), axis=1)
    numbers = np.where(np.arange(NUMBERS) % 3 == 0, np.exp(0.5 * parts[0]), parts[0])
    counts = np.round(np.exp(1 + 0.5 * parts[1]))
    flags = (parts[2] > rng.uniform(-0.8, 0.8, FLAGS)) * 1.0
    categories = np.digitize(parts[3], [-0.8, 0, 0.8])
    by_level = np.take_along_axis(rng.standard_normal((4, CATEGORIES)), categories, axis=0)
    inputs = np.clip(_standardized(np.hstack([numbers, counts, flags, by_level])), -4, 4)

    def terms(count: int) -> Array:
        return _standardized(np.column_stack([_term(surface, inputs, rng) for _ in range(count)]))

    shared, signs = terms(SHARED_TERMS), rng.choice([-1, 1], SHARED_TERMS)
    sizes = rng.uniform(0.4, 1.2, (2, SHARED_TERMS)) * signs
    chance = expit(
        np.clip(_standardized(shared @ sizes[0] + 0.5 * terms(OWN_TERMS).sum(axis=1)) - 0.7, -3.5, 2)
    )
    baseline = 2 * _standardized(shared @ sizes[1] + 0.7 * terms(OWN_TERMS).sum(axis=1))
    effect = 1 + 0.4 * shared[:, 0] + 0.4 * terms(2).sum(axis=1)
    treated = rng.random(rows) < chance
    table = pd.DataFrame(np.hstack([numbers, counts, flags])).add_prefix("x")
    for place in range(CATEGORIES):
        table[f"c{place}"] = np.array(list("abcd"))[categories[:, place]]
    table = table.assign(treated=treated * 1, outcome=baseline + treated * effect + rng.standard_normal(rows))
    return table, float(effect[treated].mean())


def spec(table: pd.DataFrame) -> dict[str, Any]:
    return {
        "name": "many_covariates",
        "outcome": {"column": "outcome", "goal": "increase"},
        "graph": {"tiers": [list(table.columns[:-2]), ["treated"], ["outcome"]]},
        "actions": {"act": {"lever": "treated", "set": 1, "population": "treated"}},
    }


def _term(surface: Surface, inputs: Array, rng: np.random.Generator) -> Array:
    first, second, third = inputs[:, rng.choice(inputs.shape[1], 3, replace=False)].T
    if surface == "smooth":
        return CURVES[rng.integers(len(CURVES))](first)
    steps = [column > min(rng.uniform(-0.7, 0.7), column.max() - 1e-9) for column in (first, second, third)]
    shapes = (
        steps[0],
        steps[0] & steps[1],
        steps[0] * second,
        first * second,
        steps[0] & steps[1] | steps[2],
    )
    return shapes[rng.integers(len(shapes))] * 1.0


def _standardized(values: Array) -> Array:
    return (values - values.mean(axis=0)) / (values.std(axis=0) + 1e-12)
