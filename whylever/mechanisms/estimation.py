"""An identified query's value on data: counted kernels, checks of support, and a bootstrap over units."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal, get_args

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from whylever.effects.inference import LEVEL, critical_value
from whylever.errors import InputError, suggest
from whylever.expressions.elimination import MAX_ENTRIES, Array, Table, contract, count_entries, eliminate
from whylever.expressions.enumeration import enumerate_at
from whylever.expressions.tree import Kernel
from whylever.mechanisms.cost import EliminationPlan, IntractableQuery, plan_elimination
from whylever.mechanisms.dataset import Dataset
from whylever.mechanisms.estimated import Estimated
from whylever.mechanisms.frequencies import Frequencies, Tabulate
from whylever.mechanisms.graph import NameOrNames
from whylever.mechanisms.policies import Policies
from whylever.mechanisms.sampling import sample_estimand
from whylever.mechanisms.support import PolicySupport, Support, SupportFailure, check_policy, check_support
from whylever.mechanisms.verdicts import IdentificationResult, Identified, Unidentified, Unknown

__all__ = ["Dataset", "Estimated", "PolicySupport", "Support", "SupportFailure", "estimate"]

Method = Literal["eliminate", "enumerate", "sample"]


def estimate(
    result: IdentificationResult,
    data: pd.DataFrame | Dataset,
    fallbacks: Policies | None = None,
    replacements: Policies | None = None,
    *,
    unit: str | None = None,
    measures: NameOrNames = (),
    bootstrap: int = 0,
    method: Method = "eliminate",
    policy_floor: float = 30,
    max_entries: int = MAX_ENTRIES,
    draws: int = 100_000,
    seed: int = 0,
) -> Estimated:
    """Evaluate an `Identified` result on data. Exploratory: it needs no locked spec, and is never stored.

    `fallbacks` has the policy of a deleted mechanism under its name, and `replacements` that of a replacement
    under the replacement's. `bootstrap` replicates resample the values of `unit`, or else the rows.
    `method="sample"` approximates with `draws` draws where the exact methods raise `IntractableQuery`.
    """
    if isinstance(result, Unknown | Unidentified):
        raise InputError(f"There is nothing to estimate: the verdict is {result.status}. {result.reason}")
    if not isinstance(result, Identified):
        raise InputError(f"`estimate` takes what `identify` returns, not a {type(result).__name__}.")
    data = _as_dataset(data, unit, measures)
    if bootstrap and (bootstrap < 2 or data.units < 2):
        raise InputError("A bootstrap needs at least two replicates and two units; 200 and 20 are better.")
    rng = np.random.default_rng(seed)
    source = Frequencies(result.expression, data, fallbacks, replacements)
    solved = solve(source, method, max_entries, draws, rng)
    policy, scope = check_policy(source, policy_floor), solved.scope
    errors = bounds = None
    if bootstrap:
        batches = source.replicates(bootstrap, solved.largest, rng)
        errors = standard_errors((solved.under(batch) - solved.values for batch in batches), solved)
        margins = critical_value(degrees_of_freedom(data, policy)) * errors
        bounds = (
            _probability_bounds(solved, margins)
            if scope
            else solved.values[:, None] + np.outer(margins, [-1, 1])
        )
    points = list(product(*(source.domains[name] for name in scope)))
    defined = np.flatnonzero(~np.isnan(solved.values))

    def by_point(array: Array | None, convert: Callable[[Any], Any] = float) -> dict[Any, Any]:
        return {} if array is None else {points[at]: convert(array[at].tolist()) for at in defined}

    return Estimated(
        identified=result,
        variables=scope,
        values=by_point(solved.values),
        interval=by_point(bounds, tuple),
        standard_error=by_point(errors),
        monte_carlo_error=by_point(solved.monte_carlo),
        support=solved.support,
        policy=policy,
        plan=solved.plan,
        method=method,
        rows=data.rows,
        unit=data.unit,
        units=data.units,
    )


@dataclass(frozen=True)
class Solved:
    """`values` has an entry per point of `scope`, flattened, and `under` gives a row of them per replicate.

    `largest` is the size of the largest table that a replicate needs.
    """

    source: Frequencies
    scope: tuple[str, ...]
    values: Array
    under: Callable[[Tabulate], Array]
    largest: int
    monte_carlo: Array | None
    support: Support
    plan: EliminationPlan


def solve(source: Frequencies, method: Method, bound: int, draws: int, rng: np.random.Generator) -> Solved:
    expression, sizes = source.expression, source.sizes
    plan, scope = plan_elimination(expression, source.domains), tuple(sorted(expression.scope()))
    shape = [sizes[name] for name in scope]
    if method not in get_args(Method):
        raise InputError(f"There is no method {method!r}. {suggest(method, get_args(Method))}")
    if method == "enumerate" and plan.assignments > bound:
        raise IntractableQuery(
            f"Enumeration is past the bound of {bound}. Use the default: {plan.summary()}."
        )

    def exact(tabulate: Callable[[Kernel], Table]) -> Array:
        if method == "eliminate":
            return eliminate(expression, tabulate, sizes).values.reshape(-1, count_entries(scope, sizes))
        points = (dict(zip(scope, codes, strict=True)) for codes in np.ndindex(*shape))
        return np.column_stack([enumerate_at(expression, tabulate, sizes, point) for point in points])

    under: Callable[[Tabulate], Array] = exact
    if method == "sample":
        if draws < 2:
            raise InputError(
                f"`draws` is {draws}. A sampled answer needs at least two, and thousands are better."
            )
        sampled = sample_estimand(source, draws, bound, rng)
        values, errors, under = sampled.values, sampled.errors, sampled.under
        largest = sum(slopes.size for slopes in sampled.slopes.values())
    else:
        plan.require_within(bound)
        values, errors, largest = exact(source.table)[0], None, plan.max_entries
    support = check_support(source, Table(scope, np.isnan(values).reshape(shape) * 1.0))
    return Solved(source, scope, values, under, largest, errors, support, plan)


def standard_errors(deviations: Iterable[Array], solved: Solved) -> Array:
    """From batches of replicates less their estimate, with any Monte Carlo error.

    A bootstrap's variance is too small by (units - 1) / units.
    """
    count, squares = 0, np.zeros(())
    for batch in deviations:
        count, squares = count + len(batch), squares + np.sum(batch**2, axis=0)
    units = solved.source.data.units
    return np.sqrt(
        squares / count * units / (units - 1) + (0 if solved.monte_carlo is None else solved.monte_carlo**2)
    )


def degrees_of_freedom(data: Dataset, policy: PolicySupport | None) -> float:
    """One less than the units, counting only those on which the policy rests."""
    return min(data.units, policy.effective_units if policy and policy.effective_n else data.units) - 1


def _as_dataset(data: pd.DataFrame | Dataset, unit: str | None, measures: NameOrNames) -> Dataset:
    if not isinstance(data, Dataset):
        return Dataset(data, unit, measures)
    if unit not in (None, data.unit):
        raise InputError(f"A Dataset carries its own unit. Build it with `unit={unit!r}`.")
    return data


def _probability_bounds(solved: Solved, margins: Array) -> Array:
    """On the log-odds scale, which keeps them within 0 and 1 and follows the skew of a small probability.

    Every replicate of an event never seen is zero too. Unless the policy rules it out, it gets the exact
    binomial limit for no event in the thinnest stratum; and likewise an event always seen.
    """
    source, values = solved.source, solved.values.clip(0, 1)
    edge = np.isclose(values, 0, atol=1e-300) | np.isclose(values, 1, rtol=0, atol=1e-12)
    inner = np.where(edge, 0.5, values)
    bounds = expit(logit(inner)[:, None] + np.outer(margins / (inner * (1 - inner)), [-1, 1]))
    rows, policy = solved.support.min_stratum_count, source.policy
    slack = np.full(len(values), 1 - ((1 - LEVEL) / 2) ** (1 / rows) if rows else 0.0)
    if policy is not None:
        shared = tuple(name for name in solved.scope if name in policy.variables)
        allowed = contract([source.table(policy)], shared, source.sizes).aligned(solved.scope) > 0
        slack *= np.broadcast_to(allowed, [source.sizes[name] for name in solved.scope]).ravel()
    return np.where(edge[:, None], (values[:, None] + np.outer(slack, [-1, 1])).clip(0, 1), bounds)
