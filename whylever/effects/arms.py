"""Weights that compare two levels of a lever."""

import numpy as np

from whylever.effects.balancing import EXACT, balance, effective_rows
from whylever.effects.contrast import Contrast
from whylever.effects.models import Models
from whylever.effects.regression import Levels
from whylever.effects.search import Index
from whylever.features.design import standardize
from whylever.features.variable import Array
from whylever.identification.result import Plan

# No chance is taken as less than this share of its level's overall frequency.
LEAST_CHANCE_RATIO = 0.25


def propensity_weights(
    models: Models, plan: Plan, contrast: Contrast, variant: int | str | None = None
) -> tuple[Array, Array]:
    """For each arm, the weights that make its rows resemble the moved rows, and sum to their number.

    Chances are truncated at 5 / (√n ln n) for n moved rows (Gruber and others, 2022); `balance` mends what
    that leaves.
    """
    assert contrast.arms is not None
    first, second = (models.chance(plan.lever, arm, plan.adjustment).pick(variant) for arm in contrast.arms)
    count = max(int(contrast.active.sum()), 1)
    resemblance = {
        "treated": first,
        "untreated": second,
        "overlap": first * second / np.maximum(first + second, 1e-12),
    }.get(contrast.population, np.ones(len(first)))
    arms = []
    for level, chance, own in zip(contrast.arms, (first, second), ("treated", "untreated"), strict=True):
        inside = contrast.rows & (contrast.observed == level)
        floor = min(
            5 / (np.sqrt(count) * np.log(count + 1)), LEAST_CHANCE_RATIO * inside[contrast.rows].mean()
        )
        floor = 0.0 if contrast.population == "overlap" else floor
        weights = inside * (
            1.0 if contrast.population == own else resemblance / (np.maximum(chance, floor) + 1e-12)
        )
        arms.append(weights * contrast.active.sum() / (weights.sum() or 1.0))
    return arms[0], arms[1]


def balanced_arm_weights(
    contrast: Contrast,
    starts: tuple[Array, Array],
    guides: tuple[Array, Array],
    lines: Array,
    rows: Index,
    levels: Levels,
) -> Array:
    """On `rows`, signed weights under which each arm matches the moved rows.

    `guides` are the predicted outcomes under each arm, which are matched most closely; `lines` are the
    covariates.
    """
    active = contrast.active[rows] * 1.0
    signed, slack = np.zeros((2, len(rows)))
    blocks, goals, penalties = [], [], []
    for sign, start, guide, own in zip((1, -1), starts, guides, ("treated", "untreated"), strict=True):
        weights = start[rows]
        for codes in levels:
            present = np.bincount(codes, weights)
            weights = weights * (np.bincount(codes, active) / np.where(present > 0, present, np.inf))[codes]
        signed += sign * weights
        if contrast.population == own or not weights.any():
            continue
        basis = np.column_stack([np.ones(len(rows)), standardize(guide[:, None]), lines])
        basis[:, 1:] -= active @ basis[:, 1:] / max(active.sum(), 1)
        slack += weights
        blocks.append(basis * (weights > 0)[:, None])
        goals.append(sign * active @ basis)
        in_rows = np.concatenate([[EXACT, 0.5], np.full(lines.shape[1], 0.5 + lines.shape[1] / 4)])
        penalties.append(in_rows * weights.sum() / effective_rows(weights))
    if not blocks:
        return signed
    return balance(signed, slack, np.hstack(blocks), np.concatenate(goals), np.concatenate(penalties), levels)


def overlap_weights(treated: Array, inside: Array, chance: Array, lines: Array, levels: Levels) -> Array:
    """The part of the choice between the two arms that the covariates leave unexplained."""
    basis = np.column_stack([np.ones(len(lines)), chance - chance.mean(), lines])
    penalties = np.concatenate([[EXACT, EXACT], np.full(lines.shape[1], 0.5)])
    return balance(inside * (treated - chance), inside, basis, np.zeros(len(penalties)), penalties, levels)
