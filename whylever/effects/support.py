"""Which rows have no comparable rows at the value that an action gives them."""

from functools import partial

import numpy as np

from whylever.effects.contrast import Contrast
from whylever.effects.design import ALL_ROWS, Rows
from whylever.effects.models import Models
from whylever.features.moves import Mask
from whylever.features.variable import Array
from whylever.identification.result import Plan

# A level is out of a row's reach below this chance, or below this share of the level's own frequency.
LEAST_CHANCE = 0.01
LEAST_CHANCE_RATIO = 0.05
# A category's level that lacks an arm counts as proof once this many rows were to be expected there.
EXPECTED_ROWS = 4
# In robust standard deviations: how far a dose may lie beyond the observed ones, or between two of them.
OUTER_REACH = 0.25
INNER_REACH = 0.5
ROWS_PER_NEIGHBOUR = 4_000


def unsupported(models: Models, plan: Plan, contrast: Contrast) -> Mask:
    """The moved rows that are asked to take a value which rows like them never have."""
    lacking = np.zeros(len(contrast.rows), dtype=bool)
    if contrast.arms:
        for level in contrast.arms:
            key = ("out of reach", plan.lever, level, frozenset(plan.adjustment))
            far = models.once(key, partial(_out_of_reach, models, plan, level))
            lacking |= far & (contrast.observed != level)
    else:
        for doses in (contrast.first, contrast.second):
            if doses is not contrast.observed:
                lacking |= far_doses(models, plan, doses) & (doses != contrast.observed)
    return lacking & contrast.active


def far_doses(models: Models, plan: Plan, doses: Array, rows: Rows = ALL_ROWS) -> Mask:
    """Which of the doses for `rows` lie far from all observed ones, in the slice or given the covariates."""
    observed = models.features.column(plan.lever)
    far = _is_far(doses, models.once(("sorted", plan.lever), lambda: np.sort(observed)))
    # An instrument's estimate compares values of the instrument, not of the lever.
    if plan.adjustment and plan.strategy != "instrument":
        centre, scale = models.lever_law(plan.lever, plan.adjustment)
        key = ("surprises", plan.lever, frozenset(plan.adjustment))
        surprises = models.once(key, lambda: np.sort((observed - centre) / scale))
        far = far | _is_far((doses - centre[rows]) / scale[rows], surprises)
    return far


def _is_far(wanted: Array, ordered: Array) -> Mask:
    count = len(ordered)
    trimmed = np.clip(ordered, ordered[count // 100], ordered[-1 - count // 100]).std() or ordered.std()
    spread = np.clip((ordered[3 * count // 4] - ordered[count // 4]) / 1.349, 0.25 * trimmed, trimmed)
    # A few stray values do not make a range of doses known.
    needed = 1 + count // ROWS_PER_NEIGHBOUR
    outside = (wanted < ordered[needed - 1] - OUTER_REACH * spread) | (
        wanted > ordered[-needed] + OUTER_REACH * spread
    )
    reach = INNER_REACH * spread
    starts = np.flatnonzero(ordered[needed:] - ordered[:-needed] > 2 * reach)
    if not len(starts):
        return outside
    gap = np.maximum(np.searchsorted(ordered[starts] + reach, wanted) - 1, 0)
    return outside | (
        (wanted > ordered[starts][gap] + reach) & (wanted < ordered[starts + needed][gap] - reach)
    )


def _out_of_reach(models: Models, plan: Plan, level: float) -> Mask:
    from scipy.optimize import isotonic_regression

    features = models.features
    inside = features.column(plan.lever) == level
    chance = models.chance(plan.lever, level, plan.adjustment).pick()
    # A model's chances are shrunk towards the middle; the frequencies among rows ranked by them are not.
    distinct, places, counts = np.unique(chance, return_inverse=True, return_counts=True)
    hits = np.bincount(places, inside, minlength=len(distinct))
    bounds = isotonic_regression(hits / counts, weights=counts).blocks
    frequency = (np.add.reduceat(hits, bounds[:-1]) + 1) / (np.add.reduceat(counts, bounds[:-1]) + 2)
    calibrated = np.repeat(frequency, np.diff(bounds))[places]
    far = np.minimum(chance, calibrated) < min(LEAST_CHANCE, LEAST_CHANCE_RATIO * inside.mean())
    modelled = models.narrow(plan.adjustment)
    for name in plan.adjustment:
        if features.variables[name].levels:
            codes = features.column(name).astype(np.intp)
            telling = np.bincount(codes) * inside.mean() >= (EXPECTED_ROWS if name in modelled else 0)
            far |= (telling & (np.bincount(codes, inside) == 0))[codes]
    return far
