"""A linear or logistic regression that gains the powers, products and splines that the data call for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.special import expit

from whylever.features.variable import Array, Variable
from whylever.scm.terms import KNOT_GRIDS, Encoder, Term
from whylever.wording import listed

MOST_TERMS = 16
# Each round tries only the curves and products that the residuals point to most.
SCREENED_CURVES = 3
SCREENED_PRODUCTS = 6
# Keeps a coefficient finite where a column separates the two outcomes: a prior sd of about 3 in log-odds.
LOGISTIC_RIDGE = 0.1
LINEAR_RIDGE = 1e-8
NEWTON_STEPS = 25


@dataclass(frozen=True, eq=False)
class Regression:
    """The mean of a variable given its inputs; a probability if it is `binary`."""

    encoder: Encoder
    terms: tuple[Term, ...]
    coefficients: Array
    binary: bool

    def design(self, inputs: Array) -> Array:
        return _design(self.encoder(inputs), self.terms)

    def predict(self, inputs: Array) -> Array:
        index = self.design(inputs) @ self.coefficients
        return expit(index) if self.binary else index

    def redraw(self, inputs: Array, target: Array, multipliers: Array) -> list["Regression"]:
        """One regression per row of `multipliers` (draws, rows), by the one-step multiplier bootstrap."""
        fit = _Fit(self.design(inputs), target, self.coefficients, self.binary)
        rows, width = fit.design.shape
        influence = fit.design @ fit.inverse_hessian * fit.residuals[:, None]
        steps = multipliers @ influence * np.sqrt(rows / max(rows - width, 1))
        return [replace(self, coefficients=self.coefficients + step) for step in steps]


def describe_form(regressions: Sequence[Regression]) -> str:
    """Such as "linear" or "polynomial, with price²"."""
    terms = [(term, found.encoder.owners) for found in regressions for term in found.terms]
    if not terms:
        return "linear"
    form = "flexible" if any(term.knots for term, _ in terms) else "polynomial"
    return f"{form}, with {listed(dict.fromkeys(term.describe(owners) for term, owners in terms))}"


def fit_regression(
    variables: Sequence[Variable], inputs: Array, target: Array, *, binary: bool, curved: bool
) -> Regression:
    """Every input enters linearly. If `curved`, terms are added, and then dropped, by an extended BIC."""
    encoder = Encoder(variables, inputs)
    columns = encoder(inputs)

    def penalty(term: Term) -> float:
        return term.width * np.log(len(target)) + 3 * np.log(len(encoder.owners) + 1)

    terms: tuple[Term, ...] = ()
    fit = _solve(_design(columns, terms), target, binary)
    for _ in range(MOST_TERMS if curved and encoder.owners else 0):
        best = _best_term(fit, columns, list(_candidates(encoder, columns, fit.residuals, terms)), penalty)
        if best is None:
            break
        terms = (*(term for term in terms if not best.supersedes(term)), best)
        fit = _solve(_design(columns, terms), target, binary)
    while len(terms) > 1 and (idle := _idle_term(fit, terms, penalty)):
        terms = tuple(term for term in terms if term != idle)
        fit = _solve(_design(columns, terms), target, binary)
    return Regression(encoder, terms, fit.coefficients, binary)


@dataclass(frozen=True, eq=False)
class _Fit:
    design: Array
    target: Array
    coefficients: Array
    binary: bool

    @cached_property
    def means(self) -> Array:
        index = self.design @ self.coefficients
        return expit(index) if self.binary else index

    @cached_property
    def residuals(self) -> Array:
        return self.target - self.means

    @cached_property
    def weights(self) -> Array:
        return (self.means * (1 - self.means))[:, None] if self.binary else np.ones((1, 1))

    @cached_property
    def ridge(self) -> Array:
        ridge = np.full(self.design.shape[1], LOGISTIC_RIDGE if self.binary else LINEAR_RIDGE)
        ridge[0] /= 100
        return ridge

    @cached_property
    def inverse_hessian(self) -> Array:
        hessian = self.design.T @ (self.design * self.weights) + np.diag(self.ridge)
        return np.linalg.pinv(hessian, rcond=1e-13, hermitian=True).astype(float)

    @cached_property
    def dispersion(self) -> float:
        """The noise's variance. Its floor stops the search from fitting rounding errors."""
        freedom = max(len(self.target) - self.design.shape[1], 1)
        floor = 1e-12 * self.target.var() + np.finfo(float).tiny
        return 1.0 if self.binary else float(max(np.sum(self.residuals**2) / freedom, floor))

    @cached_property
    def logistic_loss(self) -> float:
        index = self.design @ self.coefficients
        penalty = self.ridge @ self.coefficients**2 / 2
        return float(np.sum(np.logaddexp(0, index) - self.target * index) + penalty)

    def newton_step(self) -> Array:
        return self.inverse_hessian @ (self.design.T @ self.residuals - self.ridge * self.coefficients)


