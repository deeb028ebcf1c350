"""Penalized splines with searched steps and interactions, linear or logistic.

Each group of columns gets its own ridge penalty by MacKay's evidence updates, so that a column or a bend
that the data do not support fades out. This works on one Gram matrix, which scikit-learn's grouped and
logistic fits cannot reuse between folds and levers.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dpotrf, dtrtri
from scipy.special import expit

from whylever.effects.search import Factor, Index, Search, Term, evaluate
from whylever.features.variable import Array

EVIDENCE_ROUNDS = 6
SEARCH_ROUNDS = 5
# To stay, a group must do better than noise by this factor; a term that was searched for, by a larger one.
SPARSITY = 1.6
SEARCHED_SPARSITY = 4.0
# Penalties count in rows of evidence for a zero coefficient.
LEAST_PENALTY = 1e-3
FADED_PENALTY_PER_ROW = 4.0
NEWTON_STEPS = 25
PARENT_LINES = 24


@dataclass(frozen=True)
class Columns:
    """The matrix columns that a model may use, and what `Design` says of each. `levers` always stay."""

    places: Index
    groups: Index
    scales: Array
    straight: NDArray[np.bool_]
    levers: NDArray[np.bool_]


@dataclass(frozen=True)
class Smooth:
    """`slopes` has one for each matrix column, and `weights` one for each of `terms`."""

    intercept: float
    slopes: Array
    terms: tuple[Term, ...]
    weights: Array

    def link(self, matrix: Array) -> Array:
        """The prediction, as log-odds for a binary target."""
        return self.intercept + matrix @ self.slopes + evaluate(self.terms, matrix) @ self.weights


def fit_smooth(
    matrix: Array,
    gram: Array,
    target: Array,
    columns: Columns,
    binary: bool,
    start_search: Callable[[Index], Search] | None,
) -> Smooth:
    """`gram` is the matrix's own, about its column means. `start_search` takes the lines, strongest first."""
    model = _fit(matrix, gram, target, columns, (), binary)
    if start_search is None or not columns.straight.any():
        return model
    bends = np.zeros(matrix.shape[1], dtype=bool)
    bends[columns.places[~columns.straight]] = True
    strength = np.bincount(columns.groups // 2, np.abs(model.slopes[columns.places]))[columns.groups // 2]
    ranked = np.argsort(-(strength + 1e9 * columns.levers), kind="stable")
    lines = columns.places[ranked[columns.straight[ranked]]]
    search = start_search(lines)
    leading = [(Factor(int(line)),) for line in lines[:PARENT_LINES] if model.slopes[line]]
    tried: set[Term] = set()
    for _ in range(SEARCH_ROUNDS):
        link = model.link(matrix)
        residuals, unbent = (
            target - (expit(part) if binary else part)
            for part in (link, link - matrix @ (model.slopes * bends))
        )
        known = [model.terms[at] for at in np.argsort(-np.abs(model.weights), kind="stable")]
        fresh = search.propose(residuals, unbent, [*leading, *known])
        if tried.issuperset(fresh):
            break
        tried.update(fresh)
        still = columns.straight | (model.slopes[columns.places] != 0)
        columns = Columns(*(part[still] for part in vars(columns).values()))
        before, model = model, _fit(matrix, gram, target, columns, (*model.terms, *fresh), binary)
        if set(model.terms) <= set(before.terms):
            break
    return model


def _fit(
    matrix: Array, gram: Array, target: Array, columns: Columns, terms: tuple[Term, ...], binary: bool
) -> Smooth:
    rows, count, places = len(target), len(columns.places), columns.places
    deviations, added = target - target.mean(), evaluate(terms, matrix)
    centred = added - added.mean(axis=0)
    # One pass over the matrix gives all three.
    products = np.vstack([np.ones(rows), deviations, centred.T]) @ matrix
    column_sums, moments, crossed = products[0], products[1, places], products[2:, places]
    kept, penalties, slopes = _select(
        np.block([[gram[np.ix_(places, places)], crossed.T], [crossed, centred.T @ centred]]),
        np.append(moments, deviations @ centred),
        deviations @ deviations,
        rows,
        groups=np.append(columns.groups, columns.groups.max(initial=0) + 1 + np.arange(len(terms))),
        scales=np.append(columns.scales, np.ones(len(terms))),
        sparsity=np.repeat([SPARSITY, SEARCHED_SPARSITY], [count, len(terms)])
        * np.append(~(columns.levers & columns.straight), np.ones(len(terms))),
    )
    own, searched = places[kept[kept < count]], kept[kept >= count] - count
    sums = np.append(column_sums[own], added[:, searched].sum(axis=0))
    coefficients = np.append(target.mean() - sums @ slopes / rows, slopes)
    if binary:
        chosen = np.column_stack([np.ones(rows), matrix[:, own], added[:, searched]])
        # A row of a binary target tells less on the log-odds scale, by the variance of the target.
        penalties = np.append(LEAST_PENALTY, np.maximum(penalties * max(target.var(), 1 / rows), 0.02))
        coefficients = _logistic(
            chosen, target, penalties, 4 * coefficients - 2 * (np.arange(len(penalties)) == 0)
        )
    every_slope = np.zeros(matrix.shape[1])
    every_slope[own] = coefficients[1 : 1 + len(own)]
    return Smooth(
        coefficients[0], every_slope, tuple(terms[at] for at in searched), coefficients[1 + len(own) :]
    )


def _select(
    gram: Array, moments: Array, total: float, rows: int, groups: Index, scales: Array, sparsity: Array
) -> tuple[Index, Array, Array]:
    """The columns that stay, their penalties and their least-squares coefficients under those."""
    kept = np.arange(len(moments))
    penalties = np.where(sparsity > 0, (1 + len(kept) / 10) / scales**2, LEAST_PENALTY)
    for rounds_left in range(EVIDENCE_ROUNDS, -1, -1):
        if not len(kept):
            return kept, penalties, penalties
        root = dtrtri(dpotrf(gram + np.diag(penalties), lower=1)[0], lower=1)[0]
        slopes = root.T @ (root @ moments)
        if not rounds_left:
            break
        learnt = np.maximum(1 - penalties * np.einsum("ij,ij->j", root, root), 1e-9)
        left = max(total - slopes @ moments - penalties @ slopes**2, 1e-9 * total, 1e-100)
        noise = left / max(rows - 1 - learnt.sum(), 1)
        signal = np.bincount(groups, (slopes / scales) ** 2)[groups]
        wanted = sparsity * noise * np.bincount(groups, learnt)[groups] / np.maximum(signal, 1e-12 * noise)
        penalties = np.maximum(wanted / scales**2, LEAST_PENALTY)
        if not (stays := wanted < FADED_PENALTY_PER_ROW * rows).all():
            gram = gram[stays][:, stays]
            kept, groups = kept[stays], groups[stays]
            penalties, moments, scales, sparsity = (
                part[stays] for part in (penalties, moments, scales, sparsity)
            )
    return kept, penalties, slopes


def _logistic(matrix: Array, target: Array, penalties: Array, coefficients: Array) -> Array:
    """Newton's method, with each step halved until it improves the penalized likelihood."""

    def loss(link: Array, at: Array) -> float:
        softplus = np.maximum(link, 0) + np.log1p(np.exp(-np.abs(link)))
        return float(softplus.sum() - target @ link + penalties @ at**2 / 2)

    link = matrix @ coefficients
    current = loss(link, coefficients)
    for _ in range(NEWTON_STEPS):
        chance = expit(link)
        weighted = matrix * np.sqrt(chance * (1 - chance))[:, None]
        gradient = (target - chance) @ matrix - penalties * coefficients
        step = np.linalg.solve(weighted.T @ weighted + np.diag(penalties), gradient)
        if step @ gradient < 1:
            return coefficients + step
        change = matrix @ step
        while (trial := loss(link + change, coefficients + step)) > current and np.abs(step).max() > 1e-8:
            step, change = step / 2, change / 2
        link, coefficients, current = link + change, coefficients + step, trial
    return coefficients
