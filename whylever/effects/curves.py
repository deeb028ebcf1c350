"""A natural cubic spline basis for one number, orthonormal and ordered from coarse to fine."""

from dataclasses import dataclass, replace

import numpy as np

from whylever.features.variable import Array

INNER_QUANTILES = (0.5, 0.2, 0.8, 0.07, 0.93, 0.35, 0.65, 0.025, 0.975, 0.13, 0.87)
OUTER_QUANTILE = 0.005
GRID_POINTS = 2_000
# A lowest value that this share of the rows has, such as no earnings, gets an indicator of its own.
SPIKE_SHARE = 0.1
LEAST_NEW_SHARE = 1e-5
# A column has heavy tails if its standard deviation is this many times what its deciles suggest.
HEAVY_RATIO = 2.5
DECILE_SPAN = 2.563


@dataclass(frozen=True)
class Taming:
    """A scale that is logarithmic in the tails, so that a few extreme values do not flatten all the rest."""

    middle: float
    width: float

    @classmethod
    def find(cls, ordered: Array) -> "Taming | None":
        """None for sorted values that do not need it."""
        rest = ordered[ordered > ordered[0]] if ordered[len(ordered) // 2] == ordered[0] else ordered
        if not len(rest):
            return None
        low, lower, middle, upper, high = rest[
            (np.array([0.1, 0.25, 0.5, 0.75, 0.9]) * len(rest)).astype(int)
        ]
        is_heavy = 0 < HEAVY_RATIO * (high - low) / DECILE_SPAN < rest.std()
        return cls(float(middle), float(upper - lower) or float(high - low)) if is_heavy else None

    def __call__(self, values: Array) -> Array:
        return np.arcsinh((values - self.middle) / self.width)


@dataclass(frozen=True)
class Curve:
    """The first column is the standardized value, and each later one adds a knot. The tails are linear.

    Heavy tails are tamed first, and then the value as it stands is the second column.
    """

    low: float
    span: float
    knots: Array
    spike: float | None
    taming: Taming | None
    centre: Array
    rotation: Array

    @classmethod
    def fit(cls, values: Array, bends: int) -> "Curve":
        """With at most `bends` inner knots. A few values are fitted exactly; a constant has no basis."""
        grid = np.sort(values)
        grid = grid[np.linspace(0, len(grid) - 1, min(len(grid), GRID_POINTS)).round().astype(int)]
        plain_grid, taming = grid, Taming.find(grid)
        grid = taming(grid) if taming else grid
        distinct = np.unique(grid)
        spike = None
        if len(distinct) <= bends + 2:
            low, high, knots = distinct[0], distinct[-1], distinct[1:-1]
        else:
            if np.mean(grid == grid[0]) >= SPIKE_SHARE:
                spike = float(plain_grid[0])
            spread = grid if spike is None else grid[plain_grid > spike]
            shares = np.array([OUTER_QUANTILE, 1 - OUTER_QUANTILE, *INNER_QUANTILES[:bends]])
            points = spread[(shares * (len(spread) - 1)).round().astype(int)]
            low, high, knots = points[0], points[1], points[2:]
            knots = knots[(knots > low) & (knots < high)]
        span = float(high - low) or float(np.ptp(grid)) or 1.0
        plain = cls(float(low), span, (knots - low) / span, spike, taming, np.empty(0), np.empty(0))
        raw = plain._raw(plain_grid)
        centre = raw.mean(axis=0)
        return replace(plain, centre=centre, rotation=_orthonormalizer(raw - centre))

    @property
    def width(self) -> int:
        return self.rotation.shape[1]

    def __call__(self, values: Array) -> Array:
        return (self.rotation.T @ (self._raw(values) - self.centre).T).T

    def line(self, values: Array) -> Array:
        """The first column alone."""
        return ((values - self.low) / self.span - self.centre[0]) * self.rotation[0, 0]

    def _raw(self, values: Array) -> Array:
        place = ((self.taming(values) if self.taming else values) - self.low) / self.span
        columns = [place, values] if self.taming else [place]
        columns += [] if self.spike is None else [(values <= self.spike) * 1.0]
        inside, beyond = np.clip(place, 0, 1), np.maximum(place - 1, 0)
        cube = inside * inside * inside
        for knot in self.knots:
            past = np.maximum(inside - knot, 0)
            columns.append(cube - past * past * past / (1 - knot) + 3 * knot * beyond)
        return np.array(columns).T


def _orthonormalizer(centred: Array) -> Array:
    """What turns the columns, in order, into orthonormal ones, leaving out those that add nothing."""
    rows, width = centred.shape
    sizes = np.linalg.norm(centred, axis=0)
    kept = list(np.flatnonzero(sizes > 0))
    while kept:
        triangle = np.linalg.qr(centred[:, kept], mode="r")
        spent = np.flatnonzero(np.abs(np.diag(triangle)) < LEAST_NEW_SHARE * sizes[kept][: len(triangle)])
        if not len(spent):
            break
        del kept[spent[0]]
    rotation = np.zeros((width, len(kept)))
    if kept:
        rotation[kept] = np.linalg.inv(triangle) * np.sign(np.diag(triangle)) * np.sqrt(rows)
    return rotation


def bends_for(rows: int) -> int:
    """How many inner knots a table of this size can afford."""
    return int(np.clip(round(rows**0.25) - 2, 1, len(INNER_QUANTILES)))
