"""Least squares over rows that pass by twice: for the Gram matrices, and then for the sandwich.

The estimates, errors and degrees of freedom are those of `whylever.effects.linear` on the same rows.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cho_solve

from whylever.effects.contrast import Contrast
from whylever.effects.inference import Clusters, with_interval
from whylever.effects.linear import LeastSquares
from whylever.effects.models import Models
from whylever.effects.question import Question
from whylever.features.design import factor_independent, fixed_block
from whylever.features.moves import Mask
from whylever.features.result import PART_CELLS, Features
from whylever.features.variable import Array
from whylever.progress import report_if_long
from whylever.streaming.groups import Grouping
from whylever.streaming.scope import pose
from whylever.verdicts import Estimate

# Some rows, and their units. In the table, the rows of one unit adjoin.
Part = tuple[Features, Clusters]
# From a number of rows, to the table in parts of that length.
Parts = Callable[[int], Iterable[Part]]
Group = tuple[Grouping, int]

CENTRING_ROWS = 1_000
REPORTS = 5


class Design:
    """The columns of one regression, each a row of the matrix: the intercept first, the outcome last."""

    def __init__(self, question: Question, contrast: Contrast) -> None:
        sample, self._plan = question.models.features, question.plan
        self._estimator, self._contrast = LeastSquares(question.models, question.plan), contrast
        marks = [sample.indicators[name] for name in self._plan.adjustment if name in sample.indicators]
        wanted = {self._plan.lever, *self._plan.adjustment, *marks}
        self._names = [name for name in sample.variables if name in wanted]
        by_level = contrast.arms and sample.variables[self._plan.lever].kind != "binary"
        self.key = (*self._names, (self._plan.lever, contrast.arms) if by_level else None)
        blocks = self._blocks(sample.take(slice(CENTRING_ROWS)))
        owners = np.repeat([-1, *range(len(self._names)), -1], [len(block) for block in blocks])
        self.own = owners == self._names.index(self._plan.lever)
        # Sums about a value that occurs lose no digits, and leave a constant column at exactly zero.
        self._centre = np.quantile(np.vstack(blocks), 0.5, axis=1, method="lower", keepdims=True)
        self._centre[0] = 0

    def matrix(self, part: Features) -> Array:
        matrix = np.vstack(self._blocks(part))
        matrix -= self._centre
        return matrix

    def lever(self, values: Array) -> Array:
        return self._estimator.lever_columns(values, self._contrast).T

    def _blocks(self, part: Features) -> list[Array]:
        columns = [
            self.lever(part.column(name)) if name == self._plan.lever else fixed_block(part, name).T
            for name in self._names
        ]
        return [np.ones((1, part.rows)), *columns, part.numeric(self._plan.outcome)[None]]


class Tally:
    """The sums for an action's own contrast, or for the `change` from taking it; in a `group`, or in all."""

    def __init__(self, action: str, question: Question, change: bool = False, group: Group | None = None):
        self.action, self.question, self.change, self.group = action, question, change, group
        self.design = Design(question, question.change if change else question.contrast)
        rule = question.action.eligible
        # Tallies with one key have one regression.
        self.key = (self.design.key, rule and (rule, question.plan.lever), group)
        self.gram = np.zeros((len(self.design.own),) * 2)
        self.goals = np.zeros(len(self.design.own))
        self.targeted = self.changed = self.clipped = 0

    @cached_property
    def fit(self) -> tuple[Array, Array, float]:
        """The coefficients; those that give a row its weight; and the HC1 factor on residuals."""
        (kept, factor), rows = factor_independent(self.gram[:-1, :-1]), self.gram[0, 0]
        solved = np.zeros((len(self.gram), 2))
        solved[kept] = cho_solve((factor, True), np.column_stack([self.gram[kept, -1], self.goals[kept]]))
        return solved[:, 0], solved[:, 1], float(np.sqrt((rows - 1) / max(rows - len(kept), 1)))

    @property
    def total(self) -> float:
        """The change in the outcome, summed over the rows."""
        return float(self.goals @ self.fit[0])


@dataclass(frozen=True)
class Sums:
    """For each tally, its estimate and degrees of freedom; `joint` is the estimates' covariance.

    `gain_covariance` is that of the gains' mean changes over all rows, followed by their changed shares.
    """

    values: dict[Tally, Estimate]
    degrees: dict[Tally, float]
    joint: Array
    gain_covariance: Array
    outcome_mean: float

    def covariance(self, tallies: Sequence[Tally]) -> Array:
        places = np.array([list(self.values).index(tally) for tally in tallies], dtype=np.intp)
        return self.joint[np.ix_(places, places)]


