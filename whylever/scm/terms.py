"""A mechanism's inputs as numeric columns, and the curved terms that can be built on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whylever.features.design import MOST_INDICATOR_LEVELS
from whylever.features.variable import Array, Variable

# The quantiles for 5, 9 and 17 knots. Each grid holds the one before, so a finer spline extends a coarser.
_COARSE = (0.05, 0.275, 0.5, 0.725, 0.95)
_MEDIUM = (*_COARSE, 0.01, 0.14, 0.86, 0.99)
_FINE = (*_MEDIUM, 0.025, 0.09, 0.2, 0.39, 0.61, 0.8, 0.91, 0.975)
KNOT_GRIDS = tuple(np.array(grid) for grid in (_COARSE, _MEDIUM, _FINE))


def has_many_levels(variable: Variable) -> bool:
    return variable.kind != "continuous" and len(variable.levels) > MOST_INDICATOR_LEVELS


class Encoder:
    """Stored values to centred columns: a number as itself, and a category as indicators.

    A category with too many levels for indicators enters as its levels' means of the other columns, which
    gives a linear mechanism the slopes that the indicators would (Mundlak's device).
    """

    def __init__(self, variables: Sequence[Variable], inputs: Array) -> None:
        self._sources: list[tuple[int, float | None]] = []
        wide = []
        for at, variable in enumerate(variables):
            if variable.kind != "categorical":
                self._sources.append((at, None))
            elif has_many_levels(variable):
                wide.append(at)
            else:
                levels, counts = np.unique(inputs[:, at], return_counts=True)
                self._sources += [(at, level) for level in np.delete(levels, counts.argmax()).tolist()]
        self.owners = [variables[at].name for at, _ in self._sources]
        plain = self._plain(inputs)
        lowest, highest = plain.min(axis=0), plain.max(axis=0)
        self.can_curve = ((plain > lowest) & (plain < highest)).any(axis=0)
        self._centre = plain.mean(axis=0)
        self._scale = np.where(self.can_curve, plain.std(axis=0), highest - lowest)
        self._scale[highest == lowest] = np.inf
        columns = (plain - self._centre) / self._scale
        self._level_means = {
            at: _level_means(inputs[:, at].astype(int), len(variables[at].levels), columns) for at in wide
        }

    def __call__(self, inputs: Array) -> Array:
        """Shape (rows, k). The first `len(owners)` columns are the inputs' own."""
        columns = (self._plain(inputs) - self._centre) / self._scale
        means = [table[inputs[:, at].astype(int)] for at, table in self._level_means.items()]
        return np.hstack([columns, *means]) if means else columns

    def _plain(self, inputs: Array) -> Array:
        plain = np.empty((len(inputs), len(self._sources)), order="F")
        for column, (at, level) in enumerate(self._sources):
            plain[:, column] = inputs[:, at] if level is None else inputs[:, at] == level
        return plain


@dataclass(frozen=True)
class Term:
    """A power of a column or, with `knots`, a natural cubic spline in it; times any `partner` column."""

    column: int
    power: int = 1
    knots: tuple[float, ...] = ()
    partner: int | None = None

    @property
    def width(self) -> int:
        return len(self.knots) - 2 if self.knots else 1

    def __call__(self, columns: Array) -> Array:
        """Shape (rows, width)."""
        values = columns[:, self.column]
        block = _natural_spline(values, self.knots) if self.knots else values[:, None] ** self.power
        return block if self.partner is None else block * columns[:, [self.partner]]

    def supersedes(self, other: "Term") -> bool:
        """A spline takes the place of the powers and of a coarser spline in the same column."""
        same = (self.column, self.partner) == (other.column, other.partner)
        is_curve = bool(other.knots) or other.power > 1
        return same and is_curve and len(self.knots) > len(other.knots)

    def describe(self, owners: Sequence[str]) -> str:
        name = owners[self.column]
        own = f"a spline in {name}" if self.knots else name + {1: "", 2: "²", 3: "³"}[self.power]
        return own if self.partner is None else f"{own} × {owners[self.partner]}"


def _natural_spline(values: Array, knots: tuple[float, ...]) -> Array:
    """The curved part of the truncated power basis. It is straight beyond the outer knots."""
    points = np.array(knots)[:, None]
    past = np.maximum(values - points, 0)
    cubes = past * past * past
    ramps = (cubes[:-1] - cubes[-1]) / (points[-1] - points[:-1])
    return (ramps[:-1] - ramps[-1]).T


def _level_means(codes: np.ndarray, levels: int, columns: Array) -> Array:
    totals = np.zeros((levels, columns.shape[1]))
    np.add.at(totals, codes, columns)
    return totals / np.maximum(np.bincount(codes, minlength=levels), 1)[:, None]
