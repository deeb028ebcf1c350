"""Each variable as a few orthonormal columns, so that least squares can follow a curve or a category."""

import numpy as np
from numpy.typing import NDArray

from whylever.features.design import independent_columns, standardize
from whylever.features.result import Features
from whylever.features.variable import Array


def variable_basis(features: Features, name: str, terms: int, levels: int) -> Array:
    """Uncorrelated columns of mean 0 and variance 1, shape (rows, k); k is 0 for a constant.

    A category gives indicators of its commonest levels, `levels` at most. Anything else gives up to `terms`
    columns: the straight line, then a U, then finer bends. Most bends are cosines of the rank, which stay
    bounded however skewed or lumpy the variable is.
    """
    if features.variables[name].kind == "categorical":
        codes = features.column(name).astype(int)
        counts = np.bincount(codes)
        commonest = np.argsort(-counts, kind="stable")[: min(levels, np.count_nonzero(counts) - 1)]
        return orthonormal((codes[:, None] == commonest).astype(float))
    return curve_basis(features.numeric(name), terms)


def curve_basis(values: Array, terms: int) -> Array:
    distinct, position, counts = np.unique(values, return_inverse=True, return_counts=True)
    line = standardize(distinct[:, None])[:, 0]
    angle = np.pi * (np.cumsum(counts) - counts / 2) / len(values)
    shapes = [
        line,
        np.cos(2 * angle),
        np.cos(angle),
        line**2,
        *(np.cos(k * angle) for k in range(3, terms - 1)),
    ]
    return orthonormal(np.array(shapes[: terms if len(distinct) > 2 else 1])[:, position].T)


def orthonormal(columns: Array) -> Array:
    """Gram-Schmidt in the columns' order, less those that the earlier ones span."""
    scaled = standardize(columns)
    gram = scaled.T @ scaled / len(scaled)
    kept = independent_columns(gram)
    return scaled[:, kept] @ np.linalg.inv(np.linalg.cholesky(gram[np.ix_(kept, kept)])).T


def cluster_sums(values: Array, clusters: NDArray[np.intp] | None) -> Array:
    """The rows summed within each cluster; as they are where rows are independent."""
    if clusters is None:
        return values
    count = clusters.max() + 1
    return np.array([np.bincount(clusters, column, count) for column in values.T], float).reshape(-1, count).T
