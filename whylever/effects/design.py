"""A set of columns as the matrix that the flexible models read."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from whylever.effects.curves import Curve, bends_for
from whylever.features.variable import Array

Rows = NDArray[np.intp] | slice
# A column's values, and whether they are unordered levels.
Column = tuple[Array, bool]

ALL_ROWS = slice(None)
MOST_CURVE_COLUMNS = 500
# So many rows of a curve stay in the processor's cache while they are worked out.
CACHED_ROWS = 5_000


class Design:
    """Each column as a straight line and its bends, or as indicators of its levels.

    `owners` names the column behind each of the matrix's own. Matrix columns in one of `groups` are shrunk
    together, a finer bend more strongly, as `scales` says. `straight` marks the lines and indicators.
    A lever gets `lever_detail` times the usual number of bends.
    """

    def __init__(
        self, columns: Mapping[str, Column], levers: Sequence[str], sample: Rows, lever_detail: int = 1
    ) -> None:
        self.columns = columns
        self._encoders: dict[str, Callable[[Array], Array]] = {}
        self._spans: dict[str, slice] = {}
        owners: list[str] = []
        groups: list[int] = []
        scales: list[float] = []
        straight: list[bool] = []
        for place, (name, (values, unordered)) in enumerate(columns.items()):
            seen = values[sample]
            if unordered:
                levels, counts = np.unique(seen, return_counts=True)
                self._encoders[name] = partial(_indicators, levels=levels, shares=counts / len(seen))
                lines, bends = len(levels), 0
            else:
                afforded = bends_for(len(seen))
                curve = Curve.fit(
                    seen,
                    lever_detail * afforded
                    if name in levers
                    else min(afforded, 7, MOST_CURVE_COLUMNS // len(columns)),
                )
                self._encoders[name] = curve
                lines, bends = min(curve.width, 1), max(curve.width - 1, 0)
            self._spans[name] = slice(len(owners), len(owners) + lines + bends)
            owners += [name] * (lines + bends)
            groups += [2 * place] * lines + [2 * place + 1] * bends
            scales += [1.0] * lines + [1 / order for order in range(1, bends + 1)]
            straight += [True] * lines + [False] * bends
        self.owners = np.array(owners, dtype=object)
        self.groups, self.scales = np.array(groups, dtype=int), np.array(scales)
        self.straight = np.array(straight, dtype=bool)

    def owned_by(self, names: Sequence[str]) -> NDArray[np.bool_]:
        wanted = set(names)
        return np.array([owner in wanted for owner in self.owners], dtype=bool)

    def matrix(self, rows: Rows, count: int, used: NDArray[np.bool_] | None = None) -> Array:
        """The matrix on `rows`, of which there are `count`, with each column's cells together.

        A curve none of whose bends is among the `used` columns has its line alone, and zeros for the rest.
        """
        matrix = np.zeros((count, len(self.owners)), order="F")
        for name, (values, _) in self.columns.items():
            own, span, curve = values[rows], self._spans[name], self._encoders[name]
            if used is not None and isinstance(curve, Curve) and curve.width and not used[span][1:].any():
                matrix[:, span.start] = curve.line(own)
                continue
            for start in range(0, count, CACHED_ROWS):
                self.overwrite(matrix[start : start + CACHED_ROWS], name, own[start : start + CACHED_ROWS])
        return matrix

    def overwrite(self, matrix: Array, name: str, values: Array) -> None:
        """Put other values of one column into a matrix, in place."""
        matrix[:, self._spans[name]] = self._encoders[name](values)


def _indicators(values: Array, levels: Array, shares: Array) -> Array:
    return 2 * ((values[:, None] == levels) - shares)