class _Part:
    """Some rows, with what several tallies need of them made once."""

    def __init__(self, features: Features, tally: Tally) -> None:
        self.features, self._models = features, Models(features, tally.question.models.spec)

    def question(self, tally: Tally) -> Question:
        return self._models.once(tally.action, lambda: pose(self._models, tally.action, tally.question.plan))

    def contrast(self, tally: Tally) -> Contrast:
        contrast = self.question(tally).change if tally.change else self.question(tally).contrast
        if tally.group is None:
            return contrast
        grouping, code = tally.group
        return contrast.within(self._models.once(grouping, lambda: grouping.codes(self.features)) == code)

    def terms(self, tally: Tally) -> tuple[NDArray[np.intp] | slice, Array, Mask, Array]:
        """The rows that the tally learns from; and on them its matrix, target and change of the lever."""
        contrast, design = self.contrast(tally), tally.design
        rows = slice(None) if contrast.rows.all() else np.flatnonzero(contrast.rows)
        matrix = self._models.once(design.key, lambda: design.matrix(self.features))[:, rows]
        change = design.lever(contrast.first[rows]) - design.lever(contrast.second[rows])
        return rows, matrix, contrast.target[rows], change * contrast.active[rows]


def add_up(
    tallies: Sequence[Tally], gains: Sequence[Tally], groupings: Sequence[Grouping], parts: Parts
) -> Sums:
    """Fill the tallies, of which `gains` are some, and count the groups, in two passes over the table."""
    widths = {tally.design.key: len(tally.gram) for tally in tallies}
    step = max(PART_CELLS // (sum(widths.values()) + 3 * len(tallies)), 1)
    rows, outcome = tallies[0].question.models.features.all_rows, 0.0
    for features, _ in _reported(parts(step), rows, "estimates"):
        _add_grams(tallies, _Part(features, tallies[0]))
        for grouping in groupings:
            grouping.count(features)
        outcome += features.numeric(tallies[0].question.plan.outcome).sum()
    count, varying = len(tallies), len(tallies) + 2 * len(gains)
    products, (shares, squares), units = np.zeros((varying, varying)), np.zeros((2, count)), 0
    series = (
        (_series(tallies, gains, _Part(part, tallies[0]), rows), own)
        for part, own in _reported(parts(step), rows, "errors")
    )
    for sums in _by_unit(series):
        products += sums[:varying] @ sums[:varying].T
        share = sums[varying : varying + count] ** 2 + sums[varying + count :]
        shares += share.sum(axis=1)
        squares += np.einsum("ij,ij->i", share, share)
        units += sums.shape[1]
    covariance = products / rows**2 * units / (units - 1)
    degrees = dict(zip(tallies, np.minimum(shares**2 / squares, units - 1).tolist(), strict=True))
    values = {
        tally: with_interval(tally.total / tally.targeted, np.sqrt(covariance[at, at]), degrees[tally])
        for at, tally in enumerate(tallies)
    }
    return Sums(values, degrees, covariance[:count, :count], covariance[count:, count:], outcome / rows)


def _reported(parts: Iterable[Part], rows: int, what: str) -> Iterator[Part]:
    done = 0
    for part in parts:
        yield part
        before, done = done, done + part[0].rows
        if REPORTS * done // rows > REPORTS * before // rows:
            report_if_long(rows, f"{what}: {done:,} of {rows:,} rows")


def _add_grams(tallies: Sequence[Tally], part: _Part) -> None:
    grams: dict[Hashable, Array] = {}
    for tally in tallies:
        _, matrix, target, change = part.terms(tally)
        if tally.key not in grams:
            grams[tally.key] = matrix @ matrix.T
        tally.gram += grams[tally.key]
        tally.goals[tally.design.own] += change.sum(axis=1)
        tally.targeted += int(target.sum())
        if tally.group is None:
            tally.changed += int(part.question(tally).move.changed.sum())
            tally.clipped += int(part.question(tally).move.clipped.sum())


def _series(tallies: Sequence[Tally], gains: Sequence[Tally], part: _Part, all_rows: int) -> Array:
    """Row by row: the influences, the gains' centred scores and changes, the weights, and their squares."""
    influences, weights = np.zeros((2, len(tallies), part.features.rows))
    scored = np.zeros((2, len(gains), part.features.rows))
    for at, tally in enumerate(tallies):
        rows, matrix, target, change = part.terms(tally)
        coefficients, weighting, inflation = tally.fit
        predicted, weights[at, rows] = np.array([coefficients, weighting]) @ matrix
        scores = coefficients[tally.design.own] @ change
        scores += weights[at, rows] * (matrix[-1] - predicted) * inflation
        influences[at, rows] = (scores - tally.total / tally.targeted * target) * all_rows / tally.targeted
        if tally in gains:
            own_scores, changed = scored[:, gains.index(tally)]
            own_scores[rows] = scores
            own_scores -= tally.total / all_rows
            changed += part.question(tally).move.changed - tally.changed / all_rows
    return np.vstack([influences, *scored, weights, weights**2])


def _by_unit(parts: Iterable[tuple[Array, Clusters]]) -> Iterator[Array]:
    """Each series' sums within units. A part's last unit stays open, as the next part may go on with it."""
    open_unit, open_sums = -1, None
    for series, units in parts:
        if units is None:
            yield series
            continue
        sums = np.add.reduceat(series, np.flatnonzero(np.diff(units, prepend=-1)), axis=1)
        if open_sums is not None and units[0] == open_unit:
            sums[:, :1] += open_sums
        elif open_sums is not None:
            yield open_sums
        yield sums[:, :-1]
        open_unit, open_sums = units[-1], sums[:, -1:]
    if open_sums is not None:
        yield open_sums
