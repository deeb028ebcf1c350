"""The rows on which gains are learnt and judged, and one action's signal on them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whylever.effects.folds import assign_folds
from whylever.effects.inference import estimate_mean
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.spec.model import Spec
from whylever.verdicts import Estimate

MOST_ROWS = 50_000
# Learners are chosen on one fold. The others are held out to judge the winner, so that its luck in being
# chosen does not flatter it.
CHOOSING_FOLD = 0
JUDGING_FOLDS = (1, 2)

Mask = NDArray[np.bool_]
Positions = NDArray[np.intp]


@dataclass(frozen=True)
class Sample:
    """At most `MOST_ROWS` rows in a seeded random order, with their positions in the slice."""

    features: Features
    positions: Positions
    folds: Positions

    @property
    def judged(self) -> Mask:
        return self.folds != CHOOSING_FOLD


def draw_sample(features: Features, spec: Spec) -> Sample:
    """The same rows and folds for every action and stage, so that their predictions can be combined."""
    rng = np.random.default_rng([spec.seed, features.rows])
    positions = rng.choice(features.rows, min(features.rows, MOST_ROWS), replace=False)
    taken = features.take(positions)
    return Sample(taken, positions, assign_folds(taken, 1 + len(JUDGING_FOLDS), rng))


@dataclass(frozen=True)
class Signal:
    """An action's scores, signed by the goal, and 1 for the rows that it changes.

    The gain per changed row among like rows x is E[score | x] / E[changed | x]. The score alone would vary
    with the share of rows that the action reaches, even if it did the same for each of them.
    """

    scores: Array
    changed: Array
    clusters: Positions | None = None

    @classmethod
    def of(cls, action: str, features: Features, spec: Spec, effects: Effects) -> "Signal":
        scores = spec.outcome.sign * effects.scores[action].to_numpy()
        return cls(scores, effects.changed[action].to_numpy(float), features.clusters)

    @property
    def mean_gain(self) -> float:
        return float(self.scores.sum() / max(self.changed.sum(), 1))

    @property
    def residuals(self) -> Array:
        """What one gain for all leaves unexplained."""
        return self.scores - self.mean_gain * self.changed

    def take(self, rows: NDArray[Any]) -> "Signal":
        return Signal(self.scores[rows], self.changed[rows], take_clusters(self.clusters, rows))

    def loss(self, predicted: Array | float) -> float:
        """The squared error of predicted gains over the changed rows, less a constant."""
        return float(
            np.sum(self.changed * predicted**2 - 2 * self.scores * predicted) / max(self.changed.sum(), 1)
        )

    def gain_per_changed_row(self) -> Estimate:
        return estimate_mean(self.mean_gain + self.residuals / self.changed.mean(), self.clusters)


def take_clusters(clusters: Positions | None, rows: NDArray[Any]) -> Positions | None:
    return None if clusters is None else clusters[rows]


def count_units(clusters: Positions | None, rows: Mask) -> int:
    return int(rows.sum()) if clusters is None else len(np.unique(clusters[rows]))