def _design(columns: Array, terms: Sequence[Term]) -> Array:
    return np.hstack([np.ones((len(columns), 1)), columns, *(term(columns) for term in terms)])


def _solve(design: Array, target: Array, binary: bool) -> _Fit:
    start = np.zeros(design.shape[1])
    events = target.sum()
    start[0] = np.log((events + 0.5) / (len(target) - events + 0.5)) if binary else target.mean()
    fit = _Fit(design, target, start, binary)
    if not binary:
        return replace(fit, coefficients=start + fit.newton_step())
    for _ in range(NEWTON_STEPS):
        step = fit.newton_step()
        # A full step can overshoot where an event is rare.
        trials = (replace(fit, coefficients=fit.coefficients + step / 2**halvings) for halvings in range(12))
        better = next((trial for trial in trials if trial.logistic_loss <= fit.logistic_loss), fit)
        if fit.logistic_loss - better.logistic_loss < 1e-3:
            return better
        fit = better
    return fit


def _candidates(encoder: Encoder, columns: Array, residuals: Array, terms: Sequence[Term]) -> Iterator[Term]:
    own = columns[:, : len(encoder.owners)]
    curvable = sorted(
        np.flatnonzero(encoder.can_curve).tolist(), key=lambda at: -_pattern(own[:, at], residuals)
    )
    found: list[Term] = []
    for at in curvable[:SCREENED_CURVES]:
        found += [Term(at, 2), Term(at, 3), *_splines(own, at, KNOT_GRIDS)]
    weighted = own * residuals[:, None]
    pull = (weighted.T @ own) ** 2 / ((weighted**2).T @ own**2 + np.finfo(float).tiny)
    owners = np.array(encoder.owners, dtype=object)
    pairs = np.argwhere(np.triu(owners[:, None] != owners))
    strongest = pairs[np.argsort(-pull[pairs[:, 0], pairs[:, 1]], kind="stable")[:SCREENED_PRODUCTS]]
    found += [Term(first, partner=second) for first, second in strongest]
    for term in terms:
        if term.partner is not None and not term.knots:
            for at, other in ((term.column, term.partner), (term.partner, term.column)):
                found += [replace(spline, partner=other) for spline in _splines(own, at, KNOT_GRIDS[:1])]
    return (new for new in found if not any(term == new or term.supersedes(new) for term in terms))


def _pattern(values: Array, residuals: Array) -> float:
    """How much of the residuals a step function of the column explains."""
    bins = np.clip(2 * values + 6, 0, 12).astype(int)
    return float(np.sum(np.bincount(bins, residuals) ** 2 / np.maximum(np.bincount(bins), 1)))


def _splines(columns: Array, at: int, grids: Sequence[Array]) -> list[Term]:
    ordered = np.sort(columns[:, at])
    knots = (tuple(np.unique(ordered[(grid * len(ordered)).astype(int)])) for grid in grids)
    return [Term(at, knots=points) for points in knots if len(points) > 2]


def _best_term(
    fit: _Fit, columns: Array, candidates: Sequence[Term], penalty: Callable[[Term], float]
) -> Term | None:
    """The term whose score statistic most exceeds its penalty, if any does."""
    best, margin = None, 0.0
    for term in candidates:
        if fit.design.shape[1] + term.width > len(columns) / 5:
            continue
        block = term(columns)
        weighted = block * fit.weights
        fresh = block - fit.design @ (fit.inverse_hessian @ (fit.design.T @ weighted))
        floor = 1e-9 * np.diag(np.sum(block * weighted, axis=0) + 1)
        score = fresh.T @ fit.residuals
        gain = score @ np.linalg.solve(fresh.T @ (fresh * fit.weights) + floor, score) / fit.dispersion
        if gain - penalty(term) <= margin:
            continue
        # The sandwich form of the statistic is small when a few outlying rows make the whole gain.
        parts = fresh * fit.residuals[:, None]
        if score @ np.linalg.solve(parts.T @ parts + floor * fit.dispersion, score) > 2 * term.width + 4:
            best, margin = term, float(gain - penalty(term))
    return best


def _idle_term(fit: _Fit, terms: Sequence[Term], penalty: Callable[[Term], float]) -> Term | None:
    """A term that later ones have made needless, by its Wald statistic."""
    end = fit.design.shape[1]
    for term in reversed(terms):
        own = slice(end - term.width, end)
        end -= term.width
        precision = np.linalg.pinv(fit.inverse_hessian[own, own], hermitian=True) / fit.dispersion
        if fit.coefficients[own] @ precision @ fit.coefficients[own] < penalty(term) / 2:
            return term
    return None
