"""The groups of a sensitive column that are large enough to judge."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from whylever.effects.inference import LEVEL, NORMAL_CRITICAL, critical_value
from whylever.features.groups import split_groups
from whylever.features.result import Features
from whylever.heterogeneity.sample import Positions

LEAST_GROUP_ROWS = 30
LEAST_GROUP_UNITS = 5
MOST_GROUPS = 30


@dataclass(frozen=True)
class Groups:
    """`codes` is each row's position in `names`, or −1 in a group that is left out."""

    codes: Positions
    names: tuple[str, ...]
    rows: dict[str, int]

    @property
    def too_small(self) -> dict[str, int]:
        return {name: count for name, count in self.rows.items() if name not in self.names}


def find_groups(features: Features, column: str) -> Groups:
    codes, names = split_groups(features, column)
    sizes = np.bincount(codes, minlength=len(names))
    enough = sizes >= LEAST_GROUP_ROWS
    if (clusters := features.clusters) is not None:
        units = pd.Series(clusters).groupby(codes).nunique().reindex(range(len(names)), fill_value=0)
        enough &= units.to_numpy() >= LEAST_GROUP_UNITS
    judged = np.sort([code for code in np.argsort(-sizes, kind="stable") if enough[code]][:MOST_GROUPS])
    places = np.full(len(names), -1)
    places[judged.astype(int)] = np.arange(len(judged))
    rows = {name: int(size) for name, size in zip(names, sizes, strict=True) if size}
    return Groups(places[codes], tuple(names[code] for code in judged), rows)


def widening_for_extremes(groups: int, measures: int = 1) -> float:
    """The widest gap is picked from all pairs of groups, so its interval must hold for them all."""
    comparisons = measures * groups * (groups - 1) / 2
    return critical_value(np.inf, 1 - (1 - LEVEL) / comparisons) / NORMAL_CRITICAL
