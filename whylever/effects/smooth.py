"""Penalized splines with screened interactions, linear or logistic.

Each group of columns gets its own ridge penalty by MacKay's evidence updates, so that a column or a bend
that the data do not support fades out. This works on one Gram matrix, which scikit-learn's grouped and
logistic fits cannot reuse between folds and levers.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dpotrf, dtrtri
from scipy.special import expit

from whylever.features.variable import Array

Index = NDArray[np.intp]

EVIDENCE_ROUNDS = 7
# Above 1, a group must do better than noise by this factor to stay.
SPARSITY = 1.6
# Penalties count in rows of evidence for a zero coefficient.
LEAST_PENALTY = 1e-3
FADED_PENALTY_PER_ROW = 4.0
NEWTON_STEPS = 25
MOST_SCREENED_COLUMNS = 64
MOST_SCREENED_ROWS = 20_000
MOST_PAIRS = 24
LEVER_PAIR_SCORE = 2.6
# An outlier would otherwise be squared in a product.
PAIR_LIMIT = 4.0


@dataclass(frozen=True)
class Terms:
    """The matrix columns that a model may use, and what `Design` says of each. `levers` always stay."""

    columns: Index
    groups: Index
    scales: Array
    straight: NDArray[np.bool_]
    levers: NDArray[np.bool_]


@dataclass(frozen=True)
class Smooth:
    columns: Index
    pairs: Index
    coefficients: Array

    def link(self, matrix: Array) -> Array:
        """The prediction, as log-odds for a binary target."""
        count = len(self.columns)
        spread = np.zeros(matrix.shape[1])
        spread[self.columns] = self.coefficients[1 : 1 + count]
        products = _products(matrix, self.pairs) @ self.coefficients[1 + count :]
        return self.coefficients[0] + matrix @ spread + products


def fit_smooth(matrix: Array, gram: Array, target: Array, terms: Terms, binary: bool) -> Smooth:
    """`gram` is the matrix's own, about its column means."""
    rows = len(target)
    deviations = target - target.mean()
    moments = (deviations @ matrix)[terms.columns]
    own = gram[np.ix_(terms.columns, terms.columns)]
    kept, penalties, slopes = _select(own, moments, deviations @ deviations, rows, terms)
    columns = terms.columns[kept]
    chosen = np.column_stack([np.ones(rows), matrix[:, columns]])
    coefficients = np.append(target.mean() - chosen[:, 1:].mean(axis=0) @ slopes, slopes)
    penalties = np.append(LEAST_PENALTY, penalties)
    # A row of a binary target tells less on the log-odds scale, by the variance of the target.
    information = max(target.var(), 1 / rows) if binary else 1.0
    if binary:
        penalties = np.maximum(penalties * information, 0.02)
        coefficients = _logistic(chosen, target, penalties, np.zeros(len(penalties)))
    link = chosen @ coefficients
    residuals = target - (expit(link) if binary else link)
    strength = np.zeros(len(terms.columns))
    strength[kept] = np.abs(slopes)
    pairs = _screen_pairs(matrix, residuals, terms, strength)
    model = Smooth(columns, pairs, coefficients)
    if not len(pairs):
        return model
    # A product needs both of its factors beside it.
    missing = np.setdiff1d(pairs, columns)
    chosen = np.column_stack([chosen, matrix[:, missing], _products(matrix, pairs)])
    added = len(missing) + len(pairs)
    penalties = np.append(penalties, np.full(added, 2.0))
    if binary:
        coefficients = _logistic(chosen, target, penalties, np.append(coefficients, np.zeros(added)))
    else:
        coefficients = np.linalg.solve(chosen.T @ chosen + np.diag(penalties), target @ chosen)
    return replace(model, columns=np.append(columns, missing), coefficients=coefficients)


def _select(gram: Array, moments: Array, total: float, rows: int, terms: Terms) -> tuple[Index, Array, Array]:
    """The columns that stay, their penalties and their least-squares coefficients under those."""
    kept = np.arange(len(moments))
    free = terms.levers & terms.straight
    penalties = np.where(free, LEAST_PENALTY, (1 + len(kept) / 10) / terms.scales**2)
    for rounds_left in range(EVIDENCE_ROUNDS, -1, -1):
        if not len(kept):
            return kept, penalties, penalties
        own = gram[np.ix_(kept, kept)]
        root = dtrtri(dpotrf(own + np.diag(penalties), lower=1)[0], lower=1)[0]
        slopes = root.T @ (root @ moments[kept])
        if not rounds_left:
            break
        learnt = np.maximum(1 - penalties * np.einsum("ij,ij->j", root, root), 1e-9)
        left = max(total - 2 * slopes @ moments[kept] + slopes @ own @ slopes, 1e-12 * total, 1e-300)
        noise = left / max(rows - 1 - learnt.sum(), 1)
        groups, scales = terms.groups[kept], terms.scales[kept]
        signal = np.bincount(groups, (slopes / scales) ** 2)[groups]
        wanted = SPARSITY * noise * np.bincount(groups, learnt)[groups] / np.maximum(signal, 1e-12 * noise)
        stays = free[kept] | (wanted < FADED_PENALTY_PER_ROW * rows)
        penalties = np.where(free[kept], LEAST_PENALTY, np.maximum(wanted / scales**2, LEAST_PENALTY))[stays]
        kept = kept[stays]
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


def _screen_pairs(matrix: Array, residuals: Array, terms: Terms, strength: Array) -> Index:
    """The products of two columns that the residuals call for, by a robust score test."""
    priority = np.bincount(terms.groups // 2, strength)[terms.groups // 2] + 1e9 * terms.levers
    places = np.flatnonzero(terms.straight)
    places = places[np.argsort(-priority[places], kind="stable")[:MOST_SCREENED_COLUMNS]]
    first, second = np.triu_indices(len(places), 1)
    if not len(first):
        return np.empty((0, 2), dtype=np.intp)
    every = slice(None, None, 1 + len(residuals) // MOST_SCREENED_ROWS)
    lines = np.clip(matrix[every][:, terms.columns[places]], -PAIR_LIMIT, PAIR_LIMIT).astype(np.float32)
    scaled = lines * (residuals[every] / (residuals.std() or 1.0)).astype(np.float32)[:, None]
    scores = np.abs(scaled.T @ lines) / np.sqrt((scaled * scaled).T @ (lines * lines) + 1e-6)
    scores = scores[first, second]
    first, second = places[first], places[second]
    general = max(np.sqrt(2 * np.log(len(scores))) + 0.4, LEVER_PAIR_SCORE)
    needed = np.where(terms.levers[first] | terms.levers[second], max(general - 1, LEVER_PAIR_SCORE), general)
    passed = np.flatnonzero((scores > needed) & (terms.groups[first] != terms.groups[second]))
    best = passed[np.argsort(-scores[passed])[:MOST_PAIRS]]
    return np.column_stack([terms.columns[first[best]], terms.columns[second[best]]])


def _products(matrix: Array, pairs: Index) -> Array:
    first, second = (np.clip(matrix[:, side], -PAIR_LIMIT, PAIR_LIMIT) for side in pairs.T)
    return first * second
