"""Variables as the columns of a linear model, and which of those columns are redundant."""

from collections.abc import Sequence

import numpy as np

from whylever.features.result import Features
from whylever.features.variable import Array

# A column is redundant when the earlier ones leave less than this share of its variance.
COLLINEAR_SHARE = 1e-9
# A category with more levels is never spread into indicator columns.
MOST_INDICATOR_LEVELS = 60


def is_wide(features: Features, name: str) -> bool:
    variable = features.variables[name]
    return variable.kind == "categorical" and len(variable.levels) > MOST_INDICATOR_LEVELS


def linear_block(features: Features, name: str) -> Array:
    """One variable's columns, shape (rows, k): itself, or an indicator per level but the commonest."""
    if features.variables[name].kind != "categorical":
        return features.numeric(name)[:, None]
    codes = features.column(name).astype(int)
    counts = np.bincount(codes)
    levels = np.setdiff1d(np.flatnonzero(counts), [counts.argmax()])
    return (codes[:, None] == levels).astype(float)


def fixed_block(features: Features, name: str) -> Array:
    """Like `linear_block`, but with the same columns for any rows: an indicator per level but the first."""
    variable = features.variables[name]
    if variable.kind != "categorical":
        return features.numeric(name)[:, None]
    return features.column(name)[:, None] == np.arange(1, len(variable.levels))


def linear_design(features: Features, names: Sequence[str]) -> tuple[Array, list[str]]:
    """The variables' columns side by side, with no intercept, and the variable that owns each."""
    blocks = [linear_block(features, name) for name in names]
    owners = [name for name, block in zip(names, blocks, strict=True) for _ in range(block.shape[1])]
    return side_by_side([np.empty((features.rows, 0)), *blocks]), owners


def side_by_side(blocks: Sequence[Array]) -> Array:
    """As `np.hstack`, but stored column by column, which is several times as fast for narrow blocks."""
    joined = np.empty((len(blocks[0]), sum(block.shape[1] for block in blocks)), order="F")
    return np.concatenate(blocks, axis=1, out=joined)


def standardize(matrix: Array) -> Array:
    """Columns with mean 0 and variance 1; a constant one becomes 0."""
    centred = matrix - matrix.mean(axis=0)
    spread = np.sqrt(np.mean(centred**2, axis=0))
    return centred / np.where(np.ptp(matrix, axis=0) > 0, spread, np.inf)


def independent_columns(gram: Array) -> list[int]:
    """The columns of a Gram matrix that the earlier ones do not span."""
    return factor_independent(gram)[0]


def factor_independent(gram: Array) -> tuple[list[int], Array]:
    """Those columns and their lower Cholesky factor, which rounding might deny to a second attempt."""
    factor = np.zeros_like(gram)
    kept: list[int] = []
    for column in range(len(gram)):
        known = factor[column:, : len(kept)]
        rest = gram[column:, column] - known @ known[0]
        if rest[0] > COLLINEAR_SHARE * gram[column, column]:
            factor[column:, len(kept)] = rest / np.sqrt(rest[0])
            kept.append(column)
    return kept, factor[kept, : len(kept)]
