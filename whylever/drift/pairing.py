"""Two vintages' rows under one encoding, so that a model can tell them apart. No effect is fitted on them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.features.result import Features
from whylever.features.variable import Array, Variable, level_key
from whylever.spec.model import Spec

MOST_ROWS = 100_000
MOST_CELLS = 3_000_000


@dataclass(frozen=True)
class Pair:
    """The earlier vintage's sampled rows, then the later's. The column `marker` is 1 on the later ones.

    `positions` gives each side's rows in its own vintage. A unit that is in both vintages is one unit.
    """

    features: Features
    marker: str
    positions: tuple[NDArray[np.intp], NDArray[np.intp]]

    @property
    def is_later(self) -> NDArray[np.bool_]:
        return self.features.column(self.marker) == 1

    def stack(self, earlier: pd.Series, later: pd.Series) -> Array:
        """A column of each whole vintage, on this pair's rows."""
        return np.concatenate([earlier.to_numpy()[self.positions[0]], later.to_numpy()[self.positions[1]]])


def pair_vintages(earlier: Features, later: Features, spec: Spec, most_rows: int = MOST_ROWS) -> Pair:
    """Levels are matched by name. A column that is text on one side and numbers on the other is left out."""
    most, rng = min(most_rows, MOST_CELLS // len(spec.variables)), np.random.default_rng(spec.seed)
    first, second = (np.sort(rng.permutation(side.rows)[:most]) for side in (earlier, later))
    sides = earlier.take(first), later.take(second)
    aligned = {name: found for name in spec.variables if (found := _align(name, sides, spec))}
    marker = "vintage"
    while marker in spec.variables:
        marker += "_"
    aligned[marker] = Variable(marker, "binary", ("0", "1")), np.repeat([0.0, 1.0], [len(first), len(second)])
    features = Features(
        values=pd.DataFrame({name: values for name, (_, values) in aligned.items()}),
        keys=pd.concat([side.keys for side in sides], ignore_index=True),
        lines=pd.DataFrame({"line": np.arange(len(first) + len(second))}),
        variables={name: variable for name, (variable, _) in aligned.items()},
        unit=earlier.unit,
    )
    return Pair(features, marker, (first, second))


def _align(name: str, sides: tuple[Features, Features], spec: Spec) -> tuple[Variable, Array] | None:
    first, second = variables = [side.variables[name] for side in sides]
    if (first.kind, first.levels) == (second.kind, second.levels):
        return first, np.concatenate([side.column(name) for side in sides])
    if name == spec.outcome.column:
        kind = first if first.kind == second.kind == "binary" else Variable(name, "continuous")
        return kind, np.concatenate([side.numeric(name) for side in sides])
    if all(v.kind == "continuous" or (v.kind != "categorical" and v.numbers is not None) for v in variables):
        return Variable(name, "continuous"), np.concatenate([_as_numbers(side, name) for side in sides])
    if "continuous" in (first.kind, second.kind):
        return None
    keys = [[level_key(level) for level in variable.levels] for variable in variables]
    levels = pd.Index(keys[0] + keys[1]).unique()
    codes = [
        levels.get_indexer(own)[side.column(name).astype(int)] for own, side in zip(keys, sides, strict=True)
    ]
    return Variable(name, "categorical", tuple(levels)), np.concatenate(codes).astype(float)


def _as_numbers(side: Features, name: str) -> Array:
    numbers = side.variables[name].numbers
    return side.column(name) if numbers is None else numbers[side.column(name).astype(int)]
